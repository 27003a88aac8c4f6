package dotsgame

import (
	"context"
	"fmt"
	"slices"

	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/dots"
)

// adapter makes a game of package dots a match.Rules.
type adapter struct {
	game  *dots.Game
	setup *match.Setup
}

func (a adapter) Apply(c match.Command) error {
	err := a.game.Apply(dots.Command(c))
	if dots.Command(c) == dots.Undo && err == nil {
		a.setup.Practice = true // here, so that editing a replay's header cannot hide it
	}
	return err
}

func (a adapter) Fill(r *match.Result) {
	leaders := a.game.Leaders()
	for seat := range r.Seats {
		result := &r.Seats[seat]
		result.Score = a.game.Score(seat)
		switch {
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

func (a adapter) Detail() string {
	board, players := a.game.Board(), a.setup.Players
	if len(players) > 2 {
		return fmt.Sprintf("%dx%d, %d players", board.Rows, board.Cols, len(players))
	}
	return fmt.Sprintf("%dx%d against %s", board.Rows, board.Cols, players[1])
}

func (a adapter) Game() match.Game  { return a.game }
func (a adapter) Mover() int        { return a.game.Turn() }
func (a adapter) Ranks() bool       { return a.game.Standing().Over() }
func (adapter) AtCheckpoint() bool  { return true }
func (a adapter) WorthSaving() bool { return PersonsLastLine(a.game, a.setup.Players) >= 0 }

func (a adapter) Computer(_ int, player match.Player) match.Bot {
	return func(ctx context.Context, commands []match.Command) ([]match.Command, error) {
		line, err := dotsbot.Move(ctx, a.game, LevelOf(player), a.setup.Seed)
		return append(commands, match.Command(dots.Draw(line))), err
	}
}

func (a adapter) Moves(int) (moves []string) {
	for line := range a.game.Board().Lines() {
		if a.game.DrawnBy(line) == dots.Nobody {
			moves = append(moves, a.game.Board().Name(line))
		}
	}
	return moves
}

func (a adapter) Obey(commands []match.Command, _ int, words []string) ([]match.Command, bool) {
	line, err := a.game.Board().Parse(words[0])
	return append(commands, match.Command(dots.Draw(line))), err == nil && len(words) == 1
}

// state is the board as a program is told it.
type state struct {
	Rows  int      `json:"rows"`
	Cols  int      `json:"cols"`
	Lines []string `json:"lines"` // in the order drawn
	Boxes [][]int  `json:"boxes"` // each one's owner, or -1
}

func (a adapter) State() any {
	board := a.game.Board()
	s := state{Rows: board.Rows, Cols: board.Cols, Lines: []string{}, Boxes: make([][]int, board.Rows)}
	for _, line := range a.game.History() {
		s.Lines = append(s.Lines, board.Name(line))
	}
	for box := range board.Boxes() {
		row := int(box) / board.Cols
		s.Boxes[row] = append(s.Boxes[row], a.game.Owner(box))
	}
	return s
}
