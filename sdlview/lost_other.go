//go:build !linux

package sdlview

// watchDisplay does nothing where the display is not a server that can go away.
func watchDisplay() {}
