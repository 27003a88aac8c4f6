package replay

import (
	"fmt"

	"snakepit/internal/match"
	"snakepit/internal/textfile"
	"snakepit/rules"
	"snakepit/rules/dots"
)

// storedSetup is a setup as the file has it: the options of every kind, side by side.
type storedSetup struct {
	Game     match.GameID    `json:"game"`
	Mode     match.Mode      `json:"mode"`
	Seed     uint64          `json:"seed"`
	Players  []match.Entrant `json:"players"`
	Practice bool            `json:"practice,omitempty"`

	Contest match.ContestKey `json:"contest,omitzero"`
	Attempt uint64           `json:"attempt,omitempty"`

	Speed  int  `json:"speed,omitempty"`
	Growth int  `json:"growth,omitempty"`
	Apples int  `json:"apples,omitempty"`
	Rivals int  `json:"rivals,omitempty"`
	Wide   bool `json:"wide,omitempty"`

	Rows  int      `json:"rows,omitempty"`
	Cols  int      `json:"cols,omitempty"`
	First int      `json:"first,omitempty"`
	Names []string `json:"names,omitempty"`

	Level int       `json:"level,omitempty"`
	Pack  string    `json:"pack,omitempty"`
	Lives int       `json:"lives,omitempty"`
	Wrap  bool      `json:"wrap,omitempty"`
	Day   match.Day `json:"day,omitzero"`

	Rounds    int   `json:"rounds,omitempty"`
	Teams     []int `json:"teams,omitempty"`
	NoPickups bool  `json:"no_pickups,omitempty"`
	Outfits   []int `json:"outfits,omitempty"`
}

func storeSetup(setup match.Setup) (storedSetup, []*rules.Level) {
	kind := setup.Kind()
	s := storedSetup{Game: kind.Game, Mode: kind.Mode, Seed: setup.Seed, Players: setup.Entrants(), Practice: setup.Practice, Names: setup.Names}
	s.Contest, s.Attempt = setup.Contest, setup.Attempt
	var list []*rules.Level
	switch o := setup.Options.(type) {
	case match.SnakeClassic:
		s.Speed, s.Growth, s.Apples, s.Rivals, s.Wide = o.Speed, o.Growth, o.Apples, o.Rivals, o.Wide
	case match.DotsOptions:
		s.Rows, s.Cols, s.First = o.Rows, o.Cols, o.First
	case match.Campaign:
		s.Pack, s.Level, s.Lives, list = o.Pack, o.Level, o.Lives, o.Levels
	case match.PartyOptions:
		s.Rounds, s.Teams, s.NoPickups, s.Outfits, list = o.Rounds, o.Teams, o.NoPickups, o.Outfits, o.Arenas
	case match.EndlessOptions:
		s.Wrap = o.Wrap
	case match.DailyOptions:
		s.Day = o.Day
	case match.FirstArcade:
		s.Level, list = o.Level, o.Levels
	case match.FirstParty:
		list = o.Levels
	}
	return s, list
}

func (s storedSetup) setup(edition match.Edition, list []*rules.Level) (match.Setup, error) {
	setup := match.Setup{Seed: s.Seed, Practice: s.Practice}
	setup.Contest, setup.Attempt = match.ContestKey{Name: textfile.Printable(s.Contest.Name), Board: s.Contest.Board}, s.Attempt
	setup.Seat(s.Players...)
	for _, name := range s.Names {
		setup.Names = append(setup.Names, match.CleanName(name))
	}
	kind, pack := match.Kind{Game: s.Game, Mode: s.Mode, Edition: edition}, match.CleanName(s.Pack)
	for _, setup.Options = range []match.Options{
		match.SnakeClassic{Speed: s.Speed, Growth: s.Growth, Apples: s.Apples, Rivals: s.Rivals, Wide: s.Wide},
		match.SpampedeClassic{},
		match.DotsOptions{Board: dots.Board{Rows: s.Rows, Cols: s.Cols}, First: s.First},
		match.Campaign{Game: match.Snake, Pack: pack, Level: s.Level, Levels: list, Lives: s.Lives},
		match.Campaign{Game: match.Spampede, Pack: pack, Level: s.Level, Levels: list, Lives: s.Lives},
		match.PartyOptions{Arenas: list, Rounds: s.Rounds, Teams: s.Teams, NoPickups: s.NoPickups, Outfits: s.Outfits},
		match.EndlessOptions{Wrap: s.Wrap},
		match.DailyOptions{Day: s.Day},
		match.FirstArcade{Game: match.Snake, Level: s.Level, Levels: list},
		match.FirstArcade{Game: match.Spampede, Level: s.Level, Levels: list},
		match.FirstParty{Levels: list},
	} {
		if setup.Kind() == kind {
			return setup, nil
		}
	}
	return setup, fmt.Errorf("%s has no %s mode in rules %d", s.Game.Title(), s.Mode, edition)
}
