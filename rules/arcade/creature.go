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
	beats, left int8 // its Motion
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

// Motion is how far the creature is through its step.
func (c *Creature) Motion() Motion { return Motion{int(c.beats), int(c.left)} }

func (c *Creature) head() *link { return &c.links[rivalLength] }

func (c *Creature) goHome() {
	c.length, c.hasTrail = 1, false
	c.beats, c.left = 0, creatureBeats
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
	level := g.board.level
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
	if g.options.Game == rules.ForSnake {
		g.addRivals()
	}
}

func (g *Game) addRivals() {
	start := g.board.start.Cell
	for range g.board.level.Rivals {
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
		if c.Gone {
			continue
		}
		for j := rivalLength; j > rivalLength-int(c.length); j-- {
			if c.links[j].at == s {
				return c
			}
		}
	}
	return nil
}
