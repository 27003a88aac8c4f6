package partyview

import (
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
)

const standingsHeading = 66

// standingsSizes are the panel's width, the size of its text, a row's height and a snake's.
func (b *Board) standingsSizes() (width, size, pitch, snake int) {
	if b.isCrowd() {
		return 316, gfx.Small, 23, art.Tile
	}
	return 340, gfx.Normal, 44, 2 * art.Tile
}

// standingsPanel is on the side away from the last death, which the slow motion shows.
func (b *Board) standingsPanel() gfx.Rect {
	const margin = 12
	width, _, pitch, _ := b.standingsSizes()
	panel := b.area.Centred(width, standingsHeading+pitch*len(b.cast)+8)
	panel.X = margin
	if b.feed[0].death.Cell.Col < b.arena.Cols/2 {
		panel.X = gfx.Width - margin - width
	}
	return panel
}

func (b *Board) drawStandings() {
	st, options, panel := b.st, b.game.Options(), b.standingsPanel()
	width, size, pitch, snake := b.standingsSizes()
	st.Box(panel, st.Art.Panel, st.Art.Accent)
	st.Text(panel.Centre().X, panel.Y+14, gfx.Ink(gfx.Small, st.Art.Accent).Centred().Within(width-8), b.verdict)
	goal := st.T("Rounds to win: %d")
	count := options.Rounds
	if options.Pit {
		goal, count = st.T("Rounds to go: %d"), options.Rounds-b.game.Round()
	}
	st.Numbers(panel.Centre().X, panel.Y+38, gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(width-16), goal, count)
	var buffer [party.PitSeats]int
	for i, seat := range b.ranked(buffer[:0]) {
		who, row := &b.cast[seat], gfx.R(panel.X+6, panel.Y+standingsHeading+i*pitch, width-12, pitch)
		if b.standsOut(seat) {
			st.Box(row, st.Art.Raised, gfx.White)
		}
		y := row.Centre().Y - size/2
		if who.badge != "" {
			st.Text(row.X+32, y, gfx.Ink(size, who.teamColor).Righted(), who.badge)
		} else {
			st.Number(row.X+32, y, gfx.Ink(size, st.Art.Text).Righted(), b.rank(seat))
		}
		st.DrawStraight(who.skin, gfx.R(row.X+38, row.Centre().Y-snake/2, snake, snake), 3)
		x, right := row.X+48+3*snake, row.Right()-8
		st.Text(x, y, gfx.Ink(size, who.skin.Color).Within(right-x-3*size), b.nameFor(seat))
		b.drawScore(right, y, size, seat)
	}
}
