// Package tournament has players meet on the same seeds, and ranks them.
package tournament

import (
	"fmt"
	"io"
	"iter"

	"snakepit/internal/match"
)

// Entry is a player under the name that the standings show.
type Entry struct {
	Name          string
	match.Entrant        // a program's command here is only the label that replays show
	Run           string // the command that starts a program
	// Fingerprint changes when the program does, and its games must then be played again.
	Fingerprint string
	Unfit       *Unfit // why it cannot play, if it cannot
}

// Distinguish makes the names unique, by adding " (2)" and so on to those that repeat.
func Distinguish(entries []Entry) {
	taken := map[string]bool{}
	for i, entry := range entries {
		for n := 2; taken[entries[i].Name]; n++ {
			entries[i].Name = fmt.Sprintf("%s (%d)", entry.Name, n)
		}
		taken[entries[i].Name] = true
	}
}

// Tournament is the games to be played.
type Tournament struct {
	Setup    match.Setup // the options, the permit and the first seed
	Entries  []Entry
	Solo     bool // each plays alone, for a score
	Together bool // all play on one board, for a score; with neither, every pair meets
	Games    int  // for each entry, or each pair
	// Earlier has the games that need not be played again, by key.
	Earlier map[string]Record
	// Echo takes the programs' stderr, each line under its name. Without it, the records keep some.
	Echo io.Writer
}

// Game is one that has been played.
type Game struct {
	Record
	Names []string // by seat
	Match *match.Match
}

// fixture is a game to be played.
type fixture struct {
	number  int
	seed    uint64
	entries []int // by seat
	single  bool  // it has no return game with the seats changed
}

// ByScore reports whether scores decide the ranks, and not wins.
func (t Tournament) ByScore() bool { return t.Solo || t.Together }

// everyone lists the index of each entry.
func (t Tournament) everyone() (entries []int) {
	for i := range t.Entries {
		entries = append(entries, i)
	}
	return entries
}

// Size is the number of games in all.
func (t Tournament) Size() int {
	n := len(t.Entries)
	if t.Solo {
		return n * t.Games
	}
	if t.Together && n > 1 {
		return t.Games
	}
	return n * (n - 1) / 2 * t.Games
}

// schedule lists the games, and numbers them.
func (t Tournament) schedule() iter.Seq[fixture] {
	return func(yield func(fixture) bool) {
		number := 0
		for round := range t.Games {
			for _, f := range t.round(round) {
				number++
				f.number = number
				if !yield(f) {
					return
				}
			}
		}
	}
}

// round lists one game for each entry, or for each pair, or the one game that they all play.
func (t Tournament) round(round int) (games []fixture) {
	seed := t.Setup.Seed + uint64(round)
	switch {
	case t.Together:
		return []fixture{{seed: seed, entries: t.everyone()}}
	case t.Solo:
		for i := range t.Entries {
			games = append(games, fixture{seed: seed, entries: []int{i}})
		}
		return games
	}
	// A pair plays each seed in two rounds, once from either seat.
	seed = t.Setup.Seed + uint64(round/2)
	single := round == t.Games-1 && round%2 == 0
	for a := range t.Entries {
		for b := a + 1; b < len(t.Entries); b++ {
			pair := []int{a, b}
			// With a and b in the sum, the first seat of a single game does not always go to the earlier entry.
			if (round+a+b)%2 == 0 {
				pair = []int{b, a}
			}
			games = append(games, fixture{seed: seed, entries: pair, single: single})
		}
	}
	return games
}

func (t Tournament) start(f fixture) (Game, error) {
	game := Game{Record: Record{Number: f.number, Key: t.key(f), Seed: f.seed}}
	setup := t.Setup
	setup.Seed, setup.Names = f.seed, nil
	var entrants []match.Entrant
	for _, i := range f.entries {
		entry := t.Entries[i]
		entrants = append(entrants, entry.Entrant)
		game.Names = append(game.Names, entry.Name)
		if !t.Solo {
			setup.Names = append(setup.Names, match.CleanName(entry.Name))
		}
	}
	setup.Seat(entrants...)
	var err error
	game.Match, err = match.New(setup)
	return game, err
}

// seats is how many play in a game.
func (t Tournament) seats() int {
	switch {
	case t.Solo:
		return 1
	case t.Together:
		return len(t.Entries)
	}
	return 2
}

// Check says what is wrong with the options, or with an entry, before anything is played.
func (t Tournament) Check() error {
	try := func(entry Entry) error {
		alone := Tournament{Setup: t.Setup, Entries: []Entry{entry}, Solo: t.Solo}
		_, err := alone.start(fixture{entries: make([]int, t.seats())}) // the entry has every seat
		return err
	}
	// The computer can play every mode, so if it is refused, the options are at fault.
	if err := try(Entry{Entrant: match.Entrant{Player: match.Computer}}); err != nil {
		return err
	}
	for _, entry := range t.Entries {
		if err := try(entry); err != nil {
			return fmt.Errorf("%s cannot enter: %w", entry.Name, err)
		}
	}
	return nil
}
