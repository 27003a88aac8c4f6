package dotsview

import (
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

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

func cardArea(seat int) gfx.Rect { return gfx.R(play.SidebarLeft, 46+63*seat, play.SidebarWidth, 60) }

func (b *board) isToMove(seat int) bool { return seat == b.game.Turn() && !b.match.Standing().Over() }

func (b *board) drawBlankCard(card gfx.Rect, seat int) {
	fill, edge := b.st.Art.Back, b.st.Art.Raised
	if b.isToMove(seat) {
		edge = b.st.Art.Seat[seat]
		fill = edge.Mix(b.st.Art.Back, 80)
	}
	b.st.Box(card, fill, edge)
}

func (b *board) drawCard(seat int) {
	st, card, color := b.st, cardArea(seat), b.st.Art.Seat[seat]
	b.drawBlankCard(card, seat)
	if b.isToMove(seat) {
		st.Text(card.X+6, card.Y+23, gfx.Ink(gfx.Normal, color), "▶")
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

// drawScores draws two small cards side by side, which leaves the sidebar free for a lesson or a review.
func (b *board) drawScores(y int) {
	st := b.st
	for seat, mark := range b.marks {
		card, color := gfx.R(play.SidebarLeft+seat*209, y, 201, 44), st.Art.Seat[seat]
		b.drawBlankCard(card, seat)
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

// drawInMiddle centres a paragraph both ways. It grows with the large text setting.
func (b *board) drawInMiddle(area gfx.Rect, pen gfx.Pen, text string) {
	pen = b.st.Growing(pen, area.H).Centred()
	b.st.Paragraph(area.Moved(0, (area.H-pen.Height(area, text))/2), pen, text)
}

// The sidebar has two rows for prompts.
const (
	upperPrompts = 483
	lowerPrompts = 510
)

// drawPrompts draws a row of prompts no wider than the sidebar.
func (b *board) drawPrompts(y int, prompts ...ui.Prompt) {
	b.st.PromptsWithin(gfx.Width-15, y, gfx.Width-15-play.SidebarLeft, prompts...)
}
