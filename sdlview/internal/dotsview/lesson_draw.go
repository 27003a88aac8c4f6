package dotsview

import (
	"cmp"
	"fmt"

	"snakepit/internal/games/dotsgame/lessons"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

func (l *lesson) Draw() {
	st := l.st
	st.Needs.Tune = sounds.Parlour
	st.Fill(gfx.Whole(), st.Art.Panel)
	st.Box(boardArea(), st.Art.Back, st.Art.Edge)
	l.drawField(l.field(), l.drawAttempt)
	st.Text(play.SidebarLeft+8, 16, gfx.Ink(gfx.Small, st.Art.Dim), l.Topic)
	st.Text(play.SidebarLeft+play.SidebarWidth-8, 16, gfx.Ink(gfx.Small, st.Art.Dim).Righted(), fmt.Sprintf("%d of %d", l.place+1, len(l.list.all)))
	st.Text(play.SidebarLeft+8, 38, st.Heading(gfx.Large), l.Title)
	l.drawScores()
	if l.onward != nil {
		l.drawMoral()
		return
	}
	l.drawSpeech(gfx.R(play.SidebarLeft, 128, play.SidebarWidth, 176), st.Art.Edge, l.Task)
	reply := gfx.R(play.SidebarLeft, 312, play.SidebarWidth, 156)
	if l.why != "" {
		l.drawSpeech(reply, st.Art.Bad, l.why)
	} else if l.personMoves() {
		st.Paragraph(reply.Inset(12), gfx.Ink(gfx.Normal, st.Art.Dim).Centred(), cmp.Or(l.message, "Your turn."))
	}
	st.PromptsAt(gfx.Width-15, 480, ui.Says(input.Hint, "Hint"), ui.Says(input.Undo, "Start over"))
	if st.Input.Last == input.Mouse {
		st.Prompts(ui.Says(input.Back, "Back"))
	} else {
		st.Prompts(ui.Says(input.Confirm, "Draw"), ui.Says(input.Back, "Back"))
	}
}

// drawAttempt adds the refused line to the pointers, dashed so that it shows without its colour.
func (l *lesson) drawAttempt(f field) {
	if l.onward != nil {
		return
	}
	l.drawPointers(f)
	if l.refused == noLine {
		return
	}
	const parts = 7
	span, half := f.span(l.refused), thickness(f)
	l.st.Fill(span.Inset(-half), l.st.Art.Back)
	for i := 1; i < parts; i += 2 {
		l.st.Fill(gfx.R(span.X+span.W*i/parts, span.Y+span.H*i/parts, span.W/parts, span.H/parts).Inset(-half), l.st.Art.Bad)
	}
}

func (l *lesson) drawScores() {
	st := l.st
	for seat, mark := range l.marks {
		card, color := gfx.R(play.SidebarLeft+seat*209, 76, 201, 44), st.Art.Seat[seat]
		if seat == l.game.Turn() && !l.game.Standing().Over() {
			st.Box(card, color.Mix(st.Art.Back, 80), color)
		} else {
			st.Box(card, st.Art.Back, st.Art.Raised)
		}
		st.Text(card.X+10, card.Y+15, gfx.Ink(gfx.Normal, color), mark.name)
		st.Number(card.Right()-8, card.Y+11, gfx.Ink(gfx.Large, color).Righted(), l.game.Score(seat))
	}
}

// drawSpeech draws a panel with words in its middle.
func (l *lesson) drawSpeech(panel gfx.Rect, edge gfx.Color, text string) {
	l.st.Box(panel, l.st.Art.Back, edge)
	width := panel.W - 24
	height := (gfx.LineCount(text, gfx.Normal, width)-1)*gfx.LineHeight(gfx.Normal) + gfx.Normal
	l.st.Paragraph(panel.Centred(width, height), gfx.Ink(gfx.Normal, l.st.Art.Text).Centred(), text)
}

func (l *lesson) drawMoral() {
	st, panel := l.st, gfx.R(play.SidebarLeft, 128, play.SidebarWidth, 320)
	l.drawSpeech(panel, st.Art.Good, l.Moral)
	st.Text(panel.Centre().X, panel.Y+30, gfx.Ink(gfx.Large, st.Art.Good).Centred(), "Well played!")
	ending := "Watch it play out."
	if l.game.Standing().Over() {
		ending = fmt.Sprintf("You win %d-%d.", l.game.Score(lessons.Player), l.game.Score(lessons.Computer))
	}
	st.Text(panel.Centre().X, panel.Bottom()-44, gfx.Ink(gfx.Normal, st.Art.Accent).Centred(), ending)
	l.onward.Draw()
	st.Prompts(ui.Says(input.Confirm, "Select"), ui.Says(input.Back, "Back"))
}
