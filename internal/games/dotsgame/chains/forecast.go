package chains

import (
	"context"
	"slices"

	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/words"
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
	f := Forecast{Controller: dots.Nobody, Exact: exact}
	g := before.Clone()
	for _, next := range slices.Insert(rest, 0, line) {
		chain := openedBy(g, next)
		switch {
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
func (f Forecast) Words(names [2]string) *words.Phrase {
	switch {
	case f.Controller == dots.Nobody && f.Exact:
		return words.Say("Best play opens no more long chains, so nobody gets control.")
	case f.Controller == dots.Nobody:
		return words.Say("The expert expects no more long chains.")
	case f.Loops == 0 && f.Exact:
		// Translators: in Dots, whoever has control makes the other player open each chain.
		return words.Count(f.Long, "Best play makes it %d long chain, and %s gets control.", "Best play makes it %d long chains, and %s gets control.", f.Long, names[f.Controller])
	case f.Loops == 0:
		return words.Count(f.Long, "The expert expects %d long chain, with %s in control.", "The expert expects %d long chains, with %s in control.", f.Long, names[f.Controller])
	case f.Exact: // a sentence can agree with only one number, so these two are labelled
		return words.Say("With best play %s gets control. Long chains: %d. Loops: %d.", names[f.Controller], f.Long, f.Loops)
	}
	return words.Say("The expert expects %s to get control. Long chains: %d. Loops: %d.", names[f.Controller], f.Long, f.Loops)
}

// Effect says what an undrawn line does at once, be it good or bad.
func Effect(g *dots.Game, line dots.Line) *words.Phrase {
	_, onOffer := capture(g)
	left := sidesLeft(g, line)
	switch {
	case left == 1:
		after := g.Clone()
		_ = after.Apply(dots.Draw(line)) // the line is open
		// Translators: "It" is a line in Dots, here and in the next three.
		return words.Count(after.Score(g.Turn())-g.Score(g.Turn()), "It takes %d box.", "It takes %d boxes.")
	case onOffer:
		return words.Count(gift(g, line), "It leaves %d box to take.", "It leaves %d boxes to take.")
	case left == 2:
		return words.Count(gift(g, line), "It offers %d box.", "It offers %d boxes.")
	}
	return words.Say("It offers no box.")
}
