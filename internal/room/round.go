package room

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules/arcade"
	"snakepit/rules/party"
)

// Round is the boards of one round. The host and every guest keep their own, from the same commands.
type Round struct {
	Setup match.Setup
	// Heats are those of a Pit. A Cup has none, but an entry for each player.
	Heats   []*Heat
	deal    int
	entries map[int]*Entry
}

// Entry is what one player has done in a round of a Cup.
type Entry struct {
	Live  *match.Match // the latest try
	Best  Try
	Tries int
}

// Try is a run, and what it counts for.
type Try struct {
	Match *match.Match
	Score int
	Time  time.Duration // at which it had that score
}

func (t Try) compare(other Try) int {
	return cmp.Or(cmp.Compare(other.Score, t.Score), cmp.Compare(t.Time, other.Time))
}

// improve replaces the try with a match as it stands now, if that is better.
func (t *Try) improve(m *match.Match) {
	now := Try{m, m.Standing().Score, match.Milliseconds(m.Game.(*arcade.Game).Time())}
	if now.compare(*t) < 0 {
		*t = now
	}
}

// readRound makes the boards that a message deals.
func readRound(m message) (*Round, error) {
	if len(m.Heats) > 0 {
		return newPitRound(m.Deal, m.Heats)
	}
	return newRound(m.Deal, m.Setup)
}

// newRound reads a round's setup, which is a replay with no commands.
func newRound(deal int, stored []byte) (*Round, error) {
	r, err := replay.Decode(stored)
	if err != nil {
		return nil, err
	}
	setup := match.Solo(r.Setup.Options, match.Human)
	setup.Seed, setup.Practice = r.Setup.Seed, true // everyone knows the seed, so no table takes it
	m, err := match.New(setup)
	if err != nil {
		return nil, err
	}
	if game, isArcade := m.Game.(*arcade.Game); !isArcade || len(game.Options().Levels) != 1 {
		return nil, errors.New("a round of a Cup is one board of the Arcade")
	}
	return &Round{Setup: setup, deal: deal, entries: map[int]*Entry{}}, nil
}

// Fresh is the round's board before any move.
func (r *Round) Fresh() *match.Match {
	m, _ := match.New(r.Setup) // newRound has made one
	return m
}

// Entry is what a player has done so far. It is zero until their first move.
func (r *Round) Entry(id int) Entry {
	if e := r.entries[id]; e != nil {
		return *e
	}
	return Entry{}
}

// apply gives a command on one board: a heat's, or in a Cup, a player's.
func (r *Round) apply(board, command int) error {
	if r.Heats == nil {
		return r.applyToEntry(board, command)
	}
	if board < 0 || board >= len(r.Heats) || command < 0 || command > int(party.Dash(party.PitSeats-1, false)) {
		return Illegal
	}
	return applyAtPace(r.Heats[board].Match, match.Command(command))
}

// applyAtPace logs a command at the game's own pace, since no times travel.
func applyAtPace(m *match.Match, c match.Command) error {
	at := m.Elapsed()
	if c == match.Tick {
		at += cmp.Or(m.Clocked.Rest(), m.Clocked.Interval())
	}
	return m.Apply(c, at)
}

func (r *Round) applyToEntry(id, command int) error {
	e := r.entries[id]
	switch {
	case command == newTry && e == nil && len(r.entries) < maxSeats:
		r.entries[id] = &Entry{Live: r.Fresh(), Tries: 1}
		return nil
	case e == nil || command < newTry || command >= int(arcade.Restart):
		return Illegal
	case command == newTry:
		e.Live = r.Fresh()
		e.Tries++
		return nil
	}
	if applyAtPace(e.Live, match.Command(command)) != nil {
		return Illegal
	}
	e.Best.improve(e.Live)
	return nil
}

// applyFeed gives the commands that the host has passed on.
func (r *Round) applyFeed(feed [][]int) error {
	for _, row := range feed {
		if len(row) == 0 {
			continue
		}
		for _, command := range row[1:] {
			if err := r.apply(row[0], command); err != nil {
				return err
			}
		}
	}
	return nil
}

// history is the commands that bring a newcomer up to date with a player: their best try, and their latest.
func (e *Entry) history() (commands []int) {
	kept := []*match.Match{e.Live}
	if e.Best.Match != nil && e.Best.Match != e.Live {
		kept = []*match.Match{e.Best.Match, e.Live}
	}
	commands = slices.Repeat([]int{newTry}, e.Tries-len(kept)) // the others are sent empty, so that the count is right
	for _, m := range kept {
		commands = appendLog(append(commands, newTry), m)
	}
	return commands
}

func appendLog(commands []int, m *match.Match) []int {
	for _, run := range m.Log() {
		commands = append(commands, slices.Repeat([]int{int(run.Command)}, int(run.Count))...)
	}
	return commands
}

// history brings a newcomer up to date with every board.
func (r *Round) history() (all feed) {
	for player, entry := range r.entries {
		all = append(all, append([]int{player}, entry.history()...))
	}
	for i, heat := range r.Heats {
		all = append(all, appendLog([]int{i}, heat.Match))
	}
	return all
}

// counted is what a player has to show for the round: their best try, or their points in a heat.
func (r *Round) counted(id int) Try {
	if heat, seat := r.SeatOf(id); heat != nil {
		return Try{Match: heat.Match, Score: heat.Game.StandingOf(seat).Score}
	}
	return r.Entry(id).Best
}

// Standings ranks those who are in the round, and sets each row's Score to theirs so far.
// It reuses list's memory, since a screen calls it for every frame.
func (r *Round) Standings(list []Standing, players []Player) []Standing {
	list = list[:0]
	for _, p := range players {
		if p.InRound {
			p.Score = r.counted(p.ID).Score
			list = append(list, Standing{Player: p})
		}
	}
	return sortStandings(list, func(a, b Player) int { return r.counted(a.ID).compare(r.counted(b.ID)) })
}

// Recording is a player's best try in a Cup as a replay, or nil if there is none.
func (r *Round) Recording(p Player) *replay.Replay {
	run := r.Entry(p.ID).Best.recording(p.Name)
	if run != nil && p.Computer {
		run.Setup.Players = []match.Player{match.Computer}
	}
	return run
}

func (t Try) recording(name string) *replay.Replay {
	if t.Match == nil {
		return nil
	}
	return replay.Of(t.Match, name, time.Now())
}
