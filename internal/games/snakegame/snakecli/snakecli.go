// Package snakecli is Snake Pit on the command line.
package snakecli

import (
	"snakepit/internal/cli/command"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/arcadegame/arcadecli"
	"snakepit/internal/games/partygame/partycli"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/settings"
)

// Flags choose a match.
type Flags struct {
	Levels arcadecli.Flags `embed:""`
	Speed  *int            `placeholder:"1-10" help:"Classic: the speed."`
	Growth *int            `placeholder:"2|4|6|8|10" help:"Classic: how much an apple adds."`
	Apples *string         `placeholder:"0-870" help:"Classic: how many apples. Anything else becomes 10."`
	Rivals *int            `placeholder:"0-3" help:"Classic: computer snakes to keep clear of."`
	Wide   *bool           `negatable:"" help:"Classic: the snake widens as it eats."`
	Wrap   bool            `help:"Endless: the edges wrap, in place of walls."`
	Date   *match.Day      `placeholder:"YYYY-MM-DD" help:"Daily: another day's board, as practice."`
	Party  partycli.Flags  `embed:""`
}

// About names the game.
func (Flags) About() command.About {
	return command.About{ID: snakegame.ID, Play: "Play Snake Pit.", Simulate: "Simulate Snake Pit.", Tournament: "Rank players at Snake Pit: by score, or in a Party by duels, or with --pit all on one board."}
}

// Entrants are those that --players names.
func (f Flags) Entrants() []match.Entrant { return command.Expand(f.Levels.Players) }

// Setup describes the match.
func (f Flags) Setup(s *settings.Settings, usual match.Player) (_ match.Setup, warnings []error, _ error) {
	mode, err := f.Levels.ChooseMode(
		arcadecli.For(match.Classic, "--speed", f.Speed != nil), arcadecli.For(match.Classic, "--growth", f.Growth != nil),
		arcadecli.For(match.Classic, "--apples", f.Apples != nil), arcadecli.For(match.Classic, "--rivals", f.Rivals != nil),
		arcadecli.For(match.Classic, "--wide", f.Wide != nil),
		arcadecli.For(match.Endless, "--wrap", f.Wrap), arcadecli.For(match.Daily, "--date", f.Date != nil),
		arcadecli.For(match.Party, "--arena", f.Party.Arena != ""), arcadecli.For(match.Party, "--rounds", f.Party.Rounds != nil),
		arcadecli.For(match.Party, "--teams", f.Party.Teams), arcadecli.For(match.Party, "--pickups", f.Party.Pickups != nil),
		arcadecli.For(match.Party, "--pit", f.Party.Pit),
	)
	setup := match.Setup{Players: f.Levels.Seats(usual)}
	switch {
	case err != nil:
	case mode == match.Classic:
		return f.classic(s, setup.Players)
	case mode == match.Arcade:
		setup.Options, warnings, err = f.Levels.Campaign(snakegame.ID)
	case mode == match.Endless:
		setup.Options = arcadegame.Endless{Wrap: f.Wrap}
	case mode == match.Daily:
		day := match.Today()
		command.Override(&day, f.Date)
		setup.Options, setup.Practice = arcadegame.Daily{Day: day}, day != match.Today()
	default:
		setup.Players = f.Levels.Seats(usual, match.Computer)
		setup.Options, err = f.Party.Options(s, len(setup.Players))
	}
	return setup, warnings, err
}

// ForTournament refuses teams.
func (f Flags) ForTournament() ([]string, error) {
	if f.Party.Teams {
		return nil, command.Usagef("a tournament is played one against one, so it has no --teams")
	}
	return nil, nil
}

// ForEntrants seats a duel, however many enter, or with --pit all of them.
func (f Flags) ForEntrants(count int) (_ command.GameFlags, together bool) {
	f.Levels.Players = nil
	if f.Party.Pit {
		f.Levels.Players = []command.Repeated{{Entrant: match.Entrant{Player: match.Computer}, Times: count}}
	}
	return f, f.Party.Pit
}

func (f Flags) classic(s *settings.Settings, players []match.Player) (_ match.Setup, warnings []error, err error) {
	command.Override(&s.Speed, f.Speed)
	command.Override(&s.Growth, f.Growth)
	command.Override(&s.Rivals, f.Rivals)
	command.Override(&s.Wide, f.Wide)
	if f.Apples != nil {
		s.Apples, err = settings.AppleCount(*f.Apples)
		if err != nil {
			warnings = append(warnings, err)
		}
	}
	return s.ClassicSnake(players), warnings, nil
}
