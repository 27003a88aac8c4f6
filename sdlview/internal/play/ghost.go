package play

import (
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/session"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/ui"
)

// ClassicGhost is a recorded game of Classic, kept step for step with a live one. Its zero value is no ghost.
type ClassicGhost struct{ rival *replay.Cursor }

// NewClassicGhost follows a session with the recording that it races, if any.
func NewClassicGhost(s *session.Session) ClassicGhost {
	if s == nil || s.Rival == nil {
		return ClassicGhost{}
	}
	rival, err := s.Rival.Cursor()
	if err != nil {
		return ClassicGhost{}
	}
	s.Match.Listen(func(match.Command) {
		rival.StepWhile(func() bool { return rival.Match.Standing().Steps < s.Match.Standing().Steps })
	})
	return ClassicGhost{rival}
}

// GhostGame is the recording as it stands, or nil if there is none or it has run out.
func (g ClassicGhost) GhostGame() match.Game {
	if g.rival == nil || g.rival.Ended() {
		return nil
	}
	return g.rival.Match.Game
}

// DrawGhost draws a body as a faint snake. It goes under the food, which keeps its colour.
func DrawGhost(st *ui.Stage, grid art.Grid, body *rules.Body) {
	grid.DrawBody(st.Canvas, body, st.Art.Ghost, art.Pose{Glide: art.Tile, Faint: true})
}
