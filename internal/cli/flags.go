package cli

import (
	"cmp"
	"fmt"
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/settings"
	"snakepit/levels"
	"snakepit/rules"
)

// levelFlags are the flags of the games that have levels.
type levelFlags struct {
	Mode    *match.Mode    `placeholder:"MODE" help:"classic (the default), arcade or, in Snake Pit, party."`
	Level   string         `placeholder:"N|FILE" help:"Start Arcade at level N, or play a level file."`
	Players []match.Player `placeholder:"A,B" help:"Who sits in each seat: human or computer. A party has two to four seats."`
}

func (f levelFlags) mode() (match.Mode, error) {
	switch {
	case f.Mode != nil && *f.Mode != match.Arcade && f.Level != "":
		return 0, usagef("--level is for Arcade, not for --mode %s", *f.Mode)
	case f.Mode != nil:
		return *f.Mode, nil
	case f.Level != "":
		return match.Arcade, nil
	}
	return match.Classic, nil
}

func (f levelFlags) players(usual ...match.Player) []match.Player {
	if len(f.Players) > 0 {
		return f.Players
	}
	return usual
}

// arcade finds the levels to play.
func (f levelFlags) arcade(game match.GameID) (match.Options, error) {
	if number, err := strconv.Atoi(cmp.Or(f.Level, "1")); err == nil {
		options, err := match.FirstArcadeFrom(game, number)
		if err != nil {
			return nil, usageError{err}
		}
		return options, nil
	}
	level, err := levels.Load(f.Level)
	if err != nil {
		return nil, err
	}
	if !level.Game.Includes(game.Audience()) {
		return nil, fmt.Errorf("%s: its header says that it is not a level for %s", f.Level, game.Title())
	}
	return match.FirstArcade{Game: game, Levels: []*rules.Level{level}}, nil
}

type snakeFlags struct {
	Levels levelFlags `embed:""`
	Speed  *int       `placeholder:"1-10" help:"Classic: the speed."`
	Growth *int       `placeholder:"2|4|6|8|10" help:"Classic: how much an apple adds."`
	Apples *string    `placeholder:"0-870" help:"Classic: how many apples. Anything else becomes 10."`
	Rivals *int       `placeholder:"0-3" help:"Classic: computer snakes to keep clear of."`
	Wide   *bool      `negatable:"" help:"Classic: the snake widens as it eats."`
}

func (f snakeFlags) setup(s *settings.Settings, usual match.Player) (_ match.Setup, warnings []error, _ error) {
	mode, err := f.Levels.mode()
	if err != nil {
		return match.Setup{}, nil, err
	}
	setup := match.Setup{Players: f.Levels.players(usual)}
	if mode != match.Classic {
		if f.Speed != nil || f.Growth != nil || f.Apples != nil || f.Rivals != nil || f.Wide != nil {
			return setup, nil, usagef("--speed, --growth, --apples, --rivals and --wide are for Classic, not for %s", mode)
		}
		if mode == match.Party {
			return match.Setup{Options: match.FirstParty{Levels: []*rules.Level{levels.PartyBoard()}}, Players: f.Levels.players(usual, match.Computer)}, nil, nil
		}
		setup.Options, err = f.Levels.arcade(match.Snake)
		return setup, nil, err
	}
	override(&s.Speed, f.Speed)
	override(&s.Growth, f.Growth)
	override(&s.Rivals, f.Rivals)
	override(&s.Wide, f.Wide)
	if f.Apples != nil {
		if s.Apples, err = settings.AppleCount(*f.Apples); err != nil {
			warnings = append(warnings, err)
		}
	}
	return s.ClassicSnake(setup.Players), warnings, nil
}

type spampedeFlags struct {
	Levels levelFlags `embed:""`
}

var _ gameFlags = spampedeFlags{}

func (f spampedeFlags) setup(_ *settings.Settings, usual match.Player) (match.Setup, []error, error) {
	mode, err := f.Levels.mode()
	setup := match.Setup{Options: match.SpampedeClassic{}, Players: f.Levels.players(usual)}
	switch {
	case err != nil || mode == match.Classic:
	case mode == match.Arcade:
		setup.Options, err = f.Levels.arcade(match.Spampede)
	default:
		err = usagef("Spampede has no %s mode", mode)
	}
	return setup, nil, err
}
