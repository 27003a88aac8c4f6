package release

import (
	"encoding/binary"
	"io"
	"iter"

	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/party"
)

func writeEitherEdition(w io.Writer, game Game) {
	var s state
	switch g := game.(type) {
	case *arcade.Game:
		s.addArcade(g)
	case *party.Game:
		s.addParty(g)
	default:
		writeFirstEdition(w, game)
	}
	_, _ = w.Write(s) // a hash cannot fail
}

// state is a game as a row of numbers. It names every field, so that a type can gain one.
type state []byte

func (s *state) add(numbers ...int) {
	for _, n := range numbers {
		*s = binary.AppendVarint(*s, int64(n))
	}
}

func (s *state) addFlags(flags ...bool) {
	bits := 0
	for i, flag := range flags {
		if flag {
			bits |= 1 << i
		}
	}
	s.add(bits)
}

func (s *state) addCells(cells iter.Seq[rules.Cell]) {
	for c := range cells {
		s.add(c.Row, c.Col)
	}
	s.add(-1)
}

func (s *state) addSegments(count int, at func(int) rules.Segment) {
	s.add(count)
	for i := range count {
		segment := at(i)
		s.add(segment.Row, segment.Col, int(segment.Ahead), int(segment.Behind))
	}
}

func (s *state) addStanding(standing rules.Standing) {
	s.add(int(standing.Outcome), standing.Score, standing.Steps)
}

func (s *state) addArcade(g *arcade.Game) {
	s.addStanding(g.Standing())
	s.add(int(g.Phase()), g.Beat(), g.Time(), g.TimeLeft(), g.Eaten(), g.Lives(), g.Stage(), g.Left(), int(g.Keys()))
	s.add(int(g.Heading()), g.Owed(), g.Motion().Beats, g.Motion().Left, g.Doubled(), g.TimeBonus())
	s.addFlags(g.Dashing(), g.StepIsDue(), g.Straining(), g.Waiting())
	s.addSegments(g.Body().Len(), g.Body().At)
	s.addCells(g.Food().All())
	s.addCells(g.Guarded().All())
	s.addCells(g.LooseKeys().All())

	chain, pickup, tally := g.Chain(), g.Pickup(), g.Tally()
	s.add(chain.Length, chain.Left, chain.Full, chain.Multiplier())
	s.add(int(pickup.Bonus), pickup.Cell.Row, pickup.Cell.Col, pickup.Left, pickup.Full)
	s.add(tally.Points, tally.TimeBonus, tally.CleanBonus, tally.Time, tally.Beats)
	s.add(tally.Eaten, tally.BestChain, tally.Catches, tally.Crashes)

	for _, c := range g.Creatures() {
		s.add(int(c.Kind), c.Motion().Beats, c.Motion().Left)
		s.addFlags(c.Gone)
		s.addSegments(c.Len(), c.At)
	}
	s.addBoss(g.Boss())
	for _, e := range g.Events() {
		s.add(int(e.Kind), e.Cell.Row, e.Cell.Col, e.Points, int(e.Bonus))
		if e.Kind == arcade.LevelBegan {
			*s = append(*s, g.Level().Hash().String()...)
			s.add(arcade.Targets(g.Level()))
		}
	}
	if g.Phase() != arcade.Running {
		s.add(int(arcade.MedalFor(g.Level(), tally.Total())))
	}
}

func (s *state) addBoss(b *arcade.BossState) {
	s.add(int(b.Kind), b.Health, int(b.Act), b.Motion.Beats, b.Motion.Left, int(b.Facing))
	s.add(b.Corner.Row, b.Corner.Col, b.Next.Row, b.Next.Col)
	s.addFlags(b.Armoured)
	for _, area := range b.Danger {
		s.add(area.Corner.Row, area.Corner.Col, area.Rows, area.Cols)
	}
}

func (s *state) addParty(g *party.Game) {
	s.add(int(g.Phase()), g.Round(), g.RoundWinner(), g.Beat(), g.Beats(), g.Time())
	for _, cells := range []*party.Cells{g.Walls(), g.Closing(), g.Bodies(), g.Apples()} {
		s.addCells(cells.All())
	}
	pickup := g.Pickup()
	s.add(int(pickup.Power), pickup.Cell.Row, pickup.Cell.Col, pickup.Left)
	for seat, snake := range g.Snakes() {
		s.addStanding(g.StandingOf(seat))
		s.add(int(snake.Heading), snake.Length(), snake.GhostLeft, snake.ScissorsLeft, snake.Kills, snake.Eaten)
		s.addFlags(snake.Alive, snake.Held, snake.Dashing, snake.Stepped, snake.Shield, g.StepIsDue(seat))
		s.addSegments(snake.Body.Len(), snake.Body.At)
	}
	for _, e := range g.Events() {
		s.add(int(e.Kind), e.Seat, e.By, e.Cell.Row, e.Cell.Col, int(e.Power))
	}
}
