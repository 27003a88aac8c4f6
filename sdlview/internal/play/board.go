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
	Glides  bool     // the picture changes between ticks
}

// Glide is how many pixels of a tile some progress comes to.
func Glide(progress float64) int { return int(progress * art.Tile) }

// ArenaLayout is the layout of a gliding board under a bar: its countdown hangs from the bar over the top wall.
func ArenaLayout(area, cells gfx.Rect) Layout {
	return Layout{Area: area, Cells: cells, Counter: gfx.R(gfx.Width/2-50, 0, 100, 56), Glides: true}
}

// Arrow is the glyph that points a way.
func Arrow(d rules.Dir) string { return [...]string{"▲", "▶", "▼", "◀"}[d] }
