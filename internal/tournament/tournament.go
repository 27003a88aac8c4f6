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

// Distinguish numbers the entries whose names an earlier one has.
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

// everyone seats all the entries.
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

// schedule lists the games. A pair plays each seed twice, once from either seat.
func (t Tournament) schedule() iter.Seq[fixture] {
	return func(yield func(fixture) bool) {
		number := 0
		single := false
		add := func(seed int, entries ...int) bool {
			number++
			return yield(fixture{number, t.Setup.Seed + uint64(seed), entries, single})
		}
		for game := range t.Games {
			single = !t.ByScore() && game == t.Games-1 && game%2 == 0
			if t.Together {
				if !add(game, t.everyone()...) {
					return
				}
				continue
			}
			for a := range t.Entries {
				if t.Solo && !add(game, a) {
					return
				}
				for b := a + 1; !t.Solo && b < len(t.Entries); b++ {
					first, second := a, b
					// Counting the entries in shares out the first seat of an odd last game.
					if (game+a+b)%2 == 0 {
						first, second = b, a
					}
					if !add(game/2, first, second) {
						return
					}
				}
			}
		}
	}
}

func (t Tournament) start(f fixture) (Game, error) {
	game, setup := Game{Record: Record{Number: f.number, Key: t.key(f), Seed: f.seed}}, t.Setup
	var entrants []match.Entrant
	setup.Seed, setup.Names = f.seed, nil
	for _, i := range f.entries {
		entry := t.Entries[i]
		entrants, game.Names = append(entrants, entry.Entrant), append(game.Names, entry.Name)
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
		_, err := Tournament{Setup: t.Setup, Entries: []Entry{entry}, Solo: t.Solo}.start(fixture{entries: make([]int, t.seats())})
		return err
	}
	// Every mode seats the computer, so what it cannot play is the fault of the options.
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
