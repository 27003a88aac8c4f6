package partyview

import (
	"fmt"
	"slices"
	"strings"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
)

// player is how a seat is shown.
type player struct {
	name string
	got  string // is said to whoever kills them
	skin art.Skin
	team int
	// A match of teams gives each a letter and a colour, which its snakes wear round their own.
	badge     string
	teamColor gfx.Color
}

// cast is the players of a match, by seat.
type cast []player

func castOf(set *art.Set, setup match.Setup, teams []int) cast {
	outfits := setup.Options.(partygame.Options).Outfits
	hasTeams := len(slices.Compact(slices.Sorted(slices.Values(teams)))) < len(teams)
	players := make(cast, len(teams))
	for seat, team := range teams {
		outfit := art.NthOutfit(seat)
		if seat < len(outfits) {
			outfit = art.Outfit(outfits[seat])
		}
		name := nameOf(setup, seat)
		players[seat] = player{name: name, got: fmt.Sprintf("You got %s!", name), skin: set.Wear(outfit), team: team}
		if hasTeams {
			colors := [...]gfx.Color{0xff4d90ff, 0xffff3b30, 0xffffe000, 0xff30d060}
			players[seat].badge, players[seat].teamColor = string(rune('A'+team)), colors[team%len(colors)]
		}
	}
	return players
}

func nameOf(setup match.Setup, seat int) string {
	switch player := setup.Players[seat]; {
	case seat < len(setup.Names) && setup.Names[seat] != "":
		return setup.Names[seat]
	case player == match.Program:
		return setup.Entrant(seat).Name()
	case player.IsComputer():
		return ComputerName(seat)
	}
	return seatLabel(seat)
}

func seatLabel(seat int) string { return fmt.Sprintf("P%d", seat+1) }

// ComputerName is what a computer in a seat is called. No two of sixteen begin alike.
func ComputerName(seat int) string {
	names := [...]string{"Ace", "Boa", "Coil", "Dot", "Eel", "Fang", "Gus", "Hiss", "Ivy", "Jinx", "Kiwi", "Loop", "Moss", "Nib", "Olly", "Zig"}
	return names[seat%len(names)]
}

// lineUp names a side by its players, unless they are too many.
func (c cast) lineUp(team int) string {
	var names []string
	for _, p := range c {
		if p.team == team {
			names = append(names, p.name)
		}
	}
	if len(names) >= party.MaxSeats {
		return c.sideName(team)
	}
	return strings.Join(names, "+")
}

// sideName is a team's name, or its player's if all play alone.
func (c cast) sideName(team int) string {
	first := c[slices.IndexFunc(c, func(p player) bool { return p.team == team })]
	if first.badge == "" {
		return first.name
	}
	return fmt.Sprintf("Team %s", first.badge)
}
