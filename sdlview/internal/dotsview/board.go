package dotsview

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/words"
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
	drawnAt []time.Duration
	// These leave the cards' words to a menu's items.
	namesEditable, playersEditable bool

	boxSize int // if not 0, in place of the setting
	// wins counts each seat's games, where there have been rematches.
	wins       []int
	showChains bool
	plainLast  bool // the last line has no edge, since others are marked
}

func newBoard(st *ui.Stage, m *match.Match) *board {
	b := &board{st: st, match: m, game: m.Game.(*dots.Game)}
	b.drawnAt = slices.Repeat([]time.Duration{longAgo}, int(b.game.Board().Lines()))
	b.rename(m.Setup.Names)
	return b
}

func (b *board) rename(names []string) {
	b.match.Setup.Names = names
	b.marks = marksFor(b.st, names, b.match.Setup.Entrants())
}

func (b *board) field() field {
	return fieldIn(boardArea(), b.game.Board(), cmp.Or(b.boxSize, b.st.Settings.DotsBox))
}

// Layout puts messages beside the field, so that a result hides none of the boxes.
func (*board) Layout() play.Layout {
	return play.Layout{Area: gfx.R(play.SidebarLeft, 300, play.SidebarWidth, 116), Cells: boardArea()}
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
	happy := slices.ContainsFunc(b.match.Result().Seats, func(s match.SeatResult) bool { return s.Outcome != rules.Lose && s.Player.Player == match.Human })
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

// drawTable starts the picture with the field, and whatever lies between its boxes and its dots.
func (b *board) drawTable(pointers func(field)) {
	st := b.st
	st.Needs.Tune = sounds.Parlour
	st.Fill(gfx.Whole(), st.Art.Panel)
	st.Box(boardArea(), st.Art.Back, st.Art.Edge)
	b.drawField(b.field(), pointers)
}

func (b *board) drawHeading(title, note string) {
	const room = play.SidebarWidth - 16
	end := b.st.Text(play.SidebarLeft+8, 14, b.st.Heading(gfx.Large).Fitting(room/2), title)
	b.st.Text(play.SidebarLeft+8+room, 24, gfx.Ink(gfx.Small, b.st.Art.Dim).Righted().Within(play.SidebarLeft+room-end), note)
}

func (b *board) drawCards() {
	for seat := range b.marks {
		b.drawCard(seat)
	}
}

func (b *board) drawField(f field, pointers func(field)) {
	st, half := b.st, thickness(f)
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
			at := f.dot(rules.Cell{Row: row, Col: col})
			st.Tinted(st.Art.Disc, 0, gfx.R(at.X, at.Y, 0, 0).Inset(-half-2), st.Art.Text)
		}
	}
}

// thickness is half a line's width.
func thickness(f field) int { return min(max(f.size/16, 2), 4) }

func (b *board) drawBox(f field, box dots.Box, seat int) {
	closedAt := longAgo
	for _, side := range f.Sides(box) {
		closedAt = max(closedAt, b.drawnAt[side])
	}
	r := f.box(box).Inset(thickness(f))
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

func cardArea(seat int) gfx.Rect { return gfx.R(play.SidebarLeft, 46+63*seat, play.SidebarWidth, 60) }

func (b *board) drawCard(seat int) {
	st, card, color := b.st, cardArea(seat), b.st.Art.Seat[seat]
	if seat == b.game.Turn() && !b.match.Standing().Over() {
		st.Box(card, color.Mix(st.Art.Back, 80), color)
		st.Text(card.X+6, card.Y+23, gfx.Ink(gfx.Normal, color), "▶")
	} else {
		st.Box(card, st.Art.Back, st.Art.Raised)
	}
	b.marks[seat].draw(st, seat, gfx.R(card.X+24, card.Y+8, 44, 44))
	st.Number(card.Right()-8, card.Y+19, gfx.Ink(gfx.Large, color).Righted(), b.game.Score(seat))
	if seat < len(b.wins) && b.wins[seat] > 0 {
		pen := gfx.Ink(gfx.Small, st.Art.Accent)
		st.Number(st.Text(card.Right()-50, card.Y+45, pen, "★"), card.Y+45, pen, b.wins[seat])
	}
	if !b.namesEditable || b.match.Setup.Players[seat].IsComputer() {
		st.Text(card.X+78, card.Y+12, gfx.Ink(gfx.Normal, st.Art.Text).Within(256), b.marks[seat].name)
	}
	if !b.playersEditable {
		st.Text(card.X+78, card.Y+39, gfx.Ink(gfx.Small, st.Art.Dim).Within(256), st.T(kindOf(b.match.Setup.Players[seat])))
	}
}

// drawScores is the cards of two seats, side by side, for a screen with much to say.
func (b *board) drawScores(y int) {
	st := b.st
	for seat, mark := range b.marks {
		card, color := gfx.R(play.SidebarLeft+seat*209, y, 201, 44), st.Art.Seat[seat]
		if seat == b.game.Turn() && !b.match.Standing().Over() {
			st.Box(card, color.Mix(st.Art.Back, 80), color)
		} else {
			st.Box(card, st.Art.Back, st.Art.Raised)
		}
		score := strconv.Itoa(b.game.Score(seat))
		room := card.W - 22 - len(score)*gfx.Large
		st.Text(card.X+10, card.Y+15, gfx.Ink(gfx.Normal, color).Fitting(room), mark.name)
		st.Text(card.Right()-8, card.Y+11, gfx.Ink(gfx.Large, color).Righted(), score)
	}
}

// kindOf says who has a seat, in words that are still to be translated.
func kindOf(player match.Player) string {
	switch player {
	case match.Easy:
		return words.Mark("Easy computer")
	case match.Medium:
		return words.Mark("Medium computer")
	case match.Hard:
		return words.Mark("Hard computer")
	case match.Expert:
		return words.Mark("Expert computer")
	}
	return player.Title()
}

// drawStatus says something under the controls.
func (b *board) drawStatus(text string) {
	b.drawSpeech(gfx.R(play.SidebarLeft, 456, play.SidebarWidth, 48), b.st.Art.Edge, gfx.Small, text)
}

// drawSpeech draws a panel with words in its middle.
func (b *board) drawSpeech(panel gfx.Rect, edge gfx.Color, size int, text string) {
	b.st.Box(panel, b.st.Art.Back, edge)
	b.drawInMiddle(panel.Centred(panel.W-16, panel.H-size), gfx.Ink(size, b.st.Art.Text), text)
}

// drawInMiddle is a hint that is centred both ways.
func (b *board) drawInMiddle(area gfx.Rect, pen gfx.Pen, text string) {
	pen = b.st.Growing(pen, area.H).Centred()
	b.st.Paragraph(area.Moved(0, (area.H-pen.Height(area, text))/2), pen, text)
}

// The sidebar has two rows for prompts.
const (
	upperPrompts = 483
	lowerPrompts = 510
)

// drawPrompts keeps a row of them off the field.
func (b *board) drawPrompts(y int, prompts ...ui.Prompt) {
	b.st.PromptsWithin(gfx.Width-15, y, gfx.Width-15-play.SidebarLeft, prompts...)
}
