package firstview

import (
	"snakepit/rules/snake"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// partyBoard shows a replay of the first edition's Party.
type partyBoard struct{ *snakeBoard }

func seatLabel(seat int) string { return [art.Seats]string{"P1", "P2", "P3", "P4"}[seat] }

func (b partyBoard) Update() {
	for seat := range b.players {
		b.crumble(&b.players[seat], b.st.Art.Seat[seat])
	}
}

func (b partyBoard) Banner() (play.Banner, bool) {
	if b.game.Phase() == snake.Running {
		return play.Banner{}, false
	}
	banner := play.Banner{Title: b.st.T("A draw!"), Lines: [2]string{b.st.T("Nobody survived.")}, After: deathTime}
	if seat, won := b.game.RoundWinner(); won {
		banner.Happy, banner.Title = true, b.st.F("%s survives", seatLabel(seat))
		banner.Lines[0] = b.st.F("%d of %d rounds", b.game.Players()[seat].Wins(), snake.RoundsToWin)
		if b.game.Phase() == snake.Over {
			banner.Title, banner.Lines[0] = b.st.F("%s wins!", seatLabel(seat)), b.st.T("Champion of the pit")
		}
	}
	return banner, true
}

func (b partyBoard) Draw(progress float64) {
	st, glide := b.st, play.Glide(progress)
	b.drawField(glide)
	for seat := range b.players {
		b.drawCreature(&b.players[seat], st.Art.SeatSnake[seat], glide)
		if b.pointOut(&b.players[seat], st.Art.Seat[seat]) {
			at := b.Rect(b.game.Players()[seat].Body().Head().Cell)
			st.Text(at.Centre().X, at.Y-26, gfx.Ink(gfx.Normal, st.Art.Seat[seat]).Centred().Shadowed(), seatLabel(seat))
		}
	}
	b.effects.Draw(st)

	b.drawBar()
	for seat, s := range b.game.Players() {
		x, color := 10+200*seat, st.Art.Seat[seat]
		st.Text(x, 7, gfx.Ink(gfx.Normal, color), seatLabel(seat))
		st.DrawStraight(st.Art.SeatSnake[seat], gfx.R(x+38, 6, art.Tile, art.Tile), 4)
		for round := range snake.RoundsToWin {
			pen := gfx.Ink(gfx.Normal, st.Art.Edge)
			if round < s.Wins() {
				pen.Color = st.Art.Accent
			}
			st.Text(x+106+18*round, 7, pen, "★")
		}
	}
}
