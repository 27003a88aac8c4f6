// Package partycli has Party's flags.
package partycli

import (
	"strconv"

	"snakepit/internal/cli/command"
	"snakepit/internal/games/partygame"
	"snakepit/internal/settings"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/party"
)

// Flags choose a Party.
type Flags struct {
	Pit     bool   `help:"Party: play the Pit, in which the dead come back and points win. More than four players always do."`
	Arena   string `placeholder:"N|FILE" help:"Party: play every round in one arena, built in or a level with enough heads."`
	Rounds  *int   `placeholder:"1-9" help:"Party: the rounds that win the match, or that a Pit plays. The default is 3."`
	Teams   bool   `help:"Party: the first half of the players against the rest."`
	Pickups *bool  `negatable:"" help:"Party: shields, ghosts and scissors, which are on by default."`
}

// Options puts the flags over the settings.
func (f Flags) Options(s *settings.Settings, seats int) (partygame.Options, error) {
	o := partygame.Usual()
	if f.Pit || seats > party.MaxSeats {
		o = partygame.Pit(seats, 0)
	}
	o.Rounds = s.PartyRounds
	command.Override(&o.Rounds, f.Rounds)
	pickups := s.PartyPickups
	command.Override(&pickups, f.Pickups)
	o.NoPickups = !pickups
	if f.Teams {
		for seat := range seats {
			o.Teams = append(o.Teams, 2*seat/seats)
		}
	}
	builtin := partygame.Arenas()
	if o.Pit {
		builtin = partygame.PitArenas()
	}
	number, err := strconv.Atoi(f.Arena)
	switch {
	case f.Arena == "":
	case err != nil:
		arena, err := levels.Load(f.Arena)
		o.Arenas = []*rules.Level{arena}
		return o, err
	case number < 1 || number > len(builtin):
		return o, command.Usagef("--arena must be 1 to %d, or a file, not %d", len(builtin), number)
	default:
		o.Arenas = builtin[number-1 : number]
	}
	return o, nil
}
