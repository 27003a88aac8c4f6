package roomview

import (
	"slices"

	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
)

// slowMark follows the name of a player with Slow assist, who goes at half the pace.
const slowMark = "½"

// isMarked reports whether Slow assist bears on what is shown: the event to come, the round, or the standings.
func (s *screen) isMarked(p room.Player) bool {
	switch s.guest.State.Phase {
	case room.Lobby:
		return p.SlowAssist
	case room.Results, room.Podium:
		return p.Assisted
	}
	return p.Slow
}

func markedName(name string, marked bool) string {
	if marked {
		return name + " " + slowMark
	}
	return name
}

// drawLegend explains the mark, if anyone has it.
func (s *screen) drawLegend(x, y int, pen gfx.Pen) {
	if slices.ContainsFunc(s.guest.State.Players, s.isMarked) {
		// Translators: ½ is the mark beside such a player's name.
		s.st.Text(x, y, pen, s.st.T("½ Slow assist"))
	}
}

// inExtraTime reports whether the round goes on only for players elsewhere, who have Slow assist.
func (s *screen) inExtraTime() bool {
	g := s.guest
	return g.OwnTimeEnds() < g.PhaseEnds && s.st.Now >= g.OwnTimeEnds()
}

// warnOfThePit tells a player who has Slow assist, here or in their settings, that the Pit has none.
func (s *screen) warnOfThePit() {
	if me := s.guest.Me(); me != nil && (me.SlowAssist || s.st.Settings.SlowAssist) {
		s.st.Notify(s.st.T("The Pit has no Slow assist: all its snakes move together."))
	}
}
