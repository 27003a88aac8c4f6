package arcadebot

import (
	"cmp"
	"math"
	"slices"

	"snakepit/internal/games/search"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

const far = math.MaxInt16

// sight is how Easy and Medium see a board: where each way leads, given that the tail moves on meanwhile.
type sight struct {
	level  *rules.Level
	keys   arcade.Keys
	search *search.Search // of that level, with those keys' doors open
	wanted []bool

	reversed arcade.Game
}

func (s *sight) index(c rules.Cell) int { return c.Row*s.level.Cols + c.Col }

func (s *sight) cell(i int) rules.Cell {
	return rules.Cell{Row: i / s.level.Cols, Col: i % s.level.Cols}
}

// look takes in a game's body and food, and the creatures and boss of seen, which may be an earlier state of it.
func (s *sight) look(g, seen *arcade.Game) {
	level, body := g.Level(), g.Body()
	if s.level != level || s.keys != g.Keys() {
		s.level, s.keys = level, g.Keys()
		s.search = newSearch(g)
		s.wanted = make([]bool, len(level.Tiles))
	}
	s.search.Unblock()
	clear(s.wanted)
	for i := range body.Len() {
		s.search.Block(body.At(i).Cell, body.Len()-i+g.Owed())
	}
	for i := range seen.Creatures() {
		c := &seen.Creatures()[i]
		if !c.Gone && c.Kind != arcade.Mouse {
			for j := range c.Len() {
				s.search.Block(c.At(j).Cell, 2+c.Len()-j)
			}
		}
	}
	if boss := seen.Boss(); boss.Alive() {
		lair := arcade.Area{Corner: bossLair(boss), Rows: arcade.BossSide, Cols: arcade.BossSide}
		for i := range level.Tiles {
			c := s.cell(i)
			if lair.Has(c) {
				s.search.Block(c, search.Forever)
			} else if boss.Threatens(c) && !boss.Threatens(head(g).Cell) {
				s.search.Block(c, 1+boss.Motion.Left/2+3)
			}
		}
	}
	s.want(g)
	if seen.Boss().Threatens(head(g).Cell) {
		for i := range s.wanted { // nothing matters but getting out of the way
			s.wanted[i] = !seen.Boss().Threatens(s.cell(i))
		}
	}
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
func (s *sight) explore(from rules.Cell, d rules.Dir, enough int) (nearest, room int) {
	nearest = far
	s.search.Start(from, search.Only(d))
	for c, steps := range s.search.Reached {
		room++
		if s.wanted[s.index(c)] {
			nearest = min(nearest, steps)
		}
		if nearest < far && room >= enough {
			break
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
		if nearest, room := s.explore(head(g).Cell, d, enough); room > 0 {
			list = append(list, option{move{heading: d}, nearest, room})
		}
	}
	return list
}
