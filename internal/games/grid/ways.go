package grid

import (
	"slices"

	"snakepit/rules"
)

// OpenWays counts the cells beside a seat's head that hold neither a wall nor a snake.
func (s State) OpenWays(seat int) (ways int) {
	body := s.Snakes[seat].Body
	if len(body) == 0 {
		return 0
	}
	for _, step := range []Place{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		row, col := body[0][0]+step[0], body[0][1]+step[1]
		if row < 0 || row >= len(s.Map) || col < 0 || col >= len(s.Map[row]) || rules.Tile(s.Map[row][col]) == rules.Wall {
			continue
		}
		covers := func(snake Snake) bool { return slices.Contains(snake.Body, Place{row, col}) }
		if !slices.ContainsFunc(s.Snakes, covers) {
			ways++
		}
	}
	return ways
}
