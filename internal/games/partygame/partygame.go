// Package partygame is the second edition's Party, and the third's, which is the Pit.
package partygame

import (
	"errors"
	"slices"
	"sync"
	"time"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules/party"
)

// After a round there is time to see its last moment again, and who took it.
const roundRest = 3400 * time.Millisecond

// Kinds declares Party.
func Kinds() []match.Traits {
	pit := Options{Pit: true}
	return []match.Traits{
		{Kind: Options{}.Kind(), Read: match.ReadOptions(Options{})},
		{Kind: pit.Kind(), Read: match.ReadOptions(pit)},
	}
}

// Options is the options of Party.
type Options struct {
	Rounds    int   `json:"rounds,omitempty"` // to win; in a Pit, to play
	Teams     []int `json:"teams,omitempty"`  // of each seat, from 0; nil if all play alone
	NoPickups bool  `json:"no_pickups,omitempty"`
	// Outfits has each seat's look, as the view numbers them. They change nothing in play.
	Outfits []int        `json:"outfits,omitempty"`
	Arenas  match.Levels `json:"levels,omitempty"`
	// Pit is for up to 16, and won on points. A file says so by its edition.
	Pit bool `json:"-"`
}

// Arenas are the built-in ones, which must not be changed.
var Arenas = sync.OnceValue(levels.Arenas)

// Usual is a match through all the built-in arenas.
func Usual() Options { return Options{Arenas: Arenas(), Rounds: party.DefaultRounds} }

// PitArenas are the Pit's built-in ones, smallest first, which must not be changed.
var PitArenas = sync.OnceValue(levels.PitArenas)

// Pit is a match of so many rounds, through the smallest built-in arenas that seat everyone.
func Pit(seats, rounds int) Options {
	o := Options{Pit: true, Rounds: rounds}
	for _, arena := range PitArenas() {
		heads := len(arena.Starts())
		if heads >= min(seats, party.PitSeats) && (o.Arenas == nil || heads == len(o.Arenas[0].Starts())) {
			o.Arenas = append(o.Arenas, arena)
		}
	}
	return o
}

// Kind names the rules.
func (o Options) Kind() match.Kind {
	if o.Pit {
		return match.Kind{Game: snakegame.ID, Mode: match.Party, Edition: match.ThirdEdition}
	}
	return match.Kind{Game: snakegame.ID, Mode: match.Party, Edition: match.SecondEdition}
}

// Table is one that nothing ranks in.
func (o Options) Table() match.Table { return match.Table{Kind: o.Kind()} }

// Start makes the rules.
func (o Options) Start(setup *match.Setup) (match.Rules, error) {
	players, teams := setup.Players, o.Teams
	if slices.Contains(players, match.Expert) || slices.Contains(players, match.Remote) {
		return nil, errors.New("each player in a party is human, easy, medium, hard, computer or exec:COMMAND")
	}
	if teams == nil {
		for seat := range players {
			teams = append(teams, seat)
		}
	}
	if len(teams) != len(players) {
		return nil, errors.New("each player in a party needs a team")
	}
	game, err := party.New(party.Options{Seed: setup.Seed, Arenas: o.Arenas, Teams: teams, Rounds: o.Rounds, NoPickups: o.NoPickups, Pit: o.Pit})
	return adapter{game}, err
}
