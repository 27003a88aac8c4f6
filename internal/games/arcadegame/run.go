package arcadegame

import (
	"fmt"

	"snakepit/internal/games/grid"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// run is the adapter of a Campaign. Only the lives carry over from one level to the next,
// so each level that is cleared can be cut out of the run, and ranked alone.
type run struct {
	adapter
	options      Campaign
	livesAtStart int  // of the level on the board
	stopped      bool // by the last command: a life was lost, or the level cleared
}

func (r *run) Apply(c match.Command) error {
	wasRunning := r.game.Phase() == arcade.Running
	err := r.adapter.Apply(c)
	r.stopped = wasRunning && r.game.Phase() != arcade.Running
	if r.Opened() {
		r.livesAtStart = r.game.Lives()
	}
	return err
}

// Ranks keeps a level's table to runs that cleared it, and a campaign's to runs from its first level.
func (r *run) Ranks() bool {
	if len(r.options.Levels) == 1 {
		return r.game.Standing().Outcome == rules.Win
	}
	return r.options.Level == 1 && r.options.Lives == 0
}

func (r *run) Detail() string {
	if len(r.options.Levels) == 1 {
		tally := r.game.Tally()
		return fmt.Sprintf("%.1f s, chain %d", float64(tally.Time)/1000, tally.BestChain)
	}
	return grid.LevelsPlayed(r.options.Level, r.game.Stage())
}

func (r *run) Opened() bool {
	events := r.game.Events()
	return len(events) > 0 && events[0].Kind == arcade.LevelBegan
}

func (r *run) Cleared() (match.Options, int, bool) {
	if !r.stopped || (r.game.Phase() != arcade.Cleared && r.game.Standing().Outcome != rules.Win) {
		return nil, 0, false
	}
	alone := r.options.From(r.game.Stage()).Alone()
	alone.Lives = r.livesAtStart
	return alone, r.game.Tally().Total(), true
}

func (r *run) Onward() match.Options { return r.options.From(r.game.Stage()) }

func (r *run) Restart() (match.Command, bool) {
	return match.Command(arcade.Restart), len(r.options.Levels) > 1
}

func (r *run) AtCheckpoint() bool { return r.stopped }
func (r *run) WorthSaving() bool  { return len(r.options.Levels) > 1 && r.game.Standing().Score > 0 }
