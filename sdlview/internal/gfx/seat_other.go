//go:build !linux

package gfx

func checkSeat() error { return nil }
