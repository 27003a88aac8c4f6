package arcade

import "snakepit/rules"

// The most cells that a creature, or a boss, can be left with and count as shut in.
// With no limit, lying across the board would catch everything on one side.
const (
	coilRoom     = 25
	bossCoilRoom = 36
)

// tightenCoils catches whatever the body has shut in.
func (g *Game) tightenCoils() {
	points := catchPoints
	if g.options.Twisted {
		points = twistCatchPoints
	}
	for i := range g.creatureCount {
		if c := &g.creatures[i]; !c.Gone && g.isShutIn(&g.body.cells, c.head().at, coilRoom, nil) {
			c.Gone = true
			g.tally.Catches++
			g.score(Caught, c.head().at, points)
		}
	}
	if g.boss.IsDown() {
		g.squeezeBoss(g.isShutIn(&g.body.cells, spotOf(g.boss.Corner), bossCoilRoom, nil))
	}
}

// Pen lists the cells that are shut in with one where something has just been caught.
func (g *Game) Pen(at rules.Cell) (pen Cells) {
	g.isShutIn(&g.body.cells, spotOf(at), bossCoilRoom, &pen)
	return pen
}

// NearlyCoiled reports whether the head could shut in one of Creatures within three steps, were the tail to stay.
func (g *Game) NearlyCoiled(creature int) bool {
	if creature < 0 || creature >= g.creatureCount || g.creatures[creature].Gone || g.phase != Running {
		return false
	}
	body := g.body.cells
	return g.canShutIn(&body, g.body.head().at, g.creatures[creature].head().at, 3)
}

// canShutIn tries every way of adding so many steps to a body.
func (g *Game) canShutIn(body *Cells, head, prey spot, steps int) bool {
	for d := range rules.DirCount {
		to := g.next(head, d)
		if to == nowhere || body.has(to) || g.creatureAt(to) != nil {
			continue
		}
		body.add(to)
		shut := g.isShutIn(body, prey, coilRoom, nil) || steps > 1 && g.canShutIn(body, to, prey, steps-1)
		body.remove(to)
		if shut {
			return true
		}
	}
	return false
}

// isShutIn reports whether at most room cells can be reached from one, and the body is part of
// what closes them off: walls alone do not count. If pen is not nil, it receives those cells.
func (g *Game) isShutIn(body *Cells, from spot, room int, pen *Cells) bool {
	var seen Cells
	var found [bossCoilRoom]spot
	found[0] = from
	seen.add(from)
	count, byBody := 1, false
	for i := 0; i < count; i++ {
		for d := range rules.DirCount {
			switch to := g.next(found[i], d); {
			case to == nowhere || seen.has(to):
			case body.has(to):
				byBody = true
			case count == room:
				return false
			default:
				seen.add(to)
				found[count] = to
				count++
			}
		}
	}
	if pen != nil {
		*pen = seen
	}
	return byBody
}
