package dotsnet

import (
	"errors"

	"snakepit/internal/match"
	"snakepit/rules/dots"
)

const (
	hostSeat = iota
	guestSeat
	seats
)

// Table is a whole game. The host has seat 0 and the guest seat 1.
type Table struct {
	Board dots.Board
	Names [seats]string
	First int // the seat that moves first; it alternates with each restart
	Round int // counts the restarts
	Moves []dots.Line
}

// restarted is the table at the start of the next round.
func (t Table) restarted() Table {
	return Table{Board: t.Board, Names: t.Names, First: 1 - t.First, Round: t.Round + 1}
}

// replay checks a table by playing it from the start.
func (t Table) replay() (*dots.Game, error) {
	game, err := dots.New(dots.Options{Board: t.Board, Seats: seats, First: t.First})
	if err != nil {
		return nil, err
	}
	for _, line := range t.Moves {
		if objection(game, game.Turn(), line) != "" {
			return nil, errors.New("a move is against the rules")
		}
		_ = game.Apply(dots.Draw(line)) // there was no objection
	}
	return game, nil
}

// objection says why a seat may not draw a line, or is empty if it may.
func objection(game *dots.Game, seat int, line dots.Line) string {
	switch {
	case game == nil:
		return sayNotStarted
	case game.Standing().Over():
		return sayOver
	case game.Turn() != seat:
		return sayOutOfTurn
	case line < 0 || line >= game.Board().Lines(): // as a Command, it could wrap round or mean Undo
		return sayOffBoard
	case game.DrawnBy(line) != dots.Nobody:
		return sayDrawn
	}
	return ""
}

func seatName(name string, seat int) string {
	name = match.CleanName(name)
	if name != "" {
		return name
	}
	return [seats]string{"Player 1", "Player 2"}[seat]
}
