//go:build !linux

package gfx

func onBareX() bool { return false }
