//go:build linux

package windowtest

import (
	"errors"
	"fmt"
	"image"

	"snakepit/internal/testrig/xrig"
)

// The layout, in the canvas's pixels. It is written out again here, and not
// imported, so that the tests notice when the program's changes.
const (
	canvasWidth, canvasHeight = 960, 540

	block      = 15
	boardCells = 30
	boardAt    = 15 // both left and top
	boardSide  = 510
	startRow   = 15
)

const (
	black  xrig.Color = 0x000000
	yellow xrig.Color = 0xffff00
	blue   xrig.Color = 0x0000ff
	green  xrig.Color = 0x00ff00
	red    xrig.Color = 0xff0000
)

// picture is the canvas where it ought to be: centred in the window, at the
// largest scale that keeps a block whole pixels, or at a multiple of a fifth
// that fills 95% of the width or height.
type picture struct {
	screen *xrig.Screen
	window image.Rectangle
	origin image.Point
	block  int // in the screen's pixels
	wall   xrig.Color
}

func (g *game) picture() picture {
	g.t.Helper()
	window, err := g.window.Bounds()
	must(g.t, err)
	side := min(block*window.Dx()/canvasWidth, block*window.Dy()/canvasHeight)
	canvas := func(side int) image.Point { return image.Pt(canvasWidth, canvasHeight).Mul(side).Div(block) }
	if rounded := canvas(side - side%3); 100*rounded.X >= 95*window.Dx() || 100*rounded.Y >= 95*window.Dy() {
		side -= side % 3
	}
	spare := window.Size().Sub(canvas(side))
	return picture{g.desktop.Screen, window, window.Min.Add(spare.Div(2)), side, g.wall}
}

// point finds a point of the canvas on the screen.
func (p picture) point(x, y int) image.Point {
	return p.origin.Add(image.Pt(x, y).Mul(p.block).Div(block))
}

func (p picture) area(x, y, width, height int) image.Rectangle {
	return image.Rectangle{p.point(x, y), p.point(x+width, y+height)}
}

// board is the board, less some rings of blocks: 1 leaves out the strip, and 2 the wall too.
func (p picture) board(rings int) image.Rectangle {
	return p.area(boardAt, boardAt, boardSide, boardSide).Inset(rings * p.block)
}

func (p picture) cell(row, col int) image.Rectangle {
	return p.area(boardAt+(2+col)*block, boardAt+(2+row)*block, block, block)
}

// ring checks that the pixels between two rectangles all have one colour.
func (p picture) ring(name string, outer, inner image.Rectangle, want xrig.Color) error {
	for y := outer.Min.Y; y < outer.Max.Y; y++ {
		for x := outer.Min.X; x < outer.Max.X; x++ {
			if at := image.Pt(x, y); !at.In(inner) && p.screen.At(at) != want {
				return fmt.Errorf("the %s is %v at %v of window %v, want %v", name, p.screen.At(at), at, p.window, want)
			}
		}
	}
	return nil
}

// hasFrame checks every pixel of the wall, the strip and the line just outside it.
func (p picture) hasFrame() error {
	panel := p.screen.At(p.point(1, 1))
	if panel == black {
		return errors.New("the board has no visible edge")
	}
	return errors.Join(
		p.ring("panel", p.board(0).Inset(-1), p.board(0), panel),
		p.ring("strip", p.board(0), p.board(1), black),
		p.ring("wall", p.board(1), p.board(2), p.wall),
	)
}

// isPaused recognises the pause menu by the wall, which it dims to about a third.
func (p picture) isPaused() bool {
	corner := p.screen.At(p.board(1).Min)
	for shift := 0; shift < 24; shift += 8 {
		lit, level := uint8(p.wall>>shift) != 0, uint8(corner>>shift)
		if dimmed := level > 60 && level < 140; dimmed != lit {
			return false
		}
	}
	return true
}

// showsLoss looks for the red left edge of the "Game Over" banner.
func (p picture) showsLoss() error {
	const edge xrig.Color = 0xff5566
	if p.screen.Count(p.area(45, 230, 30, 80))[edge] < 80 {
		return errors.New("the result is not on the screen")
	}
	return nil
}

func hasSize(width, height int) func(picture) error {
	return func(p picture) error {
		if want := image.Pt(width, height); p.window.Size() != want {
			return fmt.Errorf("the window's size is %v, want %v", p.window.Size(), want)
		}
		return nil
	}
}
