package match

import (
	"cmp"
	"fmt"
	"time"

	"snakepit/rules"
	"snakepit/rules/spampede"
)

// SpampedeClassic is the options of Spampede Classic, which has none.
type SpampedeClassic struct{}

// Kind names the rules.
func (SpampedeClassic) Kind() Kind { return Kind{Spampede, Classic, FirstEdition} }

// Table is the mode's only one.
func (o SpampedeClassic) Table() Table { return Table{Kind: o.Kind()} }

func (SpampedeClassic) start(m *Match) error {
	return cmp.Or(m.Setup.checkSolo(), startSpampede(m, spampede.Options{Mode: spampede.Classic}, 0))
}

// spampedeRules speaks for package spampede, in either mode.
type spampedeRules struct {
	stepEachTick
	game       *spampede.Game
	firstLevel int
	time       int // in milliseconds
}

func startSpampede(m *Match, options spampede.Options, firstLevel int) error {
	options.Seed = m.Setup.Seed
	game, err := spampede.New(options)
	s := &spampedeRules{game: game, firstLevel: firstLevel}
	m.Game, m.Clocked, m.rules = game, s, s
	return err
}

func (s *spampedeRules) apply(c Command) error {
	if c == Tick && s.game.Phase() == spampede.Running {
		s.time += s.game.Interval()
	}
	return s.game.Apply(spampede.Command(c))
}

func (s *spampedeRules) fill(r *Result) {
	r.Time, r.Eaten = milliseconds(s.time), r.Score/spampede.Points
}

func (s *spampedeRules) detail() string {
	if s.game.Options().Mode == spampede.Classic {
		return fmt.Sprintf("%d long", s.game.Body().Len())
	}
	return levelsPlayed(s.firstLevel, s.game.Stage())
}

func (s *spampedeRules) Pace() Pace {
	if s.game.Options().Mode == spampede.Classic {
		return Pace{DashHurries: true}
	}
	return Pace{Start: AfterCountdown}
}

func (s *spampedeRules) Rest() time.Duration {
	return [spampede.Over + 1]time.Duration{spampede.Crashed: firstCrashRest, spampede.Cleared: firstTallyRest}[s.game.Phase()]
}

func (s *spampedeRules) Interval() time.Duration       { return milliseconds(s.game.Interval()) }
func (s *spampedeRules) Alive(int) bool                { return s.game.Event() != spampede.Died }
func (s *spampedeRules) Heading(int) rules.Dir         { return s.game.Heading() }
func (*spampedeRules) Turn(_ int, d rules.Dir) Command { return Command(spampede.Turn(d)) }

func (*spampedeRules) ranks() bool { return true }
