package play

import (
	"fmt"
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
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
	Aside   gfx.Rect // left free for controls, if there is room
	Counter gfx.Rect // where a countdown hides none of the board
	Glides  bool     // the picture changes between ticks
}

// Glide is how many pixels of a tile some progress comes to.
func Glide(progress float64) int { return int(progress * art.Tile) }

// ArenaLayout is the layout of a gliding board under a bar: its countdown hangs from the bar over the top wall.
func ArenaLayout(area gfx.Rect) Layout {
	return Layout{Area: area, Counter: gfx.R(gfx.Width/2-50, 0, 100, 56), Glides: true}
}

// Arrow is the glyph that points a way.
func Arrow(d rules.Dir) string { return [...]string{"▲", "▶", "▼", "◀"}[d] }

const bannerWidth = SidebarWidth

// Banner is a message over the board.
type Banner struct {
	Title string
	Lines [2]string
	Happy bool
	After time.Duration // lets an animation finish first
}

// Height is that of the banner's panel.
func (b Banner) Height() int {
	height := 76
	for _, line := range b.Lines {
		if line != "" {
			height += 6 + gfx.LineCount(line, gfx.Normal, bannerWidth-10)*gfx.LineHeight(gfx.Normal)
		}
	}
	return height
}

// Draw draws the banner with its top at y, in the middle of an area. The board shows through.
func (b Banner) Draw(st *ui.Stage, over gfx.Rect, y int) {
	if b.Title == "" {
		return
	}
	box := gfx.R(over.Centre().X-bannerWidth/2, y, bannerWidth, b.Height())
	edge := st.Art.Bad
	if b.Happy {
		edge = st.Art.Good
	}
	st.Box(box, st.Art.Back.Alpha(215), edge)
	st.Text(box.Centre().X, y+22, st.Heading(32).Centred().Within(box.W-16), b.Title)
	y += 74
	for _, line := range b.Lines {
		y = 6 + st.Paragraph(gfx.R(box.X+5, y, box.W-10, 0), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), line)
	}
}

// bannerOf is the board's, unless a forfeit ended the match, of which the board knows nothing.
func bannerOf(m *match.Match, board Board) (Banner, bool) {
	if !m.CutShort() {
		return board.Banner()
	}
	banner := Banner{Title: "Forfeit", Lines: [2]string{1: "The terminal says why"}}
	for _, seat := range m.Result().Seats {
		if seat.Forfeited {
			banner.Lines[0] = seat.Player.Name() + " is out"
		}
		banner.Happy = banner.Happy || seat.Player.Player == match.Human
	}
	return banner, true
}

// ClassicBanner is a Board's Banner for a game of one life.
func ClassicBanner(standing rules.Standing, ifWon, ifLost string) (Banner, bool) {
	if !standing.Over() {
		return Banner{}, false
	}
	won, verdict := standing.Outcome == rules.Win, ifLost
	if won {
		verdict = ifWon
	}
	return Banner{Title: "Game Over", Lines: [2]string{verdict, fmt.Sprintf("Final Score: %d", standing.Score)}, Happy: won}, true
}

// NewPauseMenu lays out buttons over a board.
func NewPauseMenu(st *ui.Stage, over gfx.Rect, items ...*ui.Item) *ui.Menu {
	first := over.Centred(260, 46*len(items)-70)
	return ui.NewMenu(st, gfx.Normal, ui.Column(gfx.R(first.X, first.Y, first.W, 38), 8, items...)...)
}

// DrawPauseMenu draws such a menu, under a title.
func DrawPauseMenu(st *ui.Stage, over gfx.Rect, menu *ui.Menu, title string) {
	st.Needs.Tune = sounds.Silence
	st.Dim(over)
	first, last := menu.Items[0], menu.Items[len(menu.Items)-1]
	panel := gfx.R(first.X-40, first.Y-76, first.W+80, last.Bottom()-first.Y+104)
	st.Panel(panel)
	if gfx.Length(title) <= 10 {
		st.Text(panel.Centre().X, panel.Y+24, st.Heading(32).Centred(), title)
	} else {
		st.Paragraph(gfx.R(panel.X+8, panel.Y+16, panel.W-16, 0), gfx.Ink(gfx.Normal, st.Art.Accent).Centred(), title)
	}
	menu.Draw()
}
