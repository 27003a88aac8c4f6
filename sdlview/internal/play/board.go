package play

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
)

// Board shows a match.
type Board interface {
	// Applied is called after each command, to start its sounds and effects.
	Applied(match.Command)
	// Update runs the effects that follow from time alone.
	Update()
	// Draw draws the whole screen, some way from 0 to 1 between the last tick and the next.
	Draw(progress float64)
	Layout() Layout
	// Banner is what to say of a match that has stopped: between lives, or for good.
	Banner() (Banner, bool)
}

// Layout is what a board tells whoever draws over it.
type Layout struct {
	Area    gfx.Rect // that messages go over
	Cells   gfx.Rect // the board itself, which nothing covers in play
	Aside   gfx.Rect // left free for controls, if there is room
	Counter gfx.Rect // where a countdown hides none of the board
	Footer  gfx.Rect // under a board that leaves no room at its side
	Glides  bool     // the picture changes between ticks
}

// Glide turns progress through a step, from 0 to 1, into pixels of a tile.
func Glide(progress float64) int { return int(progress * art.Tile) }

// A board that fills the screen has a bar above it, and may have a footer below.
const (
	BarHeight    = 30
	FooterHeight = 34
)

// Footer is the strip under a board. Messages go there, so that they hide no cell.
func Footer() gfx.Rect { return gfx.R(0, gfx.Height-FooterHeight, gfx.Width, FooterHeight) }

// Field is the screen between the bar and the footer.
func Field() gfx.Rect { return gfx.R(0, BarHeight, gfx.Width, Footer().Y-BarHeight) }

// ArenaLayout is the layout of a gliding board under a bar. Its countdown is in the bar, beside the prompt to pause.
func ArenaLayout(area, cells gfx.Rect) Layout {
	return Layout{Area: area, Cells: cells, Counter: gfx.R(814, 0, 44, BarHeight), Footer: Footer(), Glides: true}
}

// Arrow is the glyph that points a way.
func Arrow(d rules.Dir) string { return [...]string{"▲", "▶", "▼", "◀"}[d] }
