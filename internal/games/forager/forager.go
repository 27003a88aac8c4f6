// Package forager steers a body to food in Classic and the first edition, by ways that leave it room to go on.
package forager

import (
	"snakepit/internal/games/search"
	"snakepit/rules"
)

// How many of the nearest foods a forager tries before it plays for time.
const foodsTried = 6

// Safe is the least room that Stall reports for a step that the body can survive. It is more cells than any maze has.
const Safe = 1 << 20

// Forager steers one body. Its zero value is ready to Look.
type Forager struct {
	// Backward plans as if the body had just been reversed.
	Backward bool

	maze      *rules.Maze
	route     *search.Search // to the food
	escape    *search.Search // onward from there
	path      []rules.Segment
	obstacles []obstacle // everything but this body
	random    rules.Rand

	body   *rules.Body
	owed   int
	growth int
	food   *rules.CellSet
}

type obstacle struct {
	cell  rules.Cell
	until int
}

// Look begins a decision. Call Avoid next for whatever else is in the way.
func (f *Forager) Look(m *rules.Maze, body *rules.Body, owed, growth int, food *rules.CellSet) {
	if f.maze != m {
		*f = Forager{maze: m}
		f.route = search.New(m.Rows(), m.Cols(), m.Next)
		f.escape = search.New(m.Rows(), m.Cols(), m.Next)
	}
	f.body, f.owed, f.growth, f.food = body, owed, growth, food
	f.obstacles = f.obstacles[:0]
}

// Avoid keeps out of a cell before the given step.
func (f *Forager) Avoid(c rules.Cell, until int) {
	f.obstacles = append(f.obstacles, obstacle{c, until})
}

// Path is the way that TowardFood offers, from the food back to the first step.
func (f *Forager) Path() []rules.Segment { return f.path }

// segment counts from the end that leads.
func (f *Forager) segment(i int) rules.Segment {
	if f.Backward {
		return turnedRound(f.body.At(f.body.Len() - 1 - i))
	}
	return f.body.At(i)
}

func turnedRound(s rules.Segment) rules.Segment {
	return rules.Segment{Cell: s.Cell, Ahead: s.Behind, Behind: s.Ahead}
}

func (f *Forager) blockRoute() {
	f.route.Unblock()
	for _, o := range f.obstacles {
		f.route.Block(o.cell, o.until)
	}
	// Each segment is in the way until the tail has passed it.
	for i := range f.body.Len() {
		f.route.Block(f.segment(i).Cell, f.owed+f.body.Len()-i)
	}
}

// TowardFood is the first step to the nearest food whose path is accepted.
func (f *Forager) TowardFood(accept func() bool) (rules.Dir, bool) {
	f.blockRoute()
	head, tries := f.segment(0), min(foodsTried, f.food.Len())
	f.route.Start(head.Cell, search.AllBut(head.Behind))
	for c := range f.route.Reached {
		if tries == 0 {
			break
		}
		if f.food.Has(c) {
			tries--
			f.path = f.route.PathTo(c, f.path[:0])
			if accept() {
				return f.path[len(f.path)-1].Ahead, true
			}
		}
	}
	return 0, false
}

// Stall is the step that keeps the most room, and a measure of that room: -1
// if no step is possible, and Safe or more if the step is safe.
func (f *Forager) Stall() (best rules.Dir, bestRoom int) {
	f.blockRoute()
	head := f.segment(0)
	bestRoom = -1
	for d := range rules.DirCount {
		to, open := f.maze.Next(head.Cell, d)
		if !open || d == head.Behind || f.route.FreeAt(to) > 1 {
			continue
		}
		f.path = append(f.path[:0], rules.Segment{Cell: to, Ahead: d, Behind: d.Opposite()})
		room, escapes := f.roomAfterPath(false)
		if escapes {
			// Choose among the safe ways at random, or the body could circle for ever. Straight on is favoured.
			room = Safe + f.random.Intn(8)
			if d == head.Ahead {
				room += 4
			}
		}
		if room > bestRoom {
			best, bestRoom = d, room
		}
	}
	return best, bestRoom
}

// SurvivesPath reports whether the body can go on from the end of the path.
func (f *Forager) SurvivesPath() bool {
	_, escapes := f.roomAfterPath(false)
	return escapes
}

// BacksOutOfPath is SurvivesPath for a body that reverses at the end of it.
func (f *Forager) BacksOutOfPath() bool {
	_, escapes := f.roomAfterPath(true)
	return escapes
}

// afterPath is the body's length at the end of the path, and the growth owed then.
func (f *Forager) afterPath() (length, owed int) {
	length, owed = f.body.Len(), f.owed
	for i := len(f.path) - 1; i >= 0; i-- {
		if owed > 0 {
			length, owed = length+1, owed-1
		}
		if f.food.Has(f.path[i].Cell) {
			owed += f.growth
		}
	}
	return length, owed
}

// segmentAfterPath is where the ith segment will be at the end of the path.
func (f *Forager) segmentAfterPath(i int) rules.Segment {
	if i < len(f.path) {
		return f.path[i]
	}
	return f.segment(i - len(f.path))
}

// roomAfterPath imagines the body at the end of the path. It escapes if it can
// then catch up with its own tail, which it could follow for ever, or if it
// has far more room than it needs.
func (f *Forager) roomAfterPath(reversed bool) (room int, escapes bool) {
	length, owed := f.afterPath()
	s := f.escape
	s.Unblock()
	for _, o := range f.obstacles {
		// Others will have moved on by then, so only the near future counts.
		if o.until > len(f.path) && len(f.path) <= 3 {
			s.Block(o.cell, search.Forever)
		}
	}
	head := f.path[0]
	if reversed {
		head = turnedRound(f.segmentAfterPath(length - 1))
	}
	for i := range length {
		stays := length - i
		if reversed {
			stays = i + 1
		}
		s.Block(f.segmentAfterPath(i).Cell, owed+stays)
	}
	s.Start(head.Cell, search.AllBut(head.Behind))
	for c := range s.Reached {
		room++
		if s.FreeAt(c) > 0 || room > 3*(length+owed)+30 {
			return room, true
		}
	}
	return room, false
}
