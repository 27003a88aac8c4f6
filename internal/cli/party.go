package cli

import (
	"strconv"

	"snakepit/internal/games/partygame"
	"snakepit/internal/settings"
	"snakepit/levels"
	"snakepit/rules"
)

type partyFlags struct {
	Arena   string `placeholder:"N|FILE" help:"Party: play every round in one arena, built in or a level with enough heads."`
	Rounds  *int   `placeholder:"1-9" help:"Party: the rounds that win the match. The default is 3."`
	Teams   bool   `help:"Party: the first half of the players against the rest."`
	Pickups *bool  `negatable:"" help:"Party: shields, ghosts and scissors, which are on by default."`
}

func (f partyFlags) options(s *settings.Settings, seats int) (partygame.Options, error) {
	o := partygame.Usual()
	rounds, pickups := s.PartyRounds, s.PartyPickups
	override(&rounds, f.Rounds)
	override(&pickups, f.Pickups)
	o.Rounds, o.NoPickups = rounds, !pickups
	for seat := 0; f.Teams && seat < seats; seat++ {
		o.Teams = append(o.Teams, 2*seat/seats)
	}
	switch number, err := strconv.Atoi(f.Arena); {
	case f.Arena == "":
	case err != nil:
		arena, err := levels.Load(f.Arena)
		o.Arenas = []*rules.Level{arena}
		return o, err
	case number < 1 || number > len(o.Arenas):
		return o, usagef("--arena must be 1 to %d, or a file, not %d", len(o.Arenas), number)
	default:
		o.Arenas = o.Arenas[number-1 : number]
	}
	return o, nil
}
