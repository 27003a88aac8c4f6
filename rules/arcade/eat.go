package arcade

import "snakepit/rules"

// MaxMultiplier is the most that a chain multiplies by.
const MaxMultiplier = 8

// Points, before the chain multiplies them.
const (
	foodPoints   = 10
	mousePoints  = 20
	goldenPoints = 50
	catchPoints  = 100
)

// How long things last, in beats.
const (
	chainBeats  = 8
	pickupBeats = 64
	doubleBeats = 120
)

// Without spots for them, a level's bonuses come this many apples apart.
const foodPerBonus = 5

// Golden is the bonus that is only points. It is a golden apple.
const Golden rules.Bonus = 0

// Chain is a run of food, each eaten before the timer from the last ran out.
type Chain struct {
	Length     int
	Left, Full int  // beats on the timer, and after a bite
	reversed   bool // a reverse has refilled the timer since the last bite
}

// Multiplier is what the last bite was multiplied by, or 0 with no chain.
func (c Chain) Multiplier() int { return min(c.Length, MaxMultiplier) }

// Chain is the current chain.
func (g *Game) Chain() Chain { return g.chain }

// Pickup is the bonus on the board. There is none while Left is 0.
type Pickup struct {
	Bonus      rules.Bonus
	Cell       rules.Cell
	Left, Full int // beats
}

// Pickup is the bonus on offer.
func (g *Game) Pickup() Pickup { return g.pickup }

// Doubled is how much is left of a spell of double points, in percent.
func (g *Game) Doubled() int { return (100*g.doubled + doubleBeats - 1) / doubleBeats }

// score adds a link to the chain, and the points that it multiplies.
func (g *Game) score(kind EventKind, at spot, points int) {
	// The timer gets one beat more, because it also counts down on the beat of the bite.
	g.chain = Chain{Length: g.chain.Length + 1, Left: g.board.chainLength + 1, Full: g.board.chainLength}
	points *= g.chain.Multiplier()
	if g.doubled > 0 {
		points *= 2
	}
	g.tally.Points += points
	g.tally.BestChain = max(g.tally.BestChain, g.chain.Length)
	g.announce(kind, at, points)
}

// collect takes whatever is on the cell that the head has entered.
func (g *Game) collect(at spot) {
	if g.looseKeys.take(at) {
		g.keys |= KeyFor(g.board.level.At(at.cell()))
		g.score(TookKey, at, foodPoints)
		g.boss.stun()
		if g.options.Twisted {
			g.release(g.guarded.Len(), at.cell())
		}
	}
	if mouse := g.creatureAt(at); mouse != nil {
		mouse.Gone = true
		g.score(BitMouse, at, mousePoints)
	}
	if g.pickup.Left > 0 && g.pickup.Cell == at.cell() {
		g.takeBonus(at)
	}
	if g.food.take(at) {
		g.eat(at)
	}
}

func (g *Game) eat(at spot) {
	g.foodOut--
	g.eaten++
	g.tally.Eaten++
	if g.options.Mode != Daily || g.body.Len()+g.owed < dailyLength {
		g.owed += g.board.level.Growth
	}
	points := foodPoints
	if g.board.hoard.has(at) {
		points = hoardPoints
	}
	g.score(Ate, at, points)
	g.serve()
	g.offerBonus()
}

// offerBonus puts out a bonus if one is due. A level's bonus spots are each used once, in reading
// order, at even intervals through its food. With no spots, a bonus comes anywhere, every few apples.
func (g *Game) offerBonus() {
	b, at := g.board, nowhere
	kind := Golden
	if len(b.bonusKinds) > 0 {
		kind = b.bonusKinds[g.offers%len(b.bonusKinds)]
	}
	switch {
	case g.pickup.Left > 0 || g.foodOut == 0:
	case len(b.bonusSpots) > 0:
		if g.offers < len(b.bonusSpots) && g.tally.Eaten >= (g.offers+1)*b.foodCount/(len(b.bonusSpots)+1) {
			at = spotOf(b.bonusSpots[g.offers])
		}
	case len(b.bonusKinds) > 0 && g.tally.Eaten%foodPerBonus == 0, g.options.Mode == Endless && g.tally.Eaten%endlessGoldenEvery == 0:
		at = g.freeSpot(anywhere)
	}
	if at != nowhere {
		g.offers++
		g.pickup = Pickup{kind, at.cell(), pickupBeats, pickupBeats}
		g.events = append(g.events, Event{Kind: BonusOffered, Cell: at.cell(), Bonus: kind})
	}
}

func (g *Game) takeBonus(at spot) {
	bonus, points := g.pickup.Bonus, foodPoints
	g.pickup = Pickup{}
	switch bonus {
	case Golden:
		points = goldenPoints
	case rules.Shrink:
		length := max((g.body.Len()+g.owed)/2, startLength)
		if g.boss.Alive() {
			length = max(length, bossLength)
		}
		for g.body.Len() > length {
			g.body.retract()
		}
		g.owed = length - g.body.Len()
	case rules.DoublePoints:
		g.doubled = doubleBeats
	case rules.ExtraLife:
		g.lives = min(g.lives+1, MaxLives)
	}
	g.score(TookBonus, at, points)
	g.events[len(g.events)-1].Bonus = bonus
}

// age runs the timers.
func (g *Game) age() {
	g.pickup.Left = max(g.pickup.Left-1, 0)
	g.doubled = max(g.doubled-1, 0)
	if g.chain.Left == 0 {
		return
	}
	g.chain.Left--
	if g.chain.Left == 0 {
		if g.chain.Length > 1 {
			g.announce(ChainBroke, g.body.head().at, 0)
		}
		g.chain = Chain{}
	}
}
