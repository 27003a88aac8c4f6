package dotsview

import (
	"testing"

	"snakepit/rules"
	"snakepit/rules/dots"
)

func TestTheCursorReachesEveryLine(t *testing.T) {
	for _, board := range []dots.Board{{Rows: 1, Cols: 1}, {Rows: 1, Cols: 4}, {Rows: 3, Cols: 1}, {Rows: 8, Cols: 8}} {
		for start := range board.Lines() {
			seen, queue := map[dots.Line]bool{start: true}, []dots.Line{start}
			for ; len(queue) > 0; queue = queue[1:] {
				for d := range rules.DirCount {
					if next := stepCursor(board, queue[0], d); !seen[next] {
						seen[next], queue = true, append(queue, next)
					}
				}
			}
			if len(seen) != int(board.Lines()) {
				t.Fatalf("on %v, %s leads to only %d lines", board, board.Name(start), len(seen))
			}
		}
	}
}
