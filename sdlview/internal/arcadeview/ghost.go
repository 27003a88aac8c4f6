package arcadeview

import (
	"cmp"
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// ghost is a recorded level, kept in step with a live one by game time. A nil ghost draws nothing.
type ghost struct {
	*replay.Cursor
	name     string
	score    int // the recording's final score
	game     *arcade.Game
	splits   []int   // the time of each bite, in milliseconds
	progress float64 // through its own beat
	lag      int     // in milliseconds, at the player's last bite
	hasLag   bool
}

// ghostOn makes a ghost of the last part of a recording that was played for a table, or returns nil.
func ghostOn(table match.Table, recording *replay.Replay) *ghost {
	parts := append([]*replay.Replay{recording}, recording.ClearedLevels()...)
	for _, part := range slices.Backward(parts) {
		cursor, err := part.Cursor()
		if err != nil || part.Setup.Options.Table() != table {
			continue
		}
		// Play it through once, for its score and the time of each bite.
		g := &ghost{name: part.Name}
		game := cursor.Match.Game.(*arcade.Game)
		for !cursor.Ended() && cursor.Step() == nil {
			if tally := game.Tally(); tally.Eaten > len(g.splits) {
				g.splits = append(g.splits, tally.Time)
			}
		}
		g.score = game.Tally().Total()
		g.Cursor, _ = part.Cursor() // this worked a moment ago
		g.game = g.Match.Game.(*arcade.Game)
		return g
	}
	return nil
}

// Race gives the board the ghost of a recording of the same board.
func (b *Board) Race(recording *replay.Replay) { b.ghost = ghostOn(recording.Setup.Table(), recording) }

// FollowGhost keeps any ghost up with the live game.
func (b *Board) FollowGhost(live *runner.Runner) {
	if b.ghost != nil && live.State() == runner.Running {
		b.ghost.follow(b.game, live.Progress())
	}
}

// follow keeps up with a live game, some way through its beat.
func (g *ghost) follow(live *arcade.Game, progress float64) {
	now := live.Tally().Time + int(progress*float64(live.Beat()-1))
	g.StepWhile(func() bool { return g.game.Tally().Time+g.game.Beat() <= now })
	g.progress = min(float64(now-g.game.Tally().Time)/float64(g.game.Beat()), 1)
}

// compare notes how much later than the ghost the player took their last bite, if the ghost got that far.
func (g *ghost) compare(tally arcade.Tally) {
	g.hasLag = tally.Eaten <= len(g.splits)
	if g.hasLag {
		g.lag = tally.Time - g.splits[tally.Eaten-1]
	}
}

// draw shows a faint snake. It goes under everything else, so that nothing is hidden or tinted.
func (g *ghost) draw(b *Board) {
	if g == nil || g.Ended() || g.game.Phase() != arcade.Running {
		return
	}
	done := through(g.game.Motion(), max(g.progress, 0))
	b.Grid.DrawBody(b.st.Canvas, g.game.Body(), b.look.Skin(b.world), art.Pose{Glide: play.Glide(done), Faint: true})
}

func (g *ghost) drawLag(st *ui.Stage, x int) {
	if g == nil {
		return
	}
	top := play.Footer().Y + 3
	st.Text(x, top+labelY, gfx.Ink(gfx.Small, st.Art.Dim).Within(11*gfx.Small), cmp.Or(g.name, st.T("GHOST")))
	if !g.hasLag {
		return
	}
	pen := gfx.Ink(gfx.Small, st.Art.Bad).Within(gfx.Width - x - 4)
	// Translators: seconds and tenths behind a ghost, as in "1.5 behind".
	format, tenths := st.T("%d.%d behind"), (g.lag+50)/100
	if g.lag <= 0 {
		pen.Color = st.Art.Good
		// Translators: seconds and tenths ahead of a ghost.
		format, tenths = st.T("%d.%d ahead"), (50-g.lag)/100
	}
	st.Numbers(x, top+valueY, pen, format, tenths/10, tenths%10)
}
