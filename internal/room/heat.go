package room

import (
	"encoding/json"
	"errors"
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules/party"
)

// maxHeats is a full room divided into heats, rounded up, and one more: a final has a heat
// to itself, and players who share a machine cannot be split up.
const maxHeats = MaxPlayers/party.PitSeats + 2

// Heat is one board of a round in the Pit.
type Heat struct {
	Match *match.Match
	Game  *party.Game
	// Seats has the player in each, or 0 for one of the host's computers.
	Seats []int
}

// dealtHeat is a heat as it travels.
type dealtHeat struct {
	Setup json.RawMessage `json:"setup"` // a replay with no commands
	Seats []int           `json:"seats"`
}

func newPitRound(deal int, dealt []dealtHeat) (*Round, error) {
	if len(dealt) > maxHeats {
		return nil, Junk
	}
	round := &Round{deal: deal}
	for _, d := range dealt {
		r, err := replay.Decode(d.Setup)
		if err != nil {
			return nil, err
		}
		m, err := match.New(r.Setup)
		if err != nil {
			return nil, err
		}
		game, isParty := m.Game.(*party.Game)
		if !isParty || !game.Options().Pit || game.Options().Rounds != 1 || len(d.Seats) != len(game.Snakes()) {
			return nil, errors.New("a heat is one round of a Pit")
		}
		round.Heats = append(round.Heats, &Heat{m, game, d.Seats})
	}
	round.Setup = round.Heats[0].Match.Setup
	return round, nil
}

// SeatOf finds a player's heat and seat. The heat is nil if they are in none.
func (r *Round) SeatOf(id int) (*Heat, int) {
	for _, heat := range r.Heats {
		if seat := slices.Index(heat.Seats, id); seat >= 0 && id > 0 {
			return heat, seat
		}
	}
	return nil, 0
}

// Over reports whether the heat has ended.
func (h *Heat) Over() bool { return h.Game.Phase() == party.Over }

// sums has a digest of each heat's state.
func (r *Round) sums() (sums []uint32) {
	for _, heat := range r.Heats {
		sums = append(sums, uint32(heat.Game.Digest()))
	}
	return sums
}
