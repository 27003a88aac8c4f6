package arcadebot

import (
	"cmp"
	"math"
	"slices"

	"snakepit/rules"
	"snakepit/rules/arcade"
)

const far = math.MaxInt16

// sight is a breadth-first look at a board, in which the body moves out of the way. It reuses its tables.
type sight struct {
	cols   int
	freeAt []int16 // the first step that may enter each cell
	wanted []bool
	depth  []int16
	queue  []rules.Cell

	reversed arcade.Game
}

func (s *sight) index(c rules.Cell) int { return c.Row*s.cols + c.Col }

// look takes in a game's body and food, and the creatures and boss of seen, which may be an earlier state of it.
func (s *sight) look(g, seen *arcade.Game) {
	level, body := g.Level(), g.Body()
	if size := len(level.Tiles); len(s.depth) != size {
		s.freeAt, s.wanted, s.depth = make([]int16, size), make([]bool, size), make([]int16, size)
	}
	s.cols = level.Cols
	clear(s.freeAt)
	clear(s.wanted)
	for i := range body.Len() {
		s.freeAt[s.index(body.At(i).Cell)] = int16(body.Len() - i + g.Owed())
	}
	for i := range seen.Creatures() {
		if c := &seen.Creatures()[i]; !c.Gone && c.Kind != arcade.Mouse {
			for j := range c.Len() {
				s.block(c.At(j).Cell, 2+c.Len()-j)
			}
		}
	}
	if boss := seen.Boss(); boss.Alive() {
		for i := range level.Tiles {
			c := rules.Cell{Row: i / s.cols, Col: i % s.cols}
			if (arcade.Area{Corner: bossLair(boss), Rows: arcade.BossSide, Cols: arcade.BossSide}).Has(c) {
				s.block(c, far)
			} else if boss.Threatens(c) && !boss.Threatens(head(g).Cell) {
				s.block(c, 1+boss.Motion.Left/2+3)
			}
		}
	}
	if s.want(g); seen.Boss().Threatens(head(g).Cell) {
		for i := range s.wanted { // nothing matters but getting out of the way
			s.wanted[i] = !seen.Boss().Threatens(rules.Cell{Row: i / s.cols, Col: i % s.cols})
		}
	}
}

func (s *sight) block(c rules.Cell, until int) {
	s.freeAt[s.index(c)] = max(s.freeAt[s.index(c)], int16(until))
}

// want marks the food and keys, and once they are gone, the gaps in a ring round the boss.
func (s *sight) want(g *arcade.Game) {
	for _, cells := range [...]*arcade.Cells{g.Food(), g.LooseKeys()} {
		for c := range cells.All() {
			s.wanted[s.index(c)] = true
		}
	}
	if boss := g.Boss(); boss.Alive() && !boss.Armoured && g.Food().Len() == 0 {
		for _, c := range ringAround(bossLair(boss)) {
			if isOpenCell(g, c) {
				s.wanted[s.index(c)] = true
			}
		}
	}
}

// explore steps from a cell one way. It gives the steps to the nearest thing
// wanted, or far, and how many cells can be reached, counting no further than enough.
func (s *sight) explore(g *arcade.Game, from rules.Cell, d rules.Dir, enough int) (nearest, room int) {
	first, open := g.Next(from, d)
	if !open || s.freeAt[s.index(first)] > 1 {
		return far, 0
	}
	clear(s.depth)
	s.queue, s.depth[s.index(first)], s.depth[s.index(from)], nearest = append(s.queue[:0], first), 1, far, far
	for ; room < len(s.queue) && (nearest == far || room < enough); room++ {
		at := s.queue[room]
		depth := s.depth[s.index(at)]
		if s.wanted[s.index(at)] {
			nearest = min(nearest, int(depth))
		}
		for d := range rules.DirCount {
			if to, open := g.Next(at, d); open && s.depth[s.index(to)] == 0 && s.freeAt[s.index(to)] <= depth+1 {
				s.depth[s.index(to)] = depth + 1
				s.queue = append(s.queue, to)
			}
		}
	}
	return nearest, min(room, enough)
}

// option is a move, and what lies that way.
type option struct {
	move
	nearest, room int
}

// options lists the steps that are open, and a reverse if there is one: those with enough room first, and then the nearest to food.
func (s *sight) options(g, seen *arcade.Game, enough int, list []option) []option {
	if canReverse(g) {
		const bother = 4 // steps that a reverse must save
		enough = 1       // a dead end can be backed out of
		s.reversed.CopyFrom(g)
		_ = s.reversed.Apply(arcade.Reverse) // the game is running
		reverse := option{move{reverse: true}, far + 1, enough}
		for _, o := range s.steps(&s.reversed, seen, enough, list) {
			reverse.nearest = min(reverse.nearest, o.nearest+bother)
		}
		list = append(list, reverse)
	}
	list = s.steps(g, seen, enough, list)
	slices.SortStableFunc(list, func(a, b option) int { return cmp.Or(b.room-a.room, a.nearest-b.nearest) })
	return list
}

func (s *sight) steps(g, seen *arcade.Game, enough int, list []option) []option {
	s.look(g, seen)
	for _, d := range ways(g) {
		if nearest, room := s.explore(g, head(g).Cell, d, enough); room > 0 {
			list = append(list, option{move{heading: d}, nearest, room})
		}
	}
	return list
}
