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
// does not rank. A contest keeps its own. If it cannot, it tells the player why and returns nil.
func (h Host) NewMatch(setup match.Setup) *match.Match {
	if !setup.KeepsToContest() {
		setup.Contest, setup.Attempt = match.ContestKey{}, 0
	}
	switch {
	case setup.IsContest():
		setup.Attempt = match.RandomSeed()
	case h.Seed != nil:
		setup.Seed, setup.Practice = *h.Seed, true
	default:
		setup.Seed = match.RandomSeed()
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

// OwnLevel is the setup of a person on a level that is in no pack.
func OwnLevel(game Game, level *rules.Level) match.Setup {
	return match.Solo(match.Campaign{Game: game.About().ID, Levels: []*rules.Level{level}}, match.Human)
}

// Record writes a match to the file that --record named, if it named one.
func (h Host) Record(m *match.Match) { h.Records.Record(m, h.Stage.Settings.Name) }

// Keep ranks a match that is being left as it stands, and records it.
func (h Host) Keep(m *match.Match) {
	h.Rank(m)
	h.Record(m)
}

// Rank enters a score without asking for a name. In a kiosk, the last name typed is someone else's.
func (h Host) Rank(m *match.Match) {
	name := h.Stage.Settings.Name
	if h.Stage.Settings.Kiosk {
		name = ""
	}
	if entry := h.Records.Enter(m, name); entry != nil {
		entry.Name(name)
	}
}
