package room

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"snakepit/internal/match"
)

func (h *Host) newSeat(hello message) int {
	if len(h.State.Players) >= maxSeats { // at least half are away, so free the seat of the one with fewest points
		for _, last := range slices.Backward(h.State.EveningStandings()) {
			if last.Away {
				h.forget(last.ID)
				break
			}
		}
	}
	h.LastID++
	h.Tokens[newToken()] = h.LastID
	seat := Player{ID: h.LastID, Computer: hello.Computer, With: h.sharedSeat(h.LastID, hello)}
	if slices.ContainsFunc(h.State.Players, func(p Player) bool { return p.OutAfter > 0 }) {
		seat.OutAfter = 1 // or else whoever is knocked out could come back in under another name
	}
	h.State.Players = append(h.State.Players, seat)
	h.rename(h.LastID, hello.Name)
	return h.LastID
}

// sharedSeat is the seat whose machine a caller shares, or 0.
func (h *Host) sharedSeat(id int, hello message) int {
	if first := h.State.Player(h.Tokens[hello.With]); first != nil && first.With == 0 && first.ID != id {
		return first.ID
	}
	return 0
}

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Z, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}

// rename gives a seat a name, with a number if another has it.
func (h *Host) rename(id int, name string) {
	seat := h.State.Player(id)
	if seat == nil {
		return
	}
	if strings.TrimFunc(name, isInvisible) == "" {
		name = "Player"
	}
	isTaken := func(p Player) bool { return p.ID != id && strings.EqualFold(p.Name, seat.Name) }
	seat.Name, h.changed = name, true
	for n := 2; slices.ContainsFunc(h.State.Players, isTaken); n++ {
		seat.Name = fmt.Sprintf("%s %d", strings.TrimSpace(match.FirstCharacters(name, match.MaxName-3)), n)
	}
	h.grantByName(seat)
}

func (h *Host) sendAway(id int, why Reason) {
	for _, guest := range h.guests {
		if guest.id == id {
			h.drop(guest, why)
		}
	}
}

// remove sends a player away and deletes their seat. Their token stays, so that they are refused if they call again.
func (h *Host) remove(id int) {
	if h.State.Player(id) != nil {
		h.sendAway(id, Removed)
		h.State.Players = slices.DeleteFunc(h.State.Players, func(p Player) bool { return p.ID == id })
	}
}

// forget frees the seat of someone who has gone. They may come again as a newcomer.
func (h *Host) forget(id int) {
	h.remove(id)
	maps.DeleteFunc(h.Tokens, func(_ string, owner int) bool { return owner == id })
	delete(h.welcomes, id)
}
