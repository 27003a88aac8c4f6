package partyview

import (
	"slices"
	"strings"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// player is how a seat is shown.
type player struct {
	name string
	got  string // "You got NAME!", worded beforehand so that play need not allocate
	side string // their team, or their own name if all play alone
	skin art.Skin
	team int
	// A match of teams gives each a letter and a colour, in which its snakes are outlined.
	badge     string
	teamColor gfx.Color
}

// cast is the players of a match, by seat.
type cast []player

func castOf(st *ui.Stage, setup match.Setup, teams []int) cast {
	outfits := setup.Options.(partygame.Options).Outfits
	hasTeams := len(slices.Compact(slices.Sorted(slices.Values(teams)))) < len(teams)
	players := make(cast, len(teams))
	for seat, team := range teams {
		outfit := art.NthOutfit(seat)
		if seat < len(outfits) {
			outfit = art.Outfit(outfits[seat])
		}
		name := nameOf(st, setup, seat)
		// Translators: the player has just knocked out the snake named.
		players[seat] = player{name: name, side: name, got: st.F("You got %s!", name), skin: st.Art.Wear(outfit), team: team}
		if hasTeams {
			colors := [...]gfx.Color{0xff4d90ff, 0xffff3b30, 0xffffe000, 0xff30d060}
			players[seat].badge, players[seat].teamColor = string(rune('A'+team)), colors[team%len(colors)]
			// Translators: %s is a letter.
			players[seat].side = st.F("Team %s", players[seat].badge)
		}
	}
	return players
}

func nameOf(st *ui.Stage, setup match.Setup, seat int) string {
	player := setup.Players[seat]
	switch {
	case seat < len(setup.Names) && setup.Names[seat] != "":
		return setup.Names[seat]
	case player == match.Program:
		return setup.Entrant(seat).Name()
	case player.IsComputer():
		return ComputerName(seat)
	}
	return seatLabel(st, seat)
}

func seatLabel(st *ui.Stage, seat int) string {
	// Translators: short for "Player 1". One letter and the number.
	return st.F("P%d", seat+1)
}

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
	return c[slices.IndexFunc(c, func(p player) bool { return p.team == team })].side
}
