//go:build !linux

package gfx

func onX11() bool                     { return false }
func (*Window) hasNoManager() bool    { return false }
func (*Window) markFullscreen(_ bool) {}
func (w *Window) show()               { w.window.Show() }
func (w *Window) raise()              { w.window.Raise() }

// HoldScreen is needed only on X11.
func (*Window) HoldScreen() {}
