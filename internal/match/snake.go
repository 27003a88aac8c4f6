package match

import (
	"cmp"
	"fmt"
	"time"

	"snakepit/rules"
	"snakepit/rules/snake"
)

// SnakeClassic is the options of Snake Pit Classic.
type SnakeClassic struct {
	Speed, Growth, Apples, Rivals int
	Wide                          bool
}

// Kind names the rules.
func (SnakeClassic) Kind() Kind { return Kind{Snake, Classic, FirstEdition} }

// Table is one for each choice of apples, rivals and width.
func (o SnakeClassic) Table() Table {
	return Table{Kind: o.Kind(), Apples: o.Apples, Rivals: o.Rivals, Wide: o.Wide}
}

func (o SnakeClassic) start(m *Match) error {
	options := snake.Options{Mode: snake.Classic, Speed: o.Speed, Growth: o.Growth, Apples: o.Apples, Rivals: o.Rivals, Wide: o.Wide}
	return cmp.Or(m.Setup.checkSolo(), startSnake(m, options, 0))
}

// snakeRules speaks for package snake, in any of its modes.
type snakeRules struct {
	stepEachTick
	game       *snake.Game
	firstLevel int
	clock      stageClock
}

func startSnake(m *Match, options snake.Options, firstLevel int) error {
	options.Seed = m.Setup.Seed
	game, err := snake.New(options)
	s := &snakeRules{game: game, firstLevel: firstLevel}
	m.Game, m.Clocked, m.rules = game, s, s
	return err
}

func (s *snakeRules) apply(c Command) error {
	if s.game.Phase() == snake.Cleared {
		s.clock.note(s.game.Standing().Steps, s.game.Interval())
	}
	return s.game.Apply(snake.Command(c))
}

// stageClock adds up game time in a game whose interval changes only now and then.
type stageClock struct {
	steps int
	time  time.Duration
}

// note counts the steps since the last note at an interval, and returns the time so far.
func (c *stageClock) note(steps, interval int) time.Duration {
	c.time += time.Duration(steps-c.steps) * milliseconds(interval)
	c.steps = steps
	return c.time
}

func (s *snakeRules) fill(r *Result) {
	players := s.game.Players()
	r.Time, r.Eaten = s.clock.note(r.Steps, s.game.Interval()), players[0].Eaten()
	if len(players) > 1 {
		r.Rounds = s.game.Round()
	}
	for seat, player := range players {
		r.Seats[seat].Score = player.Score()
		if len(players) == 1 || (r.Outcome != rules.Win && r.Outcome != rules.Lose) {
			continue
		}
		if r.Seats[seat].Outcome = rules.Lose; player.Wins() == snake.RoundsToWin {
			r.Seats[seat].Outcome = rules.Win
		}
	}
}

func (s *snakeRules) detail() string {
	switch o := s.game.Options(); o.Mode {
	case snake.Classic:
		return fmt.Sprintf("speed %d, growth %d", o.Speed, o.Growth)
	case snake.Party:
		return fmt.Sprintf("%d players, won %d of %d", o.Seats, s.game.Players()[0].Wins(), s.game.Round())
	}
	return levelsPlayed(s.firstLevel, s.game.Stage())
}

func (s *snakeRules) Pace() Pace {
	if s.game.Options().Mode == snake.Classic {
		return Pace{StepOnPress: true}
	}
	return Pace{Start: AfterCountdown}
}

func (s *snakeRules) Rest() time.Duration {
	switch phase := s.game.Phase(); {
	case phase == snake.Cleared, phase == snake.Crashed && len(s.game.Players()) > 1:
		return firstTallyRest
	case phase == snake.Crashed:
		return firstCrashRest
	}
	return 0
}

func (s *snakeRules) Interval() time.Duration          { return milliseconds(s.game.Interval()) }
func (s *snakeRules) Alive(seat int) bool              { return s.game.Players()[seat].Alive() }
func (s *snakeRules) Heading(seat int) rules.Dir       { return s.game.Players()[seat].Heading() }
func (*snakeRules) Turn(seat int, d rules.Dir) Command { return Command(snake.Turn(seat, d)) }

func (*snakeRules) ranks() bool { return true }
