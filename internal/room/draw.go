package room

import (
	"cmp"
	"slices"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/party"
)

// UsualFill is how many snakes make a Pit lively. Computers make up a heat that has fewer.
const UsualFill = 6

// drawHeats shares out those who are in the round. In the last, the finalists have the first heat to themselves.
func (h *Host) drawHeats() (heats [][]int) {
	s := &h.State
	if s.Round == s.Rounds {
		h.chooseFinalists()
	}
	var finalists, others [][]int // groups of players who share a machine, and so must share a heat
	for _, row := range s.Standings() {
		if !row.InRound {
			continue
		}
		groups := &finalists
		if row.OutAfter > 0 {
			groups = &others
		}
		sharesWith := func(group []int) bool { return h.machineOf(group[0]) == h.machineOf(row.ID) }
		// The door limits a machine's new players, but not those who come back, so the size is checked again here.
		hasRoom := func(group []int) bool { return sharesWith(group) && len(group) < MaxAtOneMachine }
		at := slices.IndexFunc(*groups, hasRoom)
		switch {
		case at >= 0:
			(*groups)[at] = append((*groups)[at], row.ID)
		case row.OutAfter > 0 && slices.ContainsFunc(finalists, sharesWith): // one screen cannot show two heats
			s.Player(row.ID).InRound = false
		default:
			*groups = append(*groups, []int{row.ID})
		}
	}
	return append(shareOut(finalists), shareOut(others)...)
}

func (h *Host) machineOf(id int) int { return cmp.Or(h.State.Player(id).With, id) }

// shareOut makes as few heats as will do, alike in size. Groups come best first, so the strong are spread.
func shareOut(groups [][]int) [][]int {
	players := len(slices.Concat(groups...))
	heats := make([][]int, (players+party.PitSeats-1)/party.PitSeats)
	slices.SortStableFunc(groups, func(a, b []int) int { return cmp.Compare(len(b), len(a)) })
	for _, group := range groups {
		least := 0
		for i := range heats {
			if len(heats[i]) < len(heats[least]) {
				least = i
			}
		}
		if len(heats[least])+len(group) > party.PitSeats {
			least = len(heats)
			heats = append(heats, nil)
		}
		heats[least] = append(heats[least], group...)
	}
	return heats
}

// chooseFinalists keeps the best sixteen who are there. The rest play the last round for fun.
func (h *Host) chooseFinalists() {
	s, seats := &h.State, 0
	if s.Present() <= party.PitSeats {
		return
	}
	for _, row := range s.Standings() {
		if !row.Away && row.OutAfter == 0 && seats < party.PitSeats {
			seats++
		} else {
			s.Player(row.ID).OutAfter = cmp.Or(row.OutAfter, max(s.Rounds-1, 1))
		}
	}
}

// dealPit makes the heats of a round of the Pit, and fills small ones with computers.
func (h *Host) dealPit() (dealt []dealtHeat) {
	heats := h.drawHeats()
	if len(heats) == 0 { // everyone has gone
		heats = [][]int{nil}
	}
	largest := 0
	for i := range heats {
		computers := max(max(h.Plan.Fill, party.MinSeats)-len(heats[i]), 0)
		heats[i] = append(heats[i], make([]int, computers)...)
		largest = max(largest, len(heats[i]))
	}
	for _, seats := range heats {
		setup := match.Setup{Options: h.pitOptions(len(seats), largest), Seed: match.RandomSeed(), Practice: true}
		for _, id := range seats {
			player, name := match.Medium, ""
			if p := h.State.Player(id); p != nil {
				player, name = match.Human, p.Name
			}
			setup.Players = append(setup.Players, player)
			setup.Names = append(setup.Names, name)
		}
		stored, _ := (&replay.Replay{Setup: setup}).Encode() // one arena is far below the limit
		dealt = append(dealt, dealtHeat{stored, seats})
	}
	return dealt
}

// pitOptions picks a heat's arena. All heats run on one clock, so their arenas must have the same pace.
// If any of the plan's own arenas can seat the largest heat, every heat gets the same one of those.
// Otherwise each gets a built-in arena of its size: those all have one pace.
func (h *Host) pitOptions(seats, largest int) partygame.Options {
	options := partygame.Pit(seats, 1)
	own := slices.DeleteFunc(slices.Clone(h.Plan.Arenas), func(arena *rules.Level) bool { return len(arena.Starts()) < largest })
	turn := h.State.Round - 1
	if len(own) > 0 {
		options.Arenas = own
	} else {
		turn += h.Events
	}
	options.Arenas = match.Levels{options.Arenas[turn%len(options.Arenas)]}
	return options
}
