package play

import (
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/rules"
	"snakepit/sdlview/internal/ui"
)

// Host is what a screen needs to run matches.
type Host struct {
	Stage   *ui.Stage
	Records *records.Keeper
	Jobs    *jobs.Queue
	// Seed is that of every match, or nil for a fresh one each.
	Seed *uint64
}

// NewMatch starts a match with a fresh seed, or with the one asked for, which
// does not rank. If it cannot, it tells the player why and returns nil.
func (h Host) NewMatch(setup match.Setup) *match.Match {
	setup.Seed, setup.Practice = match.RandomSeed(), h.Seed != nil
	if h.Seed != nil {
		setup.Seed = *h.Seed
	}
	m, err := match.New(setup)
	h.Stage.Report("cannot start the game", err)
	return m
}

// Start shows a new match.
func (h Host) Start(game Game, setup match.Setup) {
	if m := h.NewMatch(setup); m != nil {
		h.Stage.Push(game.Screen(m))
	}
}

// StartOwn starts a person on a level from outside the campaign.
func (h Host) StartOwn(game Game, level *rules.Level) {
	h.Start(game, match.Solo(match.FirstArcade{Game: game.About().ID, Levels: []*rules.Level{level}}, match.Human))
}

// Record writes a match to the file that --record named, if it named one.
func (h Host) Record(m *match.Match) { h.Records.Record(m, h.Stage.Settings.Name) }

// Keep records a match that is being left, and ranks it as it stands.
func (h Host) Keep(m *match.Match) {
	h.Record(m)
	if entry := h.Records.Enter(m, h.Stage.Settings.Name); entry != nil {
		entry.Name(h.Stage.Settings.Name)
	}
}
