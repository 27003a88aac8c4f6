package arcade

import "snakepit/rules"

// moveCreatures reports whether any moved.
func (g *Game) moveCreatures() (stirred bool) {
	for i := range g.creatureCount {
		c := &g.creatures[i]
		if c.Gone {
			continue
		}
		c.left--
		if c.left > 0 {
			continue
		}
		c.beats, c.left = 0, creatureBeats
		if c.Kind == Mouse {
			c.left = 1 // one at rest is ready to bolt
		}
		if d, moves := g.choose(c); moves {
			g.stepCreature(c, d)
			stirred = true
		}
	}
	return stirred
}

// wayFor is where a creature's step would lead, if it may take it.
func (g *Game) wayFor(c *Creature, d rules.Dir) spot {
	to := g.next(c.head().at, d)
	if to == nowhere || !g.isVacant(to) || g.boss.covers(to.cell()) || to == g.inFront() {
		return nowhere
	}
	return to
}

// choose is the way that a creature steps next, if it moves. Rivals, and hunters at rest, wander.
func (g *Game) choose(c *Creature) (rules.Dir, bool) {
	ahead, player := c.head().ahead, g.body.head().at.cell()
	switch c.Kind {
	case Beetle:
		if g.wayFor(c, ahead) == nowhere {
			ahead = ahead.Opposite()
		}
		return ahead, g.wayFor(c, ahead) != nowhere
	case Mouse:
		if c.head().at.cell().Distance(player) > mouseWariness {
			return 0, false
		}
		return g.bestWay(c, func(to rules.Cell) int { return -to.Distance(player) })
	case Hunter:
		if g.huntersRest() {
			break
		}
		for range hunterLead {
			player = player.Toward(g.heading)
		}
		return g.bestWay(c, player.Distance)
	}
	whim := g.random.Intn(rivalWhim) == 0
	return g.bestWay(c, func(rules.Cell) int {
		if whim {
			return g.random.Intn(int(rules.DirCount))
		}
		return 0
	})
}

// bestWay is the open way that costs least, and of equals the straightest. A snake with none swaps ends.
func (g *Game) bestWay(c *Creature, cost func(rules.Cell) int) (best rules.Dir, found bool) {
	ahead, least := c.head().ahead, 0
	for _, d := range [...]rules.Dir{ahead, ahead.Left(), ahead.Right(), ahead.Opposite()} {
		if to := g.wayFor(c, d); to != nowhere {
			if price := cost(to.cell()); !found || price < least {
				best, least, found = d, price, true
			}
		}
	}
	if !found {
		reverseLinks(c.links[rivalLength+1-c.length:])
		c.hasTrail = false
	}
	return best, found
}

func (g *Game) stepCreature(c *Creature, d rules.Dir) {
	to := g.next(c.head().at, d)
	c.head().ahead = d
	copy(c.links[:], c.links[1:])
	*c.head() = link{to, d, d.Opposite()}
	grows := c.Owed() > 0
	c.hasTrail = !grows
	if grows {
		c.length++
	}
	c.beats = creatureBeats
	if c.Kind == Mouse {
		c.beats = mouseBeats
	}
	c.left = c.beats
}
