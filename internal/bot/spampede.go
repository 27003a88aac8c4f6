package bot

import (
	"slices"

	"snakepit/rules"
	"snakepit/rules/spampede"
)

// Autopilot plays Spampede. It goes for the nearest spam that leaves either
// end of the centipede a way out, and reverses when the other end is better placed.
type Autopilot struct {
	game    *spampede.Game
	forager *forager
}

// NewAutopilot sits a computer player at a game.
func NewAutopilot(game *spampede.Game) *Autopilot { return &Autopilot{game: game} }

// Plan says whether to reverse before the next step, and then which way to go.
func (a *Autopilot) Plan() (reverse bool, heading rules.Dir) {
	g := a.game
	if a.forager == nil || a.forager.route.maze != g.Maze() {
		a.forager = newForager(g.Maze())
	}
	f := a.forager
	f.look(g.Body(), g.Owed(), g.Level().Growth, g.Spam())
	lastMorsel := g.Left() == 1
	safe := func(f *forager) bool { return lastMorsel || f.survivesPath() || f.backsOutOfPath() }
	for _, f.backward = range [...]bool{false, true} {
		if d, found := f.towardFood(safe); found {
			return f.backward, d
		}
	}
	// With nowhere to go at all, reversing is still better than dying.
	reverse, heading = true, g.Body().Tail().Behind
	most := -1
	for _, f.backward = range [...]bool{false, true} {
		if d, room := f.stall(); room > most && most < len(f.others) {
			reverse, heading, most = f.backward, d, room
		}
	}
	return reverse, heading
}

// Flood is a breadth-first search, kept so that it can be shown.
type Flood struct {
	Rings [][]rules.Cell // the cells at each distance from the head, from 1
	Path  []rules.Cell   // from the first step to the spam; empty if there is no way
}

// Seek searches from the head to the nearest spam, around the body as it lies now.
func Seek(g *spampede.Game) Flood {
	s, body := newSearch(g.Maze()), g.Body()
	for i := range body.Len() {
		s.block(body.At(i).Cell, never)
	}
	s.start(body.Head().Cell, body.Head().Behind)
	s.visit()
	var flood Flood
	for at, more := s.visit(); more; at, more = s.visit() {
		ring := int(s.depth[g.Maze().Index(at)]) - 1
		if ring == len(flood.Rings) {
			flood.Rings = append(flood.Rings, nil)
		}
		flood.Rings[ring] = append(flood.Rings[ring], at)
		if g.Spam().Has(at) {
			for _, segment := range slices.Backward(s.pathTo(at, nil)) {
				flood.Path = append(flood.Path, segment.Cell)
			}
			break
		}
	}
	return flood
}
