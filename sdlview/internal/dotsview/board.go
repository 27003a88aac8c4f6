package dotsview

import (
	"cmp"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	lineTime = 140 * time.Millisecond
	boxTime  = 180 * time.Millisecond // after the line that closed it
	longAgo  = -time.Hour
)

// board is the picture of a game: the field, and a card for each seat.
type board struct {
	st      *ui.Stage
	match   *match.Match
	game    *dots.Game
	marks   []mark
	drawnAt []time.Duration // by line
	// While one of these is set, a menu's item lies over that part of each card and draws it.
	namesEditable, playersEditable bool

	boxSize int // if not 0, in place of the setting
	// wins counts each seat's games, where there have been rematches.
	wins       []int
	showChains bool
	plainLast  bool // no white edge on the last line, since a review marks the next one
}

func newBoard(st *ui.Stage, m *match.Match) *board {
	b := &board{st: st, match: m, game: m.Game.(*dots.Game)}
	b.drawnAt = slices.Repeat([]time.Duration{longAgo}, int(b.game.Board().Lines()))
	b.marks = marksFor(st, m.Setup)
	return b
}

func (b *board) rename(names []string) {
	b.match.Setup.Names = names
	b.marks = marksFor(b.st, b.match.Setup)
}

func (b *board) field() field {
	return fieldIn(boardArea(), b.game.Board(), cmp.Or(b.boxSize, b.st.Settings.DotsBox))
}

// Layout puts messages beside the field, so that a result hides none of the boxes.
func (*board) Layout() play.Layout {
	return play.Layout{Area: gfx.R(play.SidebarLeft, 304, play.SidebarWidth, 108), Cells: boardArea()}
}

func (*board) Update() {}

func (b *board) Applied(c match.Command) {
	if dots.Command(c) == dots.Undo {
		b.st.Sound(sounds.Back)
		return
	}
	history := b.game.History()
	if len(history) == 0 { // a program has forfeited before the first line
		return
	}
	line, sound := history[len(history)-1], sounds.Line
	b.drawnAt[line] = b.st.Now
	for _, box := range b.game.Board().Beside(line) {
		if box != dots.Outside && b.game.Owner(box) != dots.Nobody {
			sound = sounds.Box
		}
	}
	b.st.Sound(sound)
}

// winner is the seat that has won outright, or dots.Nobody.
func (b *board) winner() int {
	return slices.IndexFunc(b.match.Result().Seats, func(s match.SeatResult) bool { return s.Outcome == rules.Win })
}

func (b *board) Banner() (play.Banner, bool) {
	if !b.match.Standing().Over() {
		return play.Banner{}, false
	}
	verdict := b.st.T("It is a tie!")
	if winner := b.winner(); winner != dots.Nobody {
		verdict = b.st.F("%s wins!", b.marks[winner].name)
	}
	happy := slices.ContainsFunc(b.match.Result().Seats, func(s match.SeatResult) bool {
		return s.Outcome != rules.Lose && s.Player.Player == match.Human
	})
	return play.Banner{Title: b.st.T("Game Over"), Lines: [2]string{verdict}, Happy: happy}, true
}

func (b *board) Draw(float64) { b.drawWith(nil) }

func (b *board) drawWith(pointers func(field)) {
	note := ""
	if b.match.Setup.Practice {
		note = b.st.T("Practice")
	}
	b.drawTable(pointers)
	b.drawHeading("Dots", note)
	b.drawCards()
}

// drawTable draws the background and the field. If pointers is not nil, it draws over the lines and under the dots.
func (b *board) drawTable(pointers func(field)) {
	st := b.st
	st.Needs.Tune = sounds.Parlour
	st.Fill(gfx.Whole(), st.Art.Panel)
	st.Box(boardArea(), st.Art.Back, st.Art.Edge)
	b.drawField(b.field(), pointers)
}

func (b *board) drawField(f field, pointers func(field)) {
	st, half := b.st, f.thickness()
	for line := range f.Lines() {
		if r := f.span(line); b.game.DrawnBy(line) == dots.Nobody {
			st.Fill(gfx.R(r.X-1, r.Y-1, r.W+1, r.H+1), st.Art.Raised)
		}
	}
	for box := range f.Boxes() {
		if seat := b.game.Owner(box); seat != dots.Nobody {
			b.drawBox(f, box, seat)
		}
	}
	if b.showChains {
		b.drawChains(f)
	}
	history := b.game.History()
	for i, line := range history {
		r, color := f.span(line), st.Art.Seat[b.game.DrawnBy(line)]
		grown := b.progress(b.drawnAt[line], lineTime)
		r = r.Centred(r.W*grown/100, r.H*grown/100)
		if i == len(history)-1 && !b.plainLast {
			st.Fill(r.Inset(-half-2), gfx.White)
		}
		st.Fill(r.Inset(-half), color)
	}
	if pointers != nil {
		pointers(f)
	}
	for row := range f.Rows + 1 {
		for col := range f.Cols + 1 {
			st.Tinted(st.Art.Disc, 0, around(f.dot(rules.Cell{Row: row, Col: col}), half+2), st.Art.Text)
		}
	}
}

func (b *board) drawBox(f field, box dots.Box, seat int) {
	closedAt := longAgo
	for _, side := range f.Sides(box) {
		closedAt = max(closedAt, b.drawnAt[side])
	}
	r := f.box(box).Inset(f.thickness())
	if grown := b.progress(closedAt+lineTime/2, boxTime); grown < 100 {
		b.st.Fill(r.Centred(r.W*grown/100, r.H*grown/100), b.st.Art.Seat[seat].Mix(b.st.Art.Back, grown*3/4))
		return
	}
	b.marks[seat].draw(b.st, seat, r)
}

// progress is how far through an animation is, in percent.
func (b *board) progress(began, length time.Duration) int {
	if b.st.Now >= began+length || b.st.Settings.ReducedMotion {
		return 100
	}
	b.st.Animate()
	return int(max(b.st.Now-began, 0) * 100 / length)
}

// drawDashes draws a line dashed, so that it stands out without its colour.
func (b *board) drawDashes(span gfx.Rect, half int, color gfx.Color) {
	const parts = 7
	b.st.Fill(span.Inset(-half), b.st.Art.Back)
	for i := 1; i < parts; i += 2 {
		dash := gfx.R(span.X+span.W*i/parts, span.Y-half, span.W/parts+1, 2*half)
		if span.W == 0 {
			dash = gfx.R(span.X-half, span.Y+span.H*i/parts, 2*half, span.H/parts+1)
		}
		b.st.Fill(dash, color)
	}
}
