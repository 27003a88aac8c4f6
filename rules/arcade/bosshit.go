package arcade

import (
	"slices"

	"snakepit/rules"
)

// squeezeBoss takes a life from a boss that is shut in, unless it has armour. It gives up a share of its food, and leaps away.
func (g *Game) squeezeBoss(shutIn bool) {
	b := &g.boss
	if shutIn && b.Armoured && !b.shrugging {
		g.announce(BossShrugged, spotOf(b.Corner), 0)
	}
	b.shrugging = shutIn
	if !shutIn || b.Armoured {
		return
	}
	g.release((g.guarded.Len()+b.Health-1)/b.Health, b.Corner)
	g.scoreHit()
	g.tally.Catches++
	b.Health--
	const leap = 12
	b.perform(b.lastStep(), Leaping, leap)
	switch {
	case !b.Alive(), g.options.Twisted:
	case g.hasArmour():
		b.Armoured, g.looseKeys = true, g.board.keys
	case b.Kind == rules.Core && b.Health == 1:
		g.addCreature(Hunter, g.farLair(), rules.East)
	}
}

func (g *Game) scoreHit() {
	at := spotOf(g.boss.Corner)
	if g.options.Twisted {
		g.score(BossHit, at, twistBossPoints)
		return
	}
	// The hit adds a link to the chain, but its points are not multiplied.
	g.score(BossHit, at, 0)
	g.events[len(g.events)-1].Points = bossPoints
	g.tally.Points += bossPoints
}

// farLair is the top left of the lair furthest from the head, or nowhere if something is on it.
func (g *Game) farLair() spot {
	head := g.body.head().at.cell()
	far := slices.MaxFunc(g.board.lairs, func(a, b rules.Cell) int { return a.Distance(head) - b.Distance(head) })
	if at := spotOf(far); g.isVacant(at) {
		return at
	}
	return nowhere
}

// release turns count pieces of guarded food into food, beginning with those nearest to a cell.
func (g *Game) release(count int, near rules.Cell) {
	for distance := 0; count > 0; distance++ {
		for c := range g.guarded.All() {
			if count > 0 && c.Distance(near) == distance {
				g.guarded.remove(spotOf(c))
				g.addFood(spotOf(c))
				count--
			}
		}
	}
}
