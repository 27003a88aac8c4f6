package chains

import (
	"context"
	"fmt"
	"slices"

	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/match"
	"snakepit/rules/dots"
)

// Forecast is where a line leads, when the expert plays on from it for both seats.
type Forecast struct {
	Long, Loops int  // the long chains and the loops that are opened, from this line on
	Controller  int  // the seat that is offered the first of those, or dots.Nobody
	Lead        int  // at the end, of the seat that draws the line
	Exact       bool // the play after the line is proved best
}

// Foresee plays out an undrawn line in a game between two seats, and leaves the game as it was.
func Foresee(ctx context.Context, before *dots.Game, line dots.Line) (Forecast, error) {
	after := before.Clone()
	if err := after.Apply(dots.Draw(line)); err != nil {
		return Forecast{}, err
	}
	rest, exact, err := dotsbot.Finish(ctx, after)
	if err != nil {
		return Forecast{}, err
	}
	f, g := Forecast{Controller: dots.Nobody, Exact: exact}, before.Clone()
	for _, next := range slices.Insert(rest, 0, line) {
		switch chain := openedBy(g, next); {
		case chain.Loop:
			f.Loops++
		case chain.IsLong():
			f.Long++
		}
		if f.Controller == dots.Nobody && f.Long+f.Loops > 0 {
			f.Controller = 1 - g.Turn()
		}
		_ = g.Apply(dots.Draw(next)) // Finish draws each open line once
	}
	f.Lead = g.Score(before.Turn()) - g.Score(1-before.Turn())
	return f, nil
}

// openedBy is the chain, with no box on offer yet, that an undrawn line would open. It is empty if there is none.
func openedBy(g *dots.Game, line dots.Line) Chain {
	beside := g.Board().Beside(line)
	onOffer := func(box dots.Box) bool { return len(openSides(g, box)) == 1 }
	if sidesLeft(g, line) != 2 {
		return Chain{}
	}
	for _, chain := range Find(g) {
		touched := slices.Contains(chain.Boxes, beside[0]) || slices.Contains(chain.Boxes, beside[1])
		if touched && !slices.ContainsFunc(chain.Boxes, onOffer) {
			return chain
		}
	}
	return Chain{}
}

// Words says how many long chains there will be, and who gets control. The names are by seat.
func (f Forecast) Words(names [2]string) string {
	long, loops := match.Count(f.Long, "long chain"), match.Count(f.Loops, "loop")
	switch {
	case f.Controller == dots.Nobody && f.Exact:
		return "Best play opens no more long chains, so nobody gets control."
	case f.Controller == dots.Nobody:
		return "The expert expects no more long chains."
	case f.Loops == 0 && f.Exact:
		return fmt.Sprintf("Best play makes it %s, and %s gets control.", long, names[f.Controller])
	case f.Loops == 0:
		return fmt.Sprintf("The expert expects %s, with %s in control.", long, names[f.Controller])
	case f.Exact:
		return fmt.Sprintf("Best play makes it %s and %s, and %s gets control.", long, loops, names[f.Controller])
	}
	return fmt.Sprintf("The expert expects %s and %s, with %s in control.", long, loops, names[f.Controller])
}

// Effect says what an undrawn line does at once, be it good or bad.
func Effect(g *dots.Game, line dots.Line) string {
	_, onOffer := capture(g)
	switch left := sidesLeft(g, line); {
	case left == 1:
		after := g.Clone()
		_ = after.Apply(dots.Draw(line)) // the line is open
		return fmt.Sprintf("It takes %s.", Boxes(after.Score(g.Turn())-g.Score(g.Turn())))
	case onOffer:
		return fmt.Sprintf("It leaves %s to take.", Boxes(gift(g, line)))
	case left == 2:
		return fmt.Sprintf("It offers %s.", Boxes(gift(g, line)))
	}
	return "It offers no box."
}
