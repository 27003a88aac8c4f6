package snake

import "snakepit/rules"

// How many steps a pick-up lies on the board, and double points last.
const (
	PickupSteps = 70
	DoubleSteps = 80
)

const (
	applesPerBonus = 5
	maxLives       = 5
)

// Pickup is the bonus on the board. There is none while StepsLeft is 0.
type Pickup struct {
	Bonus     rules.Bonus
	Cell      rules.Cell
	StepsLeft int
}

// Pickup is the bonus on offer.
func (g *Game) Pickup() Pickup { return g.pickup }

// offerBonus puts out one of the level's bonuses after every fifth apple.
func (g *Game) offerBonus(eater *Snake) {
	if g.options.Mode != Arcade || g.pickup.StepsLeft > 0 || eater.eaten%applesPerBonus != 0 {
		return
	}
	var kinds []rules.Bonus
	for bonus := rules.Shrink; bonus <= rules.ExtraLife; bonus <<= 1 {
		if g.options.Levels[g.stage].Bonuses&bonus != 0 {
			kinds = append(kinds, bonus)
		}
	}
	if len(kinds) == 0 || g.apples.Len() == 0 {
		return
	}
	if at, found := g.freeCells(anywhere).Take(&g.random); found {
		g.pickup = Pickup{kinds[g.random.Intn(len(kinds))], at, PickupSteps}
	}
}

func (g *Game) takeBonus(seat int, at rules.Cell) {
	if g.pickup.StepsLeft == 0 || g.pickup.Cell != at {
		return
	}
	s := g.players[seat]
	switch g.pickup.Bonus {
	case rules.Shrink:
		length := max((s.body.Len()+s.owed)/2, startLength)
		for s.body.Len() > length {
			g.retract(s)
		}
		s.owed = length - s.body.Len()
	case rules.DoublePoints:
		s.doubled = DoubleSteps
	case rules.ExtraLife:
		g.lives = min(g.lives+1, maxLives)
	}
	g.events = append(g.events, Event{Kind: TookBonus, Seat: seat, Cell: at, Bonus: g.pickup.Bonus})
	g.pickup = Pickup{}
}

func (g *Game) ageBonuses() {
	g.pickup.StepsLeft = max(g.pickup.StepsLeft-1, 0)
	for _, s := range g.players {
		s.doubled = max(s.doubled-1, 0)
	}
}
