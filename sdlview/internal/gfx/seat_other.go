//go:build !linux

package gfx

func checkSeat() error { return nil }

// WaylandHasKeyboard is known only on Linux.
func WaylandHasKeyboard() (has, known bool) { return false, false }
