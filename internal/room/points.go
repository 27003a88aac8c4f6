package room

import "slices"

// In a Cup, a player who scores earns a point for each player that they equal or beat,
// counting themselves. The first three places earn this bonus as well.
var podiumBonus = [...]int{5, 3, 1}

// awardCup gives points by place. Those who are out of a knockout play only for fun.
func (h *Host) awardCup(round []Standing) {
	s := &h.State
	for _, row := range round {
		p := s.Player(row.ID)
		p.Score, p.Place, p.Gained = row.Score, row.Rank, 0
	}
	stillIn := slices.DeleteFunc(slices.Clone(round), func(row Standing) bool { return row.OutAfter > 0 })
	for _, row := range stillIn {
		ahead := slices.IndexFunc(stillIn, func(other Standing) bool { return other.Rank == row.Rank })
		p := s.Player(row.ID)
		if row.Score > 0 {
			p.Gained = len(stillIn) - ahead
		}
		if row.Score > 0 && ahead < len(podiumBonus) {
			p.Gained += podiumBonus[ahead]
		}
		p.Points += p.Gained
		p.Evening += p.Gained
	}
	if s.Knockout && s.HasNextRound() {
		h.knockOut(stillIn)
	}
}

// knockOut drops the last fifth, and whoever missed the round. It spares those who tie with one who stays, and always leaves two.
func (h *Host) knockOut(stillIn []Standing) {
	staying := min(max(len(stillIn)*4/5, 2), len(stillIn))
	for i := range h.State.Players {
		p := &h.State.Players[i]
		missed := !p.InRound && p.Away
		if p.OutAfter == 0 && (missed || (p.InRound && p.Place > stillIn[staying-1].Rank)) {
			p.OutAfter = h.State.Round
		}
	}
}

// A final's points count this many times.
const finalWeight = 2

// awardPit adds the heats' own points. Those who missed the final play only for fun.
func (h *Host) awardPit(round []Standing) {
	s, weight := &h.State, 1
	if h.pit.isFinal {
		weight = finalWeight
	}
	for _, row := range round {
		p := s.Player(row.ID)
		p.Score, p.Place, p.Gained = row.Score, row.Rank, 0
		if p.OutAfter == 0 {
			p.Gained = weight * row.Score
		}
		p.Points += p.Gained
		p.Evening += p.Gained
	}
	if s.Round == s.Rounds-1 && !s.EndedEarly {
		h.chooseFinalists()
	}
}
