package arcade

import "snakepit/rules"

const (
	maxCreatures  = 20 // any more on a map are left out
	rivalLength   = 5
	creatureBeats = 3 // to a step, where the snake takes 2
	mouseBeats    = 4
	mouseWariness = 3  // it runs from a head this near
	hunterLead    = 4  // it makes for the cell this far in front of the head
	rivalWhim     = 5  // a rival turns, unprompted, one step in this many
	rivalDistance = 10 // how far from the player a rival starts, given room
)

// CreatureKind is how a creature behaves.
type CreatureKind uint8

// The creatures. Running into any but a mouse is a crash.
const (
	Mouse  CreatureKind = iota // flees
	Beetle                     // walks to and fro
	Hunter                     // a snake that tries to cut the player off
	Rival                      // a snake that wanders
)

// Creature is something that moves by itself. None ever steps onto the player,
// or onto the cell just in front of the head, so every crash can be seen coming.
type Creature struct {
	Kind CreatureKind
	Gone bool // bitten or caught

	links       [rivalLength + 1]link // the head is last; before the tail is what it has just left
	length      int8
	beats, left int8
	hasTrail    bool
	home        link
	away        int16 // beats for which it has been gone, where creatures come back
}

// Creatures lists the level's creatures, even those that are gone.
func (g *Game) Creatures() []Creature { return g.creatures[:g.creatureCount] }

// Len counts the segments.
func (c *Creature) Len() int { return int(c.length) }

// Owed counts the steps for which the tail will stay still.
func (c *Creature) Owed() int {
	if c.Kind < Hunter {
		return 0
	}
	return rivalLength - c.Len()
}

// At returns a segment, counting from 0 at the head.
func (c *Creature) At(i int) rules.Segment { return c.links[rivalLength-i].segment() }

// Trail is the segment that the tail left in the last step, if it left one.
func (c *Creature) Trail() (rules.Segment, bool) { return c.At(c.Len()), c.hasTrail }

// Motion is the creature's.
func (c *Creature) Motion() Motion { return Motion{int(c.beats), int(c.left)} }

func (c *Creature) head() *link { return &c.links[rivalLength] }

func (c *Creature) goHome() {
	c.length, c.beats, c.left, c.hasTrail = 1, 0, creatureBeats, false
	*c.head() = c.home
}

func (g *Game) addCreature(kind CreatureKind, at spot, heading rules.Dir) {
	if g.creatureCount < maxCreatures && at != nowhere {
		c := &g.creatures[g.creatureCount]
		*c = Creature{Kind: kind, home: link{at, heading, heading.Opposite()}}
		c.goHome()
		g.creatureCount++
	}
}

func (g *Game) addCreatures() {
	level, start := g.board.level, g.board.start.Cell
	for _, at := range level.Find(rules.Tile.IsCreature) {
		// Beetles set off toward the middle, so that a symmetric map moves symmetrically.
		across, down := rules.East, rules.South
		if 2*at.Col >= level.Cols {
			across = rules.West
		}
		if 2*at.Row >= level.Rows {
			down = rules.North
		}
		switch level.At(at) {
		case rules.Mouse:
			g.addCreature(Mouse, spotOf(at), across)
		case rules.RowBeetle:
			g.addCreature(Beetle, spotOf(at), across)
		case rules.ColBeetle:
			g.addCreature(Beetle, spotOf(at), down)
		default:
			g.addCreature(Hunter, spotOf(at), across)
		}
	}
	for i := 0; i < level.Rivals && g.options.Game == rules.ForSnake; i++ {
		at := g.freeSpot(func(s spot) bool { return s.cell().Distance(start) >= rivalDistance })
		if at == nowhere {
			at = g.freeSpot(anywhere)
		}
		g.addCreature(Rival, at, rules.East)
	}
}

func (g *Game) creatureAt(s spot) *Creature {
	for i := range g.creatureCount {
		c := &g.creatures[i]
		for j := rivalLength; j > rivalLength-int(c.length) && !c.Gone; j-- {
			if c.links[j].at == s {
				return c
			}
		}
	}
	return nil
}

// moveCreatures reports whether any moved.
func (g *Game) moveCreatures() (stirred bool) {
	for i := range g.creatureCount {
		c := &g.creatures[i]
		if c.Gone {
			continue
		}
		if c.left--; c.left > 0 {
			continue
		}
		if c.beats, c.left = 0, creatureBeats; c.Kind == Mouse {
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
	if to == nowhere || g.body.cells.has(to) || g.creatureAt(to) != nil || g.boss.covers(to.cell()) || to == g.next(g.body.head().at, g.heading) {
		return nowhere
	}
	return to
}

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
	if c.hasTrail = !grows; grows {
		c.length++
	}
	if c.beats = creatureBeats; c.Kind == Mouse {
		c.beats = mouseBeats
	}
	c.left = c.beats
}
