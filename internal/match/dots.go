package match

import (
	"fmt"
	"slices"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// DotsOptions is the options of Dots.
type DotsOptions struct {
	dots.Board
	First int // the seat that moves first
}

// Kind names the rules.
func (DotsOptions) Kind() Kind { return Kind{Dots, Classic, FirstEdition} }

// Table is the game's only one.
func (o DotsOptions) Table() Table { return Table{Kind: o.Kind()} }

func (o DotsOptions) start(m *Match) error {
	game, err := dots.New(dots.Options{Board: o.Board, Seats: len(m.Setup.Players), First: o.First})
	m.Game, m.Mover, m.rules = game, game.Turn, dotsRules{game, &m.Setup}
	return err
}

// dotsRules speaks for package dots.
type dotsRules struct {
	game  *dots.Game
	setup *Setup
}

func (d dotsRules) apply(c Command) error {
	err := d.game.Apply(dots.Command(c))
	// Noted here, so that editing a replay's header cannot hide it.
	d.setup.Practice = d.setup.Practice || (dots.Command(c) == dots.Undo && err == nil)
	return err
}

func (d dotsRules) fill(r *Result) {
	leaders := d.game.Leaders()
	for seat := range r.Seats {
		result := &r.Seats[seat]
		switch result.Score = d.game.Score(seat); {
		case !r.Over():
		case !slices.Contains(leaders, seat):
			result.Outcome = rules.Lose
		case len(leaders) == 1:
			result.Outcome = rules.Win
		default:
			result.Outcome = rules.Tie
		}
	}
}

func (d dotsRules) detail() string {
	board, players := d.game.Board(), d.setup.Players
	if len(players) > 2 {
		return fmt.Sprintf("%dx%d, %d players", board.Rows, board.Cols, len(players))
	}
	return fmt.Sprintf("%dx%d against %s", board.Rows, board.Cols, players[1])
}

func (d dotsRules) ranks() bool { return d.game.Standing().Over() }
