//go:build !linux

package gfx

func onX11() bool                     { return false }
func (*Window) hasNoManager() bool    { return false }
func (*Window) markFullscreen(_ bool) {}
func (w *Window) show()               { w.window.Show() }
