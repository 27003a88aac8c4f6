package bot

import "snakepit/rules"

// How many of the nearest foods a forager tries before it plays for time.
const foodsTried = 6

// forager steers one body to food, by ways that leave it room to go on.
type forager struct {
	route  *search // to the food
	escape *search // onward from there
	path   []rules.Segment
	others []int32 // when each cell is free of everything but this body
	random rules.Rand

	body   *rules.Body
	owed   int
	growth int
	food   *rules.CellSet
	// backward plans as if the body had just been reversed.
	backward bool
}

func newForager(m *rules.Maze) *forager {
	return &forager{
		route:  newSearch(m),
		escape: newSearch(m),
		path:   make([]rules.Segment, 0, m.Size()),
		others: make([]int32, m.Size()),
	}
}

// look begins a decision. Call avoid next for whatever else is in the way.
func (f *forager) look(body *rules.Body, owed, growth int, food *rules.CellSet) {
	f.body, f.owed, f.growth, f.food = body, owed, growth, food
	clear(f.others)
}

func (f *forager) avoid(c rules.Cell, until int) {
	i := f.route.maze.Index(c)
	f.others[i] = max(f.others[i], int32(until))
}

// segment counts from the end that leads.
func (f *forager) segment(i int) rules.Segment {
	if f.backward {
		return turnedRound(f.body.At(f.body.Len() - 1 - i))
	}
	return f.body.At(i)
}

func turnedRound(s rules.Segment) rules.Segment {
	return rules.Segment{Cell: s.Cell, Ahead: s.Behind, Behind: s.Ahead}
}

func (f *forager) startRoute() {
	copy(f.route.freeAt, f.others)
	// Each segment is in the way until the tail has passed it.
	for i := range f.body.Len() {
		f.route.block(f.segment(i).Cell, f.owed+f.body.Len()-i)
	}
	f.route.start(f.segment(0).Cell, f.segment(0).Behind)
}

// towardFood is the first step to the nearest food whose path is accepted.
func (f *forager) towardFood(accept func(*forager) bool) (rules.Dir, bool) {
	f.startRoute()
	f.route.visit()
	for tried := 0; tried < min(foodsTried, f.food.Len()); {
		at, more := f.route.visit()
		if !more {
			break
		}
		if f.food.Has(at) {
			tried++
			f.path = f.route.pathTo(at, f.path[:0])
			if accept(f) {
				return f.path[len(f.path)-1].Ahead, true
			}
		}
	}
	return 0, false
}

// stall is the step that keeps the most room, and a measure of that room: -1
// if no step is possible, and more than the maze has if the step is safe.
func (f *forager) stall() (best rules.Dir, bestRoom int) {
	f.startRoute()
	head, bestRoom := f.segment(0), -1
	for d := range rules.DirCount {
		to, open := f.route.maze.Next(head.Cell, d)
		if !open || d == head.Behind || f.route.freeAt[f.route.maze.Index(to)] > 1 {
			continue
		}
		f.path = append(f.path[:0], rules.Segment{Cell: to, Ahead: d, Behind: d.Opposite()})
		room, escapes := f.roomAfterPath(false)
		if escapes {
			// Chance among the safe ways breaks out of endless circles.
			room = len(f.others) + f.random.Intn(8)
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

func (f *forager) survivesPath() bool {
	_, escapes := f.roomAfterPath(false)
	return escapes
}

// backsOutOfPath is survivesPath for a body that reverses at the end of it.
func (f *forager) backsOutOfPath() bool {
	_, escapes := f.roomAfterPath(true)
	return escapes
}

// afterPath is the body's length at the end of the path, and the growth owed then.
func (f *forager) afterPath() (length, owed int) {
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
func (f *forager) segmentAfterPath(i int) rules.Segment {
	if i < len(f.path) {
		return f.path[i]
	}
	return f.segment(i - len(f.path))
}

// roomAfterPath imagines the body at the end of the path. It escapes if it can
// then catch up with its own tail, which it could follow for ever, or if it
// has far more room than it needs.
func (f *forager) roomAfterPath(reversed bool) (room int, escapes bool) {
	length, owed := f.afterPath()
	s := f.escape
	for i, until := range f.others {
		// Others will have moved on by then, so only the near future counts.
		s.freeAt[i] = 0
		if until > int32(len(f.path)) && len(f.path) <= 3 {
			s.freeAt[i] = never
		}
	}
	head := f.path[0]
	for i := range length {
		stays := length - i
		if reversed {
			stays, head = i+1, turnedRound(f.segmentAfterPath(i))
		}
		s.block(f.segmentAfterPath(i).Cell, owed+stays)
	}
	s.start(head.Cell, head.Behind)
	s.visit()
	for at, more := s.visit(); more; at, more = s.visit() {
		room++
		if s.freeAt[s.maze.Index(at)] > 0 || room > 3*(length+owed)+30 {
			return room, true
		}
	}
	return room, false
}
