// Package spampedegame is Spampede Classic, and the rules that the first edition's Arcade shares with it.
package spampedegame

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"snakepit/internal/games/grid"
	"snakepit/internal/games/spampedegame/spampedebot"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/spampede"
)

// ID names Spampede.
const ID match.GameID = "spampede"

// Kinds declares Classic.
func Kinds() []match.Traits {
	return []match.Traits{{Kind: Classic{}.Kind(), Read: match.ReadOptions(Classic{}), Solo: true}}
}

// Classic is the options of Spampede Classic, which has none.
type Classic struct{}

// Kind names the rules.
func (Classic) Kind() match.Kind {
	return match.Kind{Game: ID, Mode: match.Classic, Edition: match.FirstEdition}
}

// Table is the mode's only one.
func (o Classic) Table() match.Table { return match.Table{Kind: o.Kind()} }

// Start makes the rules.
func (Classic) Start(setup *match.Setup) (match.Rules, error) {
	return Start(setup, spampede.Options{Mode: spampede.Classic}, 0)
}

// adapter makes a game of package spampede, in either mode, a match.Rules.
type adapter struct {
	match.StepEachTick
	game       *spampede.Game
	firstLevel int
	time       time.Duration
}

// Start makes the rules of either mode of package spampede.
func Start(setup *match.Setup, options spampede.Options, firstLevel int) (match.Rules, error) {
	options.Seed = setup.Seed
	game, err := spampede.New(options)
	return &adapter{game: game, firstLevel: firstLevel}, cmp.Or(setup.CheckSolo(), err)
}

func (a *adapter) Apply(c match.Command) error {
	if c == match.Tick && a.game.Phase() == spampede.Running {
		a.time += a.Interval()
	}
	return a.game.Apply(spampede.Command(c))
}

func (a *adapter) Fill(r *match.Result) { r.Time, r.Eaten = a.time, r.Score/spampede.Points }

func (a *adapter) Detail() string {
	if a.game.Options().Mode == spampede.Classic {
		return fmt.Sprintf("%d long", a.game.Body().Len())
	}
	return grid.LevelsPlayed(a.firstLevel, a.game.Stage())
}

func (a *adapter) Pace() match.Pace {
	if a.game.Options().Mode == spampede.Classic {
		return match.Pace{DashHurries: true}
	}
	return match.Pace{Start: match.AfterCountdown}
}

func (a *adapter) Rest() time.Duration {
	switch a.game.Phase() {
	case spampede.Crashed:
		return grid.FirstCrashRest
	case spampede.Cleared:
		return grid.FirstTallyRest
	}
	return 0
}

func (a *adapter) Game() match.Game                    { return a.game }
func (*adapter) Ranks() bool                           { return true }
func (a *adapter) Interval() time.Duration             { return match.Milliseconds(a.game.Interval()) }
func (a *adapter) Alive(int) bool                      { return a.game.Event() != spampede.Died }
func (a *adapter) Heading(int) rules.Dir               { return a.game.Heading() }
func (*adapter) Turn(_ int, d rules.Dir) match.Command { return match.Command(spampede.Turn(d)) }
func (a *adapter) Moves(seat int) []string             { return grid.Moves(a, seat, true) }

func (a *adapter) Obey(commands []match.Command, seat int, words []string) ([]match.Command, bool) {
	return grid.Obey(a, commands, seat, words)
}

func (a *adapter) Computer(seat int, _ match.Player) match.Bot {
	autopilot := spampedebot.New(a.game)
	return func(_ context.Context, commands []match.Command) ([]match.Command, error) {
		reverse, heading := autopilot.Plan()
		if reverse {
			commands = append(commands, grid.Reverse)
		}
		if reverse || heading != a.game.Heading() {
			commands = append(commands, a.Turn(seat, heading))
		}
		return commands, nil
	}
}

func (a *adapter) State() any {
	level, body := a.game.Level(), grid.SnakeOf(a.game.Body(), a.game.Heading())
	body.Growing = a.game.Owed()
	return grid.State{
		Map:  grid.DrawMap(level.Rows, level.Cols, func(c rules.Cell) rules.Tile { return grid.Ground(level.At(c)) }),
		Food: grid.PlacesIn(a.game.Spam()), Snakes: []grid.Snake{body},
	}
}
