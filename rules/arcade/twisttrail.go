package arcade

import "snakepit/rules"

const (
	trailLength = 12
	// A trail begins so many steps from the head. The chain lasts five, so the longer gaps need a dash.
	nearestTrail, furthestTrail = 4, 7
	// The sides of a ring of apples: the widest that coils a mouse, and one that leaves a boss a cell to spare.
	mouseRing, bossRing = 7, 6
	dazeBeats           = 40
)

// reach is where the head can get to in a few steps, round the body as it lies.
type reach struct {
	steps [maxRows * maxCols]uint8 // to each cell; 0 if it is further
	// starts are the cells at which a trail may begin, and crossings those of them beyond a portal, a gate or an edge.
	starts, crossings Cells
}

func (g *Game) reach() (r reach) {
	head := g.body.head().at
	var edge, crossed Cells
	edge.add(head)
	for steps := 1; steps <= furthestTrail; steps++ {
		var further Cells
		for from := range edge.All() {
			for d := range rules.DirCount {
				to := g.next(spotOf(from), d)
				if to == nowhere || r.steps[to] > 0 || g.body.cells.has(to) || g.boss.covers(to.cell()) {
					continue
				}
				r.steps[to] = uint8(steps)
				further.add(to)
				_, isGate := g.board.level.At(from).Gate()
				if isGate || crossed.Has(from) || to.cell() != from.Toward(d) {
					crossed.add(to)
				}
				if steps >= nearestTrail && g.takesApple(to) {
					r.starts.add(to)
				}
			}
		}
		edge = further
	}
	r.crossings = r.starts.and(&crossed)
	return r
}

func (g *Game) takesApple(s spot) bool { return g.board.plain.has(s) && !g.body.cells.has(s) }

// layTwistedTrail lays the next trail within a dash of the head, and never under the body.
func (g *Game) layTwistedTrail() {
	r := g.reach()
	g.sinceRing++
	if g.sinceRing >= g.board.recipe.ringEvery && g.layRing(&r) {
		g.sinceRing = 0
		return
	}
	at := g.pick(&r.crossings)
	goal := g.trailGoal()
	if at == nowhere || g.random.Intn(3) == 0 {
		at = g.pickToward(&r.starts, goal)
	}
	if at == nowhere { // the head is boxed in
		at = g.freeSpot(g.takesApple)
	}
	g.announce(TrailLaid, at, 0)
	g.windTrail(at, goal, &r)
}

// trailGoal is the boss, or else a far part of the board, so that play goes all over it.
func (g *Game) trailGoal() rules.Cell {
	if g.boss.Alive() {
		return g.boss.Next
	}
	head := g.body.head().at.cell()
	return g.freeSpot(func(s spot) bool { return s.cell().Distance(head) >= g.board.level.Cols/2 }).cell()
}

// windTrail lays a trail toward a goal, in straight runs with a turn between them. No apple is as
// near the head as the first, so a player who goes for the nearest eats them in order.
func (g *Game) windTrail(at spot, goal rules.Cell, r *reach) {
	first := r.steps[at]
	leadsOn := func(d rules.Dir) bool {
		to := g.next(at, d)
		return g.extendsTrail(at, d) && g.takesApple(to) && (r.steps[to] == 0 || r.steps[to] > first)
	}
	g.addFood(at)
	laid := 1
	last := rules.DirCount // the way of the last run; none yet
	for laid < trailLength {
		// Take the turn that leads nearest the goal. With none, go straight on if that is open.
		best, least := last, 0
		for d := range rules.DirCount {
			if d == last || !leadsOn(d) {
				continue
			}
			if distance := g.next(at, d).cell().Distance(goal); best == last || distance < least {
				best, least = d, distance
			}
		}
		if best == last && (last == rules.DirCount || !leadsOn(last)) {
			return
		}
		last = best
		for run := 3 + g.random.Intn(4); run > 0 && laid < trailLength && leadsOn(last); run-- {
			at = g.next(at, last)
			g.addFood(at)
			laid++
		}
	}
}

// pickToward is the nearest to a goal of three cells picked at random.
func (g *Game) pickToward(cells *Cells, goal rules.Cell) spot {
	best := g.pick(cells)
	for range 2 {
		if other := g.pick(cells); other.cell().Distance(goal) < best.cell().Distance(goal) {
			best = other
		}
	}
	return best
}

// pick is one of some cells, at random.
func (g *Game) pick(cells *Cells) spot {
	skip := g.random.Intn(cells.Len())
	for c := range cells.All() {
		if skip == 0 {
			return spotOf(c)
		}
		skip--
	}
	return nowhere
}

// layRing lays apples round the boss, or round a mouse that it brings out. Whoever follows them makes a coil.
func (g *Game) layRing(r *reach) bool {
	if g.boss.Alive() {
		return g.ringBoss(r)
	}
	floor := g.board.floor
	first := g.random.Intn(len(floor))
	for i := range floor {
		middle := floor[(first+i)%len(floor)]
		corner := rules.Cell{Row: middle.cell().Row - mouseRing/2, Col: middle.cell().Col - mouseRing/2}
		if g.takesApple(middle) && g.creatureAt(middle) == nil && g.layRingAt(corner, mouseRing, r) {
			bait := g.bait()
			bait.home.at, bait.Gone = middle, false
			bait.goHome()
			return true
		}
	}
	return false
}

// ringBoss lays a ring round the boss, and dazes it for long enough that the player can dash round.
func (g *Game) ringBoss(r *reach) bool {
	b := &g.boss
	if !b.IsDown() || !g.layRingAt(rules.Cell{Row: b.Corner.Row - 2, Col: b.Corner.Col - 2}, bossRing, r) {
		return false
	}
	b.daze(dazeBeats)
	return true
}

// layRingAt lays an apple on every other cell of a square's edge, if it is in reach and the body is not in it.
func (g *Game) layRingAt(corner rules.Cell, side int, r *reach) bool {
	if corner.Row < 0 || corner.Col < 0 {
		return false
	}
	var edge Cells
	across := (uint64(1)<<side - 1) << corner.Col   // a whole row of the square, as bits
	ends := (1 | uint64(1)<<(side-1)) << corner.Col // only its first and last cell
	for row := corner.Row; row < corner.Row+side; row++ {
		edge.rows[row] = ends
		if row == corner.Row || row == corner.Row+side-1 {
			edge.rows[row] = across
		}
		if g.body.cells.rows[row]&across != 0 || edge.rows[row]&^g.board.plain.rows[row] != 0 {
			return false
		}
	}
	if edge.and(&r.starts) == (Cells{}) {
		return false
	}
	for c := range edge.All() {
		if (c.Row-corner.Row+c.Col-corner.Col)%2 == 0 {
			g.addFood(spotOf(c))
		}
	}
	g.announce(TrailLaid, spotOf(corner), 0)
	return true
}
