package arcade

import "snakepit/rules"

// A boss is a square of BossSide cells, and is beaten by shutting it in BossHealth times.
const (
	BossSide   = 2
	BossHealth = 3
)

const (
	bossPoints  = 1000 // a hit; no chain multiplies it
	tongueReach = 7
	stunBeats   = 90
	hurryPerHit = 3 // beats off each rest
)

// Act is what a boss is doing.
type Act uint8

// The acts.
const (
	Sitting   Act = iota
	Warning       // Danger shows where it will strike
	Striking      // a head in Danger dies
	Crouching     // it is about to leap to Next
	Leaping
	Charging // it is on its way to Next, and a head in Danger dies
	Stunned  // a Sphinx whose key has been taken, or a Daily's boss in a new ring of apples
)

type bossStep struct {
	act   Act
	beats int
}

// bossScripts are the patterns, which begin again at each lair. They are never changed.
var bossScripts = [...][]bossStep{
	rules.Toad:   {{Sitting, 22}, {Warning, 14}, {Striking, 5}, {Sitting, 30}, {Crouching, 10}, {Leaping, 10}},
	rules.Sphinx: {{Sitting, 36}, {Warning, 16}, {Charging, 7}},
	rules.Core:   {{Sitting, 30}, {Warning, 20}, {Striking, 6}, {Sitting, 24}, {Warning, 20}, {Striking, 6}, {Sitting, 34}, {Crouching, 10}, {Leaping, 8}},
}

// BossState is a level's boss. It goes round the lairs in reading order.
type BossState struct {
	Kind         rules.Boss
	Health       int
	Armoured     bool // a Sphinx cannot be hurt until a key is taken
	Act          Act
	Motion       Motion     // through the act
	Corner, Next rules.Cell // the top left of its lair, and of the one after
	Facing       rules.Dir
	Danger       [2]Area

	lair, step int  // indexes into the board's lairs and the boss's script
	shrugging  bool // it was shut in when last checked, so its shrug has been announced
}

// Boss is the level's boss. In a level with none, it is not Alive.
func (g *Game) Boss() *BossState { return &g.boss }

// Alive reports whether the boss has yet to be beaten.
func (b *BossState) Alive() bool { return b.Health > 0 }

// IsDown reports whether the boss is in its lair, where it can be shut in.
func (b *BossState) IsDown() bool { return b.Alive() && b.Act != Leaping && b.Act != Charging }

func lairAt(corner rules.Cell) Area { return Area{corner, BossSide, BossSide} }

func (b *BossState) covers(c rules.Cell) bool { return b.IsDown() && lairAt(b.Corner).Has(c) }

// Threatens reports whether a cell is being struck, or is about to be.
func (b *BossState) Threatens(c rules.Cell) bool { return b.Danger[0].Has(c) || b.Danger[1].Has(c) }

// Hurts reports whether a head cannot be on a cell now.
func (b *BossState) Hurts(c rules.Cell) bool {
	return b.Alive() && (b.covers(c) || (b.Act != Warning && b.Threatens(c)))
}

// wakeBoss starts the level's boss. With no boss, the guarded food is free from the start.
func (g *Game) wakeBoss() {
	if len(g.board.lairs) > 0 {
		g.boss = BossState{Kind: g.board.level.Boss, Health: BossHealth, Armoured: g.hasArmour()}
		return
	}
	if !g.options.Twisted { // in a twist it is the vault's, and a key lets it out
		g.release(g.guarded.Len(), g.board.start.Cell)
	}
}

func (g *Game) hasArmour() bool { return g.board.level.Boss == rules.Sphinx && g.board.keys != Cells{} }

// settle puts the boss in a lair, at the start of its pattern.
func (b *BossState) settle(on *board, lair int) {
	b.lair = lair
	b.Corner = on.lairs[lair]
	b.Next = on.lairs[(lair+1)%len(on.lairs)]
	b.Facing = rules.South
	b.begin(0)
	if !b.Armoured && b.Kind == rules.Sphinx && on.keys != (Cells{}) {
		b.stun()
	}
}

