package ui

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
)

// Box draws a panel with clipped corners.
func (st *Stage) Box(r gfx.Rect, fill, edge gfx.Color) {
	st.Fill(r.Inset(2), fill)
	st.Fill(gfx.R(r.X+2, r.Y, r.W-4, 2), edge)
	st.Fill(gfx.R(r.X+2, r.Bottom()-2, r.W-4, 2), edge)
	st.Fill(gfx.R(r.X, r.Y+2, 2, r.H-4), edge)
	st.Fill(gfx.R(r.Right()-2, r.Y+2, 2, r.H-4), edge)
}

// Panel draws a Box in the theme's colours.
func (st *Stage) Panel(r gfx.Rect) { st.Box(r, st.Art.Panel, st.Art.Edge) }

// Heading is the pen of titles.
func (st *Stage) Heading(size int) gfx.Pen {
	return gfx.Pen{Size: size, Color: st.Art.Accent, Lower: st.Art.Warm, Shadow: true}
}

// Page starts a menu screen: its background, and its title over a snake.
func (st *Stage) Page(title string) {
	st.Fill(gfx.Whole(), st.Art.Back)
	st.Fill(gfx.R(0, 0, gfx.Width, 60), st.Art.Panel)
	st.Fill(gfx.R(0, 60, gfx.Width, 2), st.Art.Edge)
	end := st.Text(30, 19, st.Growing(st.Heading(gfx.Large), 36).Fitting(gfx.Width-60-4*art.Tile), title)

	garden := &st.Art.Night
	const size = 2 * art.Tile
	left := (end + 2*size) / size * size
	if length := (gfx.Width-left)/size - 3; length > 1 {
		st.DrawStraight(garden.Snake, gfx.R(left, 15, size, size), length)
	}
	st.Sprite(garden.Apple, 0, gfx.R(gfx.Width-2*size, 15, size, size))
}

// DrawStraight draws a creature lying eastward from its tail's cell.
func (st *Stage) DrawStraight(skin art.Skin, tail gfx.Rect, length int) {
	for i := range length {
		piece := art.Piece{Ahead: rules.East, Behind: rules.West, Nose: (length - i) * art.Tile, Tail: (i + 1) * art.Tile, Stride: skin.Legs && i%2 == 0}
		st.Sprite(skin.Sheet, piece.Variant(), tail.Moved(i*tail.W, 0))
	}
}

// Dim darkens what is drawn so far, and takes away its prompts, for a dialog to go on top.
func (st *Stage) Dim(r gfx.Rect) {
	st.Fill(r, st.Art.Back.Alpha(175))
	st.spots = st.spots[:0]
	st.Needs.Typing, st.Needs.Menu = false, nil
}
