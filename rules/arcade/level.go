package arcade

import "snakepit/rules"

const (
	startLength = 3
	// While a boss lives the snake is never too short to coil it.
	bossLength    = 22
	morselsAtOnce = 5
)

// startLevel draws nothing from earlier levels but the lives, so a level of a
// campaign can be cut out of its replay and played alone.
func (g *Game) startLevel(stage int) {
	o, level := g.options, g.options.Levels[stage]
	b := g.board
	if b == nil || b.level != level {
		chainLength := chainBeats
		if o.Mode == Endless {
			chainLength = endlessChainBeats
		}
		b = newBoard(level, chainLength)
	}
	if o.Twisted {
		b.prepareTwist(&recipes[TwistOf(o.Day)])
	}
	seed := o.Seed
	if o.Mode == Daily {
		seed = uint64(o.Day)
	}
	g.stage = stage
	g.levelState = levelState{
		board:        b,
		random:       rules.NewRand(seed, level.Hash(), int(o.Game), int(o.Mode)),
		livesAtStart: g.lives,
		eatenAtStart: g.eaten,
		food:         cellsOf(level.FixedFood()),
		guarded:      cellsOf(level.Cells(rules.GuardedFood)),
		unserved:     level.Food,
		looseKeys:    b.keys,
		trailEnd:     spotOf(b.start.Cell),
	}
	g.foodOut = g.food.Len()
	g.body.place(spotOf(b.start.Cell), b.start.Ahead)
	g.addCreatures()
	g.wakeBoss()
	if o.Twisted {
		g.startTwist()
	}
	g.announce(LevelBegan, spotOf(b.start.Cell), 0)
	g.startLife()
	g.serve()
	g.checkCleared()
}

// startLife puts everything that moves back at its start. The food stays as it is.
func (g *Game) startLife() {
	start := g.board.start
	g.phase = Running
	g.chain, g.pickup, g.doubled = Chain{}, Pickup{}, 0
	g.mover = mover{heading: start.Ahead, owed: startLength - 1, motion: Motion{Left: 1}}
	if g.boss.Alive() {
		g.owed = bossLength - 1
		g.boss.settle(g.board, 0)
	}
	if g.options.Twisted {
		g.owed = twistLength - 1
	}
	g.body.place(spotOf(start.Cell), start.Ahead)
	for i := range g.creatureCount {
		g.creatures[i].goHome()
	}
	g.announce(LifeBegan, spotOf(start.Cell), 0)
}

// serve puts out random food: all of it in Snake Pit's campaign, and otherwise as it is eaten.
func (g *Game) serve() {
	most := g.foodOut + g.unserved
	switch {
	case g.options.Twisted:
		if g.food.and(&g.board.plain) == (Cells{}) {
			g.layTwistedTrail()
		}
	case g.options.Mode == Daily && g.foodOut == 0:
		g.layTrail()
	case g.options.Mode == Endless:
		most = 1
	case g.options.Game == rules.ForSpampede:
		most = morselsAtOnce
	}
	for g.unserved > 0 && g.foodOut < most {
		at := g.freeSpot(anywhere)
		if at == nowhere {
			if g.foodOut == 0 { // the board is full, which clears it
				g.unserved = 0
			}
			return
		}
		g.addFood(at)
		g.unserved--
	}
}

func (g *Game) addFood(at spot) {
	if !g.food.has(at) {
		g.food.add(at)
		g.foodOut++
	}
}

// beat is one half of a step.
func (g *Game) beat() {
	length := g.Beat()
	g.time += length
	g.tally.Time += length
	g.tally.Beats++
	stepped := g.moveSnake(length)
	if g.phase == Running {
		g.age()
		if g.options.Twisted {
			g.bringBack()
		}
		stirred := g.moveCreatures()
		landed := g.moveBoss()
		if g.phase == Running && (stepped || stirred || landed) {
			g.tightenCoils()
		}
	}
	if g.phase == Running {
		g.checkCleared()
	}
	if g.options.Mode == Daily && g.TimeLeft() == 0 {
		g.end(rules.Win)
	}
}

// Beat is the milliseconds from one Tick to the next.
func (g *Game) Beat() int {
	interval := g.board.level.Interval
	switch {
	case g.options.Mode == Endless:
		interval = endlessInterval(interval, g.tally.Eaten)
	case g.options.Mode == Daily:
		interval -= dailySpeedUp * max(g.chain.Multiplier()-1, 0)
	case g.options.Game == rules.ForSpampede:
		// Each morsel quickens the pace, by a fifth over the whole maze.
		interval -= interval * g.tally.Eaten / (5 * max(g.board.foodCount, 1))
	}
	return max(interval/2, 1)
}

func (g *Game) checkCleared() {
	if g.foodOut > 0 || g.unserved > 0 || g.boss.Alive() {
		return
	}
	g.phase = Cleared
	if g.options.Mode == Campaign {
		g.addBonuses()
	}
	if g.stage == len(g.options.Levels)-1 {
		g.end(rules.Win)
	}
}

func (g *Game) die() {
	g.announce(Died, g.body.head().at, 0)
	g.phase = Crashed
	g.chain = Chain{}
	g.strain = 0
	g.tally.Crashes++
	if g.options.Mode == Daily {
		return
	}
	g.lives--
	if g.lives == 0 {
		g.end(rules.Lose)
	}
}

func (g *Game) end(outcome rules.Outcome) { g.phase, g.standing.Outcome = Over, outcome }
