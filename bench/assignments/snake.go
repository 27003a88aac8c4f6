package main

import (
	"math"
	"slices"
)

// cell is a row and a column.
type cell [2]int

const (
	never        = math.MaxInt
	growthMargin = 10 // the most that one apple adds
)

// board knows when each cell will be free, as the tails move on.
type board struct {
	rows, cols int
	freeIn     []int
	food       []bool
}

func (b board) index(c cell) int { return c[0]*b.cols + c[1] }

// neighbours are up, down, left and right. A gap in the outer wall leads to the far side.
func (b board) neighbours(c cell) [4]cell {
	row, col := c[0], c[1]
	return [4]cell{{(row + b.rows - 1) % b.rows, col}, {(row + 1) % b.rows, col}, {row, (col + b.cols - 1) % b.cols}, {row, (col + 1) % b.cols}}
}

func boardOf(turn message) board {
	b := board{rows: len(turn.Map), cols: len(turn.Map[0])}
	b.freeIn, b.food = make([]int, b.rows*b.cols), make([]bool, b.rows*b.cols)
	for _, snake := range turn.Snakes {
		for i, c := range slices.Backward(snake.Body) {
			b.freeIn[b.index(c)] = len(snake.Body) - i + snake.Growing
		}
	}
	for i := range b.freeIn {
		if turn.Map[i/b.cols][i%b.cols] != '.' {
			b.freeIn[i] = never
		}
	}
	for _, c := range turn.Closing {
		b.freeIn[b.index(c)] = never
	}
	for _, c := range turn.Food {
		b.food[b.index(c)] = true
	}
	return b
}

// explore floods from a first step. It finds how much room there is, and how far the nearest food.
func (b board) explore(first cell) (room, toFood int) {
	steps := make([]int, len(b.freeIn))
	steps[b.index(first)] = 1
	toFood = len(steps)
	queue := []cell{first}
	for ; room < len(queue); room++ {
		at := b.index(queue[room])
		if b.food[at] {
			toFood = min(toFood, steps[at])
		}
		for _, next := range b.neighbours(queue[room]) {
			if to := b.index(next); steps[to] == 0 && b.freeIn[to] <= max(steps[at]-growthMargin, 0) {
				steps[to] = steps[at] + 1
				queue = append(queue, next)
			}
		}
	}
	return room, toFood
}

// steer wants room to live in, then to keep clear of other heads, and only then food.
func steer(turn message) string {
	b, own := boardOf(turn), turn.Snakes[turn.You]
	var contested []cell
	for seat, snake := range turn.Snakes {
		if seat != turn.You && len(snake.Body) > 0 {
			around := b.neighbours(snake.Body[0])
			contested = append(contested, around[:]...)
		}
	}
	best, bestWorth := turn.Moves[0], []int{0}
	for way, to := range b.neighbours(own.Body[0]) {
		move := [...]string{"up", "down", "left", "right"}[way]
		if !slices.Contains(turn.Moves, move) || b.freeIn[b.index(to)] > 1 {
			continue
		}
		room, toFood := b.explore(to)
		danger := 0
		if slices.Contains(contested, to) {
			danger = 1
		}
		worth := []int{min(room, len(own.Body)+own.Growing+growthMargin), -danger, -toFood}
		if slices.Compare(worth, bestWorth) > 0 {
			best, bestWorth = move, worth
		}
	}
	return best
}
