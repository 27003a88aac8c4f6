package play

import (
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/ui"
)

// Challenge is a person's attempt at the board of a contest's run. It ranks only while the contest runs.
func (h Host) Challenge(rival *replay.Replay) match.Setup {
	setup := match.Solo(rival.Setup.Options, match.Human)
	setup.Seed, setup.Contest = rival.Setup.Seed, rival.Setup.Contest
	contest, _ := h.Stage.Machine.ContestNamed(setup.Contest.Name)
	setup.Practice = !contest.RunsOn(match.Today()) || contest.Table() != setup.Table()
	return setup
}

// ClassicGhost is a recorded game of Classic, kept step for step with a live one. A board embeds it, and draws its body.
type ClassicGhost struct{ rival *replay.Cursor }

func (g *ClassicGhost) haunt(live *match.Match, rival *replay.Cursor) {
	g.rival = rival
	live.Listen(func(match.Command) {
		for !rival.Ended() && rival.Match.Standing().Steps < live.Standing().Steps {
			_ = rival.Step() // a command that is refused ends the ghost
		}
	})
}

// GhostGame is the recording as it stands, or nil if there is none or it has run out.
func (g *ClassicGhost) GhostGame() match.Game {
	if g.rival == nil || g.rival.Ended() {
		return nil
	}
	return g.rival.Match.Game
}

// DrawGhost draws a body as beads, so that it is not mistaken for something to avoid.
func DrawGhost(st *ui.Stage, grid art.Grid, body *rules.Body) {
	for i := range body.Len() {
		bead := grid.Rect(body.At(i).Cell).Inset(grid.Size * min(i, 1) / 4)
		st.Tinted(st.Art.Disc, 0, bead, st.Art.Dim.Alpha(190))
	}
}

// RaceClassic returns what starts a Classic contest against a recording's ghost, or nil for a game whose board was dealt for it alone.
func (h Host) RaceClassic(game ClassicGame, rival *replay.Replay) func() {
	if !rival.Setup.IsContest() {
		return nil
	}
	return func() {
		cursor, err := rival.Cursor()
		m := h.NewMatch(h.Challenge(rival))
		if h.Stage.Report("cannot race that run", err); err != nil || m == nil {
			return
		}
		session := game.Session(m)
		session.Board.(interface {
			haunt(*match.Match, *replay.Cursor)
		}).haunt(m, cursor)
		session.Restart = func() {
			h.Stage.Pop()
			h.RaceClassic(game, rival)()
		}
		h.Stage.Push(session)
	}
}
