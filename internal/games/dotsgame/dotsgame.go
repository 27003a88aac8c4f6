// Package dotsgame is Dots. Its computers, lessons, commands and network protocol are in the folders below.
package dotsgame

import (
	"slices"

	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/match"
	"snakepit/rules/dots"
)

// ID names Dots.
const ID match.GameID = "dots"

// Kinds declares the one way to play.
func Kinds() []match.Traits {
	return []match.Traits{{Kind: Options{}.Kind(), Read: match.ReadOptions(Options{}), Archived: true}}
}

// Options is the options of Dots.
type Options struct {
	Rows  int `json:"rows,omitempty"`
	Cols  int `json:"cols,omitempty"`
	First int `json:"first,omitempty"` // the seat that moves first
}

// On is the options for a board.
func On(board dots.Board, first int) Options { return Options{board.Rows, board.Cols, first} }

// Kind names the rules.
func (Options) Kind() match.Kind {
	return match.Kind{Game: ID, Mode: match.Classic, Edition: match.FirstEdition}
}

// Table is the game's only one.
func (o Options) Table() match.Table { return match.Table{Kind: o.Kind()} }

// Rotated gives the first move to the next seat.
func (o Options) Rotated(seats int) match.Options {
	o.First = (o.First + 1) % seats
	return o
}

// Start makes the rules.
func (o Options) Start(setup *match.Setup) (match.Rules, error) {
	game, err := dots.New(dots.Options{Board: dots.Board{Rows: o.Rows, Cols: o.Cols}, Seats: len(setup.Players), First: o.First})
	return adapter{game, setup}, err
}

// LevelOf is how well a computer plays.
func LevelOf(player match.Player) dotsbot.Level {
	switch player {
	case match.Easy:
		return dotsbot.Easy
	case match.Medium:
		return dotsbot.Medium
	case match.Hard:
		return dotsbot.Hard
	}
	return dotsbot.Expert
}

// PersonsLastLine is the place in a game's history of the last line that a person drew, or -1.
func PersonsLastLine(game *dots.Game, players []match.Player) int {
	for i, line := range slices.Backward(game.History()) {
		if players[game.DrawnBy(line)] == match.Human {
			return i
		}
	}
	return -1
}
