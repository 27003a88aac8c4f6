package room

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/party"
)

// order is a player's command, and the beat before which it is meant to count.
type order struct {
	beat    int
	command match.Command
	turns   bool      // or else it is the dash
	dir     rules.Dir // of a turn
	held    bool      // whether the dash is pressed or released
}

// readOrder reports false for a command that is not the seat's own.
func readOrder(seat, beat, command int) (order, bool) {
	for d := range rules.DirCount {
		if command == int(party.Turn(seat, d)) {
			return order{beat: beat, command: match.Command(command), turns: true, dir: d}, true
		}
	}
	pressed := command == int(party.Dash(seat, true))
	released := command == int(party.Dash(seat, false))
	return order{beat: beat, command: match.Command(command), held: pressed}, pressed || released
}

// dueOrders counts the orders at the head of a queue that are to be given before a beat. A late one is given
// at once. mayTurn is whether the snake steps on this beat: it then takes one turn, as in play alone.
// The host and a guest's guess both use this, so that they agree.
func dueOrders(queue []order, beat int, mayTurn bool) int {
	for i, o := range queue {
		if o.beat > beat || (o.turns && !mayTurn) {
			return i
		}
		if o.turns {
			mayTurn = false
		}
	}
	return len(queue)
}
