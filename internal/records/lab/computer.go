package lab

import (
	"context"
	"slices"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/replay"
)

// A run is marked as a computer's if it makes the same moves as a built-in computer, on the same beats, for longer
// than chance would explain. Each turn or dash that agrees counts as one choice for every other way that was open.
// So a bend in a corridor, where everyone must turn, counts for nothing.
const (
	choicesInWholeRun = 25  // enough if they agree all the way to the run's last point
	choicesInOpening  = 120 // enough even if they differ later
	mostBeatsCompared = 3000
	commandsPerBeat   = 100 // a beat of a computer's thinking counts as this much work: see commandsPerAccount
)

// isComputers reports whether a run's moves are a built-in computer's, and the work that it took
// to tell. The comparison ends at the first difference, so a person's run costs very little.
func isComputers(ctx context.Context, r *replay.Replay, points int) (is bool, work int) {
	if !games.TraitsOf(r.Setup.Kind()).Solo {
		return false, 0
	}
	for _, player := range []match.Player{match.Computer, match.Medium, match.Easy} {
		setup := r.Setup
		setup.Players = []match.Player{player}
		if _, err := match.New(setup); err != nil {
			continue // this mode has no such computer
		}
		agreed := compareWith(ctx, r, player)
		work += agreed.beats * commandsPerBeat
		if agreed.choices >= choicesInOpening || (agreed.choices >= choicesInWholeRun && agreed.points >= points) {
			return true, work
		}
	}
	return false, work
}

// agreement is how far a run and a computer went together.
type agreement struct{ beats, choices, points int }

// compareWith plays a replay, and asks a computer before each beat what it would do.
func compareWith(ctx context.Context, r *replay.Replay, player match.Player) (agreed agreement) {
	cursor, err := r.Cursor()
	if err != nil || cursor.Match.Clocked == nil {
		return agreed
	}
	m := cursor.Match
	computer := m.Rules.Computer(0, player)
	for !cursor.Ended() && agreed.beats < mostBeatsCompared && agreed.choices < choicesInOpening && ctx.Err() == nil {
		var commands []match.Command
		if m.Clocked.Rest() == 0 {
			if commands, err = computer(ctx, nil); err != nil {
				break
			}
		}
		choices := 0
		if len(commands) > 0 {
			choices = max(openWays(m)-1, 0)
		}
		if !slices.Equal(commands, playBeat(cursor)) {
			break
		}
		agreed.beats++
		agreed.choices += choices
		agreed.points = m.Standing().Score
	}
	return agreed
}

// playBeat plays up to and including the next tick, and lists the commands that came before it.
func playBeat(cursor *replay.Cursor) (commands []match.Command) {
	for !cursor.Ended() {
		command, _ := cursor.Next()
		if cursor.Step() != nil || command == match.Tick {
			break
		}
		commands = append(commands, command)
	}
	return commands
}

func openWays(m *match.Match) int {
	if board, isGrid := m.Rules.State().(interface{ OpenWays(seat int) int }); isGrid {
		return board.OpenWays(0)
	}
	return 0
}
