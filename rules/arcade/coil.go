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
	for i := range g.creatureCount {
		if c := &g.creatures[i]; !c.Gone && g.isShutIn(c.head().at, coilRoom, nil) {
			c.Gone = true
			g.tally.Catches++
			g.score(Caught, c.head().at, catchPoints)
		}
	}
	if g.boss.IsDown() {
		g.squeezeBoss(g.isShutIn(spotOf(g.boss.Corner), bossCoilRoom, nil))
	}
}

// Pen lists the cells that are shut in with one where something has just been caught.
func (g *Game) Pen(at rules.Cell) (pen Cells) {
	g.isShutIn(spotOf(at), bossCoilRoom, &pen)
	return pen
}

// isShutIn floods from a cell until it has found too much room. Walls may help, but the body must have a part in it.
func (g *Game) isShutIn(from spot, room int, pen *Cells) bool {
	var seen Cells
	var found [bossCoilRoom]spot
	found[0] = from
	seen.add(from)
	count, byBody := 1, false
	for i := 0; i < count; i++ {
		for d := range rules.DirCount {
			switch to := g.next(found[i], d); {
			case to == nowhere || seen.has(to):
			case g.body.cells.has(to):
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
