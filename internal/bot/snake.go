package bot

import (
	"snakepit/rules"
	"snakepit/rules/snake"
)

// Snake plays one seat of Snake Pit. Given a Classic game without rivals from
// its first step, it always wins.
type Snake struct {
	game    *snake.Game
	seat    int
	forager *forager
	plan    []move // one for each step of the game, or none
}

// NewSnake sits a computer player at a game.
func NewSnake(game *snake.Game, seat int) *Snake { return &Snake{game: game, seat: seat} }

// Heading is the way to go on the next step. The first call may plan the whole game.
func (b *Snake) Heading() rules.Dir {
	o, step := b.game.Options(), b.game.Standing().Steps
	if b.plan == nil && step == 0 && o.Mode == snake.Classic && o.Rivals == 0 {
		b.plan = perfectPlan(o)
	}
	if step < len(b.plan) && b.plan[step].from == b.game.Players()[b.seat].Body().Head().Cell {
		return b.plan[step].heading
	}
	// A plan is no use once the snake has been steered off it.
	b.plan = nil
	return b.forage()
}

func (b *Snake) forage() rules.Dir {
	g := b.game
	if b.forager == nil || b.forager.route.maze != g.Maze() {
		b.forager = newForager(g.Maze())
	}
	f := b.forager
	b.look()
	party := g.Options().Mode == snake.Party
	if party {
		if d, found := b.keepClearOfHeads(); found {
			return d
		}
		// A head that may come is a better risk than a trap.
		b.look()
	}
	lastApple := !party && g.Apples().Len() == 1
	if d, found := f.towardFood(func(f *forager) bool { return lastApple || f.survivesPath() }); found {
		return d
	}
	if d, room := f.stall(); room >= 0 {
		return d
	}
	return g.Players()[b.seat].Heading()
}

// look shows the forager the board, with every other snake in its way.
func (b *Snake) look() {
	g, me := b.game, b.game.Players()[b.seat]
	b.forager.look(me.Body(), me.Owed(), g.Growth(), g.Apples())
	for _, rival := range g.Rivals() {
		b.avoidBody(rival.Body(), 2)
	}
	for seat, s := range g.Players() {
		if b.opposes(seat) {
			b.avoidBody(s.Body(), s.Owed())
		}
	}
}

func (b *Snake) avoidBody(body *rules.Body, lingers int) {
	for i := range body.Len() {
		b.forager.avoid(body.At(i).Cell, lingers+body.Len()-i)
	}
}

func (b *Snake) opposes(seat int) bool { return seat != b.seat && b.game.Players()[seat].Alive() }

// keepClearOfHeads is a safe step to a cell that no other head could enter.
func (b *Snake) keepClearOfHeads() (rules.Dir, bool) {
	f := b.forager
	for seat, s := range b.game.Players() {
		for d := range rules.DirCount {
			if to, open := b.game.Maze().Next(s.Body().Head().Cell, d); open && b.opposes(seat) {
				f.avoid(to, 2)
			}
		}
	}
	// Two computers that both wanted one apple could circle it for ever.
	if d, found := f.towardFood(func(f *forager) bool { return b.arrivesFirst() && f.survivesPath() }); found {
		return d, true
	}
	d, room := f.stall()
	return d, room >= len(f.others)
}

// arrivesFirst reports whether every other head is further from the end of the forager's path.
func (b *Snake) arrivesFirst() bool {
	path := b.forager.path
	for seat, s := range b.game.Players() {
		if b.opposes(seat) && s.Body().Head().Distance(path[0].Cell) <= len(path) {
			return false
		}
	}
	return true
}
