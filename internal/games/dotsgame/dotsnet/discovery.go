package dotsnet

import (
	"context"
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/network"
	"snakepit/rules/dots"
)

// service is the game's DNS-SD type.
const service = "_snakepit-dots._tcp"

// Found is a game with an open seat.
type Found struct {
	Name, Address string
	Board         dots.Board
}

// Browse looks for games until ctx ends, as network.Browse does.
func Browse(ctx context.Context, notify func([]Found, error)) {
	network.Browse(ctx, service, readFields, notify)
}

// readFields keeps a game of another version, since joining it tells the player what is wrong.
func readFields(address string, fields map[string]string) (Found, bool) {
	rows, _ := strconv.Atoi(fields["rows"])
	cols, _ := strconv.Atoi(fields["cols"])
	board := dots.Board{Rows: rows, Cols: cols}
	return Found{Name: seatName(fields["name"], hostSeat), Address: address, Board: board}, board.Check() == nil
}

func (t Table) fields() []network.Field {
	name := network.Field{Key: "name", Value: t.Names[hostSeat]}
	for n := match.MaxName; !name.Fits(); n-- {
		name.Value = match.FirstCharacters(name.Value, n)
	}
	return []network.Field{
		{Key: "v", Value: strconv.Itoa(version)},
		name,
		{Key: "rows", Value: strconv.Itoa(t.Board.Rows)},
		{Key: "cols", Value: strconv.Itoa(t.Board.Cols)},
	}
}
