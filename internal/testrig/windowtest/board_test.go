//go:build linux

package windowtest

import (
	"fmt"
	"strings"
	"testing"

	"snakepit/internal/testrig/xrig"
)

func TestClassicBoardAtScaleOne(t *testing.T) {
	for theme, wall := range map[string]xrig.Color{"arcade": yellow, "blue": blue} {
		t.Run(theme, func(t *testing.T) {
			g := newGame(t)
			g.wall = wall
			g.launch("--scale=1", "--theme", theme)
			g.see(hasSize(canvasWidth, canvasHeight), picture.hasFrame, hasApples(10))
		})
	}
}

func TestMostApplesFillEveryRowButTheSnakes(t *testing.T) {
	g := newGame(t)
	g.launch("--scale=1", "--apples=870")
	g.see(hasApples(29 * boardCells))
}

// hasApples checks for a new snake alone on its row, and so many apples on the others.
func hasApples(want int) func(picture) error {
	return func(p picture) error {
		var rows [boardCells]string
		for row := range rows {
			for col := range boardCells {
				rows[row] += p.readCell(row, col)
			}
		}
		board := strings.Join(rows[:], "\n")
		apples, empty := strings.Count(board, "o"), strings.Count(board, ".")
		if strings.Trim(rows[startRow], ".") != "##@" || apples != want || empty != boardCells*boardCells-want-3 {
			return fmt.Errorf("want a snake of 3 on row %d and %d apples, but the board shows\n%s", startRow, want, board)
		}
		return nil
	}
}

// readCell names what a cell shows. Any colour that is not pure makes it a "?".
func (p picture) readCell(row, col int) string {
	cell := p.cell(row, col)
	counts, all := p.screen.Count(cell), cell.Dx()*cell.Dy()
	switch {
	case counts[black] == all:
		return "."
	case counts[green] == all:
		return "#"
	case counts[green]+counts[black] == all && counts[green] > all*9/10: // but for the eyes
		return "@"
	case counts[red]+counts[black] == all && counts[red] > all/2 && p.screen.At(cell.Min) == black: // round
		return "o"
	}
	return "?"
}
