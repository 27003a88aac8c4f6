package dots_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"snakepit/rules"
	"snakepit/rules/dots"
)

// start makes a game on one row of boxes, and draws the named lines.
func start(t *testing.T, cols, seats int, names string) *dots.Game {
	t.Helper()
	game, err := dots.New(dots.Options{Board: dots.Board{Rows: 1, Cols: cols}, Seats: seats})
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(names) {
		line, err := game.Board().Parse(name)
		if err = errors.Join(err, game.Apply(dots.Draw(line))); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return game
}

// picture draws the board, with A for the first seat's boxes, B for the second's, and so on.
func picture(game *dots.Game) string {
	board := game.Board()
	rows := make([][]byte, 2*board.Rows+1)
	for r := range rows {
		rows[r] = []byte(strings.Repeat([]string{"+ ", "  "}[r%2], board.Cols+1))
		rows[r][len(rows[r])-1] = '\n'
	}
	for _, line := range game.History() {
		if dot, vertical := board.Place(line); vertical {
			rows[2*dot.Row+1][2*dot.Col] = '|'
		} else {
			rows[2*dot.Row][2*dot.Col+1] = '-'
		}
	}
	for box := range board.Boxes() {
		rows[2*(int(box)/board.Cols)+1][2*(int(box)%board.Cols)+1] = ".ABCD"[game.Owner(box)+1]
	}
	return string(slices.Concat(rows...))
}

func expect(t *testing.T, game *dots.Game, turn int, rows ...string) {
	t.Helper()
	want := strings.Join(rows, "\n") + "\n"
	if got := picture(game); got != want || game.Turn() != turn {
		t.Errorf("got seat %d to move in\n%swant seat %d in\n%s", game.Turn(), got, turn, want)
	}
}

const aroundTwoBoxes = "h0,0 h0,1 h1,0 h1,1 v0,0 v0,2 "

func TestDoubleBoxScoresTwoAndKeepsTheTurn(t *testing.T) {
	game := start(t, 3, 2, aroundTwoBoxes+"v0,1")
	expect(t, game, 0,
		"+-+-+ +",
		"|A|A|. ",
		"+-+-+ +")
	if game.Score(0) != 2 || game.Standing().Over() {
		t.Errorf("got %+v", game.Standing())
	}
}

func TestTie(t *testing.T) {
	game := start(t, 2, 2, "h0,0 h1,0 v0,0 h0,1 v0,1 h1,1 v0,2")
	expect(t, game, 1,
		"+-+-+",
		"|A|B|",
		"+-+-+")
	if game.Standing().Outcome != rules.Tie || !slices.Equal(game.Leaders(), []int{0, 1}) {
		t.Errorf("got %+v, led by %v", game.Standing(), game.Leaders())
	}
	if err := game.Apply(dots.Draw(0)); !errors.Is(err, rules.ErrOver) {
		t.Errorf("a line after the end: got %v", err)
	}
}

func TestRefusedCommandsChangeNothing(t *testing.T) {
	game := start(t, 1, 2, "h0,0")
	for command, want := range map[dots.Command]string{dots.Draw(0): "that line is drawn already", dots.Draw(4): rules.ErrBadCommand.Error()} {
		if err := game.Apply(command); err == nil || err.Error() != want {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	expect(t, game, 1,
		"+-+",
		" . ",
		"+ +")
}

func TestUndoReturnsBoxesAndTurn(t *testing.T) {
	game := start(t, 3, 4, aroundTwoBoxes+"v0,1 h0,2")
	expect(t, game, 3,
		"+-+-+-+",
		"|C|C|. ",
		"+-+-+ +")
	if err := errors.Join(game.Apply(dots.Undo), game.Apply(dots.Undo)); err != nil || game.Score(2) != 0 {
		t.Errorf("got %v and a score of %d", err, game.Score(2))
	}
	expect(t, game, 2,
		"+-+-+ +",
		"|. .|. ",
		"+-+-+ +")
	if err := start(t, 1, 2, "").Apply(dots.Undo); !errors.Is(err, rules.ErrBadCommand) {
		t.Errorf("undo on an empty board: got %v", err)
	}
}

func TestNames(t *testing.T) {
	board := dots.Board{Rows: 2, Cols: 3}
	for line := range board.Lines() {
		if got, err := board.Parse(board.Name(line)); err != nil || got != line {
			t.Errorf("%s: got %d, %v; want %d", board.Name(line), got, err, line)
		}
	}
	for _, name := range []string{"", "h", "h1", "x0,0", "é0,0", "h-1,0", "h0,3", "h3,0", "v2,0", "v0,4", "h0,0,0"} {
		if _, err := board.Parse(name); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}
