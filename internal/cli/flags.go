package cli

import (
	"cmp"
	"fmt"
	"strconv"

	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/settings"
	"snakepit/levels"
	"snakepit/rules"
)

// levelFlags are the flags of the games that have levels.
type levelFlags struct {
	Mode    *match.Mode     `placeholder:"MODE" help:"classic (the default) or arcade; in Snake Pit also endless, daily or party."`
	Level   string          `placeholder:"N|FILE" help:"Start Arcade at level N, or play a level file."`
	Pack    string          `placeholder:"DIR|NAME" help:"Arcade: play a folder of levels, a pack in My levels or on this machine, or originals."`
	Single  bool            `help:"Arcade: play the one level alone."`
	Players []match.Entrant `placeholder:"A,B" help:"Who sits in each seat: human, computer, exec:COMMAND or, outside Classic, easy, medium or hard. A party has two to four seats."`
}

// modeFlag is a flag that belongs to one mode, and asks for it.
type modeFlag struct {
	name  string
	given bool
	mode  match.Mode
}

// mode is the one named, or else the one that the flags ask for.
func (f levelFlags) mode(others ...modeFlag) (match.Mode, error) {
	mode, known := match.Classic, f.Mode != nil
	override(&mode, f.Mode)
	own := []modeFlag{{"--level", f.Level != "", match.Arcade}, {"--pack", f.Pack != "", match.Arcade}, {"--single", f.Single, match.Arcade}}
	for _, flag := range append(own, others...) {
		switch {
		case !flag.given:
		case !known:
			mode, known = flag.mode, true
		case flag.mode != mode:
			return mode, usagef("%s is for %s, not for %s", flag.name, flag.mode.Title(), mode.Title())
		}
	}
	return mode, nil
}

func (f levelFlags) players(usual ...match.Player) []match.Player {
	if len(f.Players) > 0 {
		return playersOf(f.Players)
	}
	return usual
}

// campaign finds the levels to play.
func (f levelFlags) campaign(game match.GameID) (_ arcadegame.Campaign, warnings []error, _ error) {
	number, err := strconv.Atoi(cmp.Or(f.Level, "1"))
	if err != nil {
		return f.ownLevel(game)
	}
	pack, warnings, err := f.pack(game)
	if err != nil {
		return arcadegame.Campaign{}, nil, err
	}
	if number < 1 || number > len(pack.Levels) {
		return arcadegame.Campaign{}, nil, usagef("level must be 1 to %d, not %d", len(pack.Levels), number)
	}
	if f.Single {
		return pack.From(number).Alone(), warnings, nil
	}
	return pack.From(number), warnings, nil
}

func (f levelFlags) ownLevel(game match.GameID) (_ arcadegame.Campaign, warnings []error, _ error) {
	if f.Pack != "" {
		return arcadegame.Campaign{}, nil, usagef("with --pack, --level takes a number")
	}
	level, warnings, err := levels.Review(f.Level)
	if err == nil && !level.Game.Includes(arcadegame.Audience(game)) {
		err = fmt.Errorf("%s: its header says that it is not a level for %s", f.Level, games.Title(game))
	}
	return arcadegame.Campaign{Game: game, Levels: []*rules.Level{level}}, warnings, err
}

type snakeFlags struct {
	Levels levelFlags `embed:""`
	Speed  *int       `placeholder:"1-10" help:"Classic: the speed."`
	Growth *int       `placeholder:"2|4|6|8|10" help:"Classic: how much an apple adds."`
	Apples *string    `placeholder:"0-870" help:"Classic: how many apples. Anything else becomes 10."`
	Rivals *int       `placeholder:"0-3" help:"Classic: computer snakes to keep clear of."`
	Wide   *bool      `negatable:"" help:"Classic: the snake widens as it eats."`
	Wrap   bool       `help:"Endless: the edges wrap, in place of walls."`
	Date   *match.Day `placeholder:"YYYY-MM-DD" help:"Daily: another day's board, as practice."`
	Party  partyFlags `embed:""`
}

func (f snakeFlags) entrants() []match.Entrant { return f.Levels.Players }

func (f snakeFlags) setup(s *settings.Settings, usual match.Player) (_ match.Setup, warnings []error, _ error) {
	mode, err := f.Levels.mode(
		modeFlag{"--speed", f.Speed != nil, match.Classic}, modeFlag{"--growth", f.Growth != nil, match.Classic},
		modeFlag{"--apples", f.Apples != nil, match.Classic}, modeFlag{"--rivals", f.Rivals != nil, match.Classic},
		modeFlag{"--wide", f.Wide != nil, match.Classic},
		modeFlag{"--wrap", f.Wrap, match.Endless}, modeFlag{"--date", f.Date != nil, match.Daily},
		modeFlag{"--arena", f.Party.Arena != "", match.Party}, modeFlag{"--rounds", f.Party.Rounds != nil, match.Party},
		modeFlag{"--teams", f.Party.Teams, match.Party}, modeFlag{"--pickups", f.Party.Pickups != nil, match.Party},
	)
	setup := match.Setup{Players: f.Levels.players(usual)}
	switch {
	case err != nil:
	case mode == match.Classic:
		return f.classic(s, setup.Players)
	case mode == match.Arcade:
		setup.Options, warnings, err = f.Levels.campaign(snakegame.ID)
	case mode == match.Endless:
		setup.Options = arcadegame.Endless{Wrap: f.Wrap}
	case mode == match.Daily:
		day := match.Today()
		override(&day, f.Date)
		setup.Options, setup.Practice = arcadegame.Daily{Day: day}, day != match.Today()
	default:
		setup.Players = f.Levels.players(usual, match.Computer)
		setup.Options, err = f.Party.options(s, len(setup.Players))
	}
	return setup, warnings, err
}

func (f snakeFlags) classic(s *settings.Settings, players []match.Player) (_ match.Setup, warnings []error, err error) {
	override(&s.Speed, f.Speed)
	override(&s.Growth, f.Growth)
	override(&s.Rivals, f.Rivals)
	override(&s.Wide, f.Wide)
	if f.Apples != nil {
		if s.Apples, err = settings.AppleCount(*f.Apples); err != nil {
			warnings = append(warnings, err)
		}
	}
	return s.ClassicSnake(players), warnings, nil
}

type spampedeFlags struct {
	Levels levelFlags `embed:""`
}

var _ gameFlags = spampedeFlags{}

func (f spampedeFlags) entrants() []match.Entrant { return f.Levels.Players }

func (f spampedeFlags) setup(_ *settings.Settings, usual match.Player) (_ match.Setup, warnings []error, _ error) {
	mode, err := f.Levels.mode()
	setup := match.Setup{Options: spampedegame.Classic{}, Players: f.Levels.players(usual)}
	switch {
	case err != nil || mode == match.Classic:
	case mode == match.Arcade:
		setup.Options, warnings, err = f.Levels.campaign(spampedegame.ID)
	default:
		err = usagef("Spampede has no %s mode", mode)
	}
	return setup, warnings, err
}