func (b *BossState) begin(step int) {
	next := bossScripts[b.Kind][step]
	if next.act == Sitting {
		next.beats -= hurryPerHit * (BossHealth - b.Health)
	}
	b.perform(step, next.act, next.beats)
}

// perform starts an act, after which the script goes on from a step.
// An attack keeps the Danger that its warning showed.
func (b *BossState) perform(step int, act Act, beats int) {
	b.step, b.Act = step, act
	b.Motion = Motion{beats, beats}
	if act != Striking && act != Charging {
		b.Danger = [2]Area{}
	}
}

// lastStep ends the script, and takes the boss to its next lair.
func (b *BossState) lastStep() int { return len(bossScripts[b.Kind]) - 1 }

// stun is what a key does to a Sphinx.
func (b *BossState) stun() {
	if b.Alive() && b.Kind == rules.Sphinx {
		b.Armoured = false
		if b.IsDown() {
			b.daze(stunBeats)
		}
	}
}

func (b *BossState) daze(beats int) { b.perform(0, Stunned, beats) }

// moveBoss runs the pattern for a beat, and reports whether the boss came down.
func (g *Game) moveBoss() (landed bool) {
	b := &g.boss
	if !b.Alive() {
		return false
	}
	b.Motion.Left = max(b.Motion.Left-1, 0)
	if b.Motion.Left > 0 {
		return false
	}
	if b.step == b.lastStep() {
		return g.landBoss()
	}
	b.begin(b.step + 1)
	switch b.Act {
	case Warning:
		g.aim()
		g.announce(BossWarned, spotOf(b.Corner), 0)
	case Striking, Charging:
		g.announce(BossStruck, spotOf(b.Corner), 0)
		if b.Threatens(g.body.head().at.cell()) {
			g.die()
		}
	}
	return false
}

// landBoss comes down in the next lair, but never on the player or just in front of the head.
func (g *Game) landBoss() bool {
	b := &g.boss
	b.Danger = [2]Area{}
	front := g.inFront()
	for i := range BossSide * BossSide {
		c := lairAt(b.Next).cell(i)
		if g.board.level.At(c) != rules.Wall && (g.body.Covers(c) || spotOf(c) == front) {
			return false
		}
	}
	b.settle(g.board, (b.lair+1)%len(g.board.lairs))
	g.announce(BossLanded, spotOf(b.Corner), 0)
	return true
}

// aim chooses where the next strike will fall.
func (g *Game) aim() {
	b, level, head := &g.boss, g.board.level, g.body.head().at.cell()
	row, col := b.Corner.Row, b.Corner.Col
	switch b.Kind {
	case rules.Toad: // its tongue, on the side that the head is
		down, across := 2*(head.Row-row)-1, 2*(head.Col-col)-1
		switch {
		case across >= max(down, -down):
			b.Facing, b.Danger[0] = rules.East, Area{rules.Cell{Row: row, Col: col + BossSide}, BossSide, tongueReach}
		case -across >= max(down, -down):
			b.Facing, b.Danger[0] = rules.West, Area{rules.Cell{Row: row, Col: col - tongueReach}, BossSide, tongueReach}
		case down > 0:
			b.Facing, b.Danger[0] = rules.South, Area{rules.Cell{Row: row + BossSide, Col: col}, tongueReach, BossSide}
		default:
			b.Facing, b.Danger[0] = rules.North, Area{rules.Cell{Row: row - tongueReach, Col: col}, tongueReach, BossSide}
		}
	case rules.Sphinx: // its way to the next lair: across, and then up or down
		to := b.Next
		b.Danger[0] = Area{rules.Cell{Row: row, Col: min(col, to.Col)}, BossSide, max(col-to.Col, to.Col-col) + BossSide}
		b.Danger[1] = Area{rules.Cell{Row: min(row, to.Row), Col: to.Col}, max(row-to.Row, to.Row-row) + BossSide, BossSide}
	case rules.Core: // a beam across the board and then one down it; with one life left, both at once
		beams := [2]Area{{rules.Cell{Row: row}, BossSide, level.Cols}, {rules.Cell{Col: col}, level.Rows, BossSide}}
		b.Danger = beams
		if b.Health > 1 {
			b.Danger = [2]Area{beams[b.step/3]} // the script has three steps for each beam
		}
	}
}
