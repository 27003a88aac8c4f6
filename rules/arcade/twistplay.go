package arcade

import "snakepit/rules"

const (
	twistChainBeats = 10
	twistLength     = 26 // from the start, the snake can close a ring
	// Points, before the chain multiplies them. A coil is worth more than the trail that it interrupts.
	twistCatchPoints = 200
	twistBossPoints  = 400
	hoardPoints      = 3 * foodPoints
	// What has been caught, beaten or raided comes back after so many beats, and only this far from the head.
	awayBeats      = 160
	returnDistance = 6
	// Hunters wander and hunt by turns, since a newcomer could not last three minutes of hunting.
	wanderBeats, huntBeats = 70, 50
)

// twistState is what a Daily with a twist adds to a level's state.
type twistState struct {
	sinceRing int // trails laid since the last ring
	away      int // beats for which the boss has been beaten, or the vault empty
}

// prepareTwist finds where a twist's apples may lie: on open floor, but not where the snake or the boss comes down.
func (b *board) prepareTwist(r *recipe) {
	b.recipe, b.chainLength = r, twistChainBeats
	for _, s := range b.floor {
		b.outside.add(s)
		if tile := b.level.At(s.cell()); tile == rules.Floor || tile.IsCreature() {
			b.plain.add(s)
		}
	}
	for _, lair := range b.lairs {
		for i := range BossSide * BossSide {
			b.plain.remove(spotOf(lairAt(lair).cell(i)))
		}
	}
	b.hoard = cellsOf(b.level.Cells(rules.GuardedFood))
}

func (g *Game) startTwist() {
	g.addCreature(Mouse, spotOf(g.board.start.Cell), rules.East)
	g.bait().Gone = true
	g.dropKey()
}

func (g *Game) huntersRest() bool {
	return g.options.Twisted && g.tally.Beats%(wanderBeats+huntBeats) < wanderBeats
}

// bait is the mouse that comes out in the middle of a ring. It is the last creature.
func (g *Game) bait() *Creature { return &g.creatures[g.creatureCount-1] }

// bringBack returns creatures, the boss and the vault's apples after a while, so that the board never empties.
func (g *Game) bringBack() {
	for i := range g.creatureCount - 1 { // all but the bait
		c := &g.creatures[i]
		if !c.Gone {
			continue
		}
		c.away = min(c.away+1, awayBeats)
		if c.away == awayBeats && g.isQuiet(c.home.at) {
			c.Gone, c.away = false, 0
			c.goHome()
		}
	}
	beaten := len(g.board.lairs) > 0 && !g.boss.Alive()
	raided := g.keys != 0 && g.food.and(&g.board.hoard) == Cells{}
	if !beaten && !raided {
		return
	}
	g.away++
	switch {
	case g.away < awayBeats:
	case beaten:
		g.boss.Health, g.away = BossHealth, 0 // it was beaten in mid-leap, and now lands
	default:
		g.lockVault()
	}
}

// isQuiet reports whether a cell is vacant, and far enough from the head for something to appear there fairly.
func (g *Game) isQuiet(s spot) bool {
	return g.isVacant(s) && s.cell().Distance(g.body.head().at.cell()) >= returnDistance
}

// lockVault fills the vault and shuts its doors, once the snake is well clear of it.
func (g *Game) lockVault() {
	if g.body.cells.and(&g.board.outside) != g.body.cells {
		return
	}
	for c := range g.board.hoard.All() {
		if !g.isQuiet(spotOf(c)) && g.creatureAt(spotOf(c)) == nil {
			return
		}
	}
	if !g.dropKey() {
		return
	}
	for i := range g.creatureCount {
		c := &g.creatures[i]
		c.Gone = c.Gone || !g.board.outside.has(c.head().at)
	}
	g.keys, g.guarded, g.away = 0, g.board.hoard, 0
}

// dropKey puts a key in one of its places, and reports whether there was one free.
func (g *Game) dropKey() bool {
	at := g.pick(&g.board.keys)
	if at == nowhere || g.body.cells.has(at) {
		return false
	}
	g.looseKeys = Cells{}
	g.looseKeys.add(at)
	return true
}
