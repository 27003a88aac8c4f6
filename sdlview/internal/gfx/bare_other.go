//go:build !linux

package gfx

import "github.com/veandco/go-sdl2/sdl"

func onBareX(*sdl.Window) bool { return false }
