package ui

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

const promptY = 510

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
	end := st.Text(30, 19, st.Heading(gfx.Large), title)

	garden := &st.Art.Night
	const size = 2 * art.Tile
	left := (end + 2*size) / size * size
	st.DrawStraight(garden.Snake, gfx.R(left, 15, size, size), (gfx.Width-left)/size-3)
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
	st.spots, st.Needs.Typing, st.Needs.Menu = st.spots[:0], false, nil
}

// Prompt tells the player what a button does.
type Prompt struct {
	Action input.Action
	Label  string
}

// Says makes a Prompt.
func Says(action input.Action, label string) Prompt { return Prompt{action, label} }

// spot is a place where a click gives an action.
type spot struct {
	gfx.Rect
	action input.Action
}

// Prompts draws prompts along the bottom of the screen.
func (st *Stage) Prompts(prompts ...Prompt) { st.PromptsAt(gfx.Width-15, promptY, prompts...) }

// PromptsAt draws prompts that end at x, with the buttons of the device last
// used. Each can be clicked, which is how the mouse goes back or pauses.
func (st *Stage) PromptsAt(x, y int, prompts ...Prompt) {
	for i := len(prompts) - 1; i >= 0; i-- {
		p := prompts[i]
		key := st.Input.Label(p.Action)
		capWidth := gfx.Length(key)*gfx.Small + 10
		width := capWidth + 6 + gfx.Length(p.Label)*gfx.Small
		x -= width
		area := gfx.R(x, y, width, 20)
		st.spots = append(st.spots, spot{area.Inset(-4), p.Action})
		ink := st.Art.Dim
		if st.Input.Last == input.Mouse && area.Inset(-4).Has(st.Input.Pointer) {
			ink = st.Art.Accent
		}
		if key != "" {
			st.Box(gfx.R(x, y, capWidth, 20), ink, ink)
			st.Text(x+6, y+5, gfx.Ink(gfx.Small, st.Art.Back), key)
		}
		st.Text(x+capWidth+6, y+5, gfx.Ink(gfx.Small, ink), p.Label)
		x -= 18
		if i > 0 && prompts[i-1].Label == "" { // two keys share this label
			x += 20
		}
	}
}

func (st *Stage) spotAt(p gfx.Point) (input.Action, bool) {
	for _, s := range st.spots {
		if s.Has(p) {
			return s.action, true
		}
	}
	return input.Unbound, false
}

// Hint draws help for the player, wrapped to fit an area, and returns the y below it. It grows with Large text.
func (st *Stage) Hint(area gfx.Rect, pen gfx.Pen, text string) int {
	return st.Paragraph(area, pen, text)
}
