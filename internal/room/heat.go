package room

import (
	"encoding/json"
	"errors"
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/party"
)

// The most heats in a round: the room in sixteens, and one more for a final or an awkward share.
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

// order is a player's command, and the beat before which it is meant to count.
type order struct {
	beat    int
	command match.Command
	turns   bool // or else it is the dash
	dir     rules.Dir
	held    bool
}

// readOrder reports false for a command that is not the seat's own.
func readOrder(seat, beat, command int) (order, bool) {
	for d := range rules.DirCount {
		if command == int(party.Turn(seat, d)) {
			return order{beat: beat, command: match.Command(command), turns: true, dir: d}, true
		}
	}
	held := command == int(party.Dash(seat, true))
	return order{beat: beat, command: match.Command(command), held: held}, held || command == int(party.Dash(seat, false))
}

// dueOrders counts those at the head of a queue that go before a beat. A late one goes at once, and a
// step takes one turn, as in play alone. The host and a guest's guess at the future both go by this.
func dueOrders(queue []order, beat int, steps bool) int {
	for i, o := range queue {
		if o.beat > beat || (o.turns && !steps) {
			return i
		}
		steps = steps && !o.turns
	}
	return len(queue)
}
