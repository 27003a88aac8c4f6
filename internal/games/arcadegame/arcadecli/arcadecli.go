// Package arcadecli has the flags of the games that have levels.
package arcadecli

import (
	"cmp"
	"fmt"
	"strconv"

	"snakepit/internal/cli/command"
	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules"
)

// Flags choose a mode, its levels and its players.
type Flags struct {
	Mode    *match.Mode        `placeholder:"MODE" help:"classic (the default) or arcade; in Snake Pit also endless, daily or party."`
	Level   string             `placeholder:"N|FILE" help:"Start Arcade at level N, or play a level file."`
	Pack    PackFlag           `embed:""`
	Single  bool               `help:"Arcade: play the one level alone."`
	Players []command.Repeated `placeholder:"A,B" help:"Who sits in each seat: human, computer, exec:COMMAND or, outside Classic, easy, medium or hard. A party has 2 to 16 seats; medium*15 is fifteen of them."`
}

// ModeFlag is a flag that belongs to one mode. Giving it chooses that mode.
type ModeFlag struct {
	name  string
	given bool
	mode  match.Mode
}

// For describes a flag of one mode.
func For(mode match.Mode, name string, given bool) ModeFlag { return ModeFlag{name, given, mode} }

// ChooseMode is the one named, or else the one that the flags ask for.
func (f Flags) ChooseMode(others ...ModeFlag) (match.Mode, error) {
	mode, known := match.Classic, f.Mode != nil
	command.Override(&mode, f.Mode)
	own := []ModeFlag{For(match.Arcade, "--level", f.Level != ""), For(match.Arcade, "--pack", f.Pack.Name != ""), For(match.Arcade, "--single", f.Single)}
	for _, flag := range append(own, others...) {
		switch {
		case !flag.given:
		case !known:
			mode, known = flag.mode, true
		case flag.mode != mode:
			return mode, command.Usagef("%s is for %s, not for %s", flag.name, flag.mode.Title(), mode.Title())
		}
	}
	return mode, nil
}

// Seats are the players named, or else the usual ones.
func (f Flags) Seats(usual ...match.Player) []match.Player {
	if len(f.Players) > 0 {
		return command.PlayersOf(command.Expand(f.Players))
	}
	return usual
}

// Campaign finds the levels to play.
func (f Flags) Campaign(game match.GameID) (_ arcadegame.Campaign, warnings []error, _ error) {
	number, err := strconv.Atoi(cmp.Or(f.Level, "1"))
	if err != nil {
		return f.ownLevel(game)
	}
	pack, warnings, err := f.Pack.Load(game)
	if err != nil {
		return arcadegame.Campaign{}, nil, err
	}
	if number < 1 || number > len(pack.Levels) {
		return arcadegame.Campaign{}, nil, command.Usagef("level must be 1 to %d, not %d", len(pack.Levels), number)
	}
	if f.Single {
		return pack.From(number).Alone(), warnings, nil
	}
	return pack.From(number), warnings, nil
}

func (f Flags) ownLevel(game match.GameID) (_ arcadegame.Campaign, warnings []error, _ error) {
	if f.Pack.Name != "" {
		return arcadegame.Campaign{}, nil, command.Usagef("with --pack, --level takes a number")
	}
	level, warnings, err := levels.Review(f.Level)
	if err == nil && !level.Game.Includes(arcadegame.Audience(game)) {
		err = fmt.Errorf("%s: its header says that it is not a level for %s", f.Level, games.Title(game))
	}
	return arcadegame.Campaign{Game: game, Levels: []*rules.Level{level}}, warnings, err
}
