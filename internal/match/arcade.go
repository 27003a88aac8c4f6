package match

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// How long the second edition stops after a lost life, and for a level's tally.
const (
	crashRest = 800 * time.Millisecond
	tallyRest = 3 * time.Second
)

// Campaign is the options of either game's Arcade: a run of levels, or one alone.
type Campaign struct {
	Game GameID
	Pack string // the name of the levels, or "" for the game's own
	// Level is the number in the pack of Levels[0], or 0 for a level that is in none.
	Level  int
	Levels []*rules.Level
	Lives  int // 0 for the usual number
}

// Pack is a list of levels, which must not be changed.
type Pack struct {
	Game   GameID
	Name   string
	Levels []*rules.Level
}

// Originals is the name of the pack of the first edition's levels.
const Originals = "originals"

// ownLevels are read when they are first wanted.
var ownLevels = [GameCount]func() []*rules.Level{
	Snake:    sync.OnceValue(func() []*rules.Level { return levels.Arcade(rules.ForSnake) }),
	Spampede: sync.OnceValue(func() []*rules.Level { return levels.Arcade(rules.ForSpampede) }),
}

// MainPack is a game's own levels.
func MainPack(game GameID) Pack { return Pack{game, "", ownLevels[game]()} }

// OriginalPack is the levels of the first edition.
func OriginalPack(game GameID) Pack { return Pack{game, Originals, FirstCampaign(game)} }

// From is the run from a level, counted from 1, to the end of the pack.
func (p Pack) From(number int) Campaign {
	return Campaign{Game: p.Game, Pack: p.Name, Level: number, Levels: p.Levels[number-1:]}
}

// From is the rest of the run, from one of its stages, with fresh lives.
func (o Campaign) From(stage int) Campaign {
	if o.Level > 0 {
		o.Level += stage
	}
	o.Levels, o.Lives = o.Levels[stage:], 0
	return o
}

// Alone is the run's first level by itself.
func (o Campaign) Alone() Campaign {
	o.Levels = o.Levels[:1]
	return o
}

// Kind names the rules.
func (o Campaign) Kind() Kind { return Kind{o.Game, Arcade, SecondEdition} }

// Table is one for each level alone, and one for each list of levels.
func (o Campaign) Table() Table {
	return Table{Kind: o.Kind(), Levels: hashOf(o.Levels), Single: len(o.Levels) == 1}
}

// LevelTable is where runs of one level compete.
func LevelTable(game GameID, level *rules.Level) Table {
	return Campaign{Game: game, Levels: []*rules.Level{level}}.Table()
}

func (o Campaign) start(m *Match) error {
	return startArcade(m, arcade.Options{Game: o.Game.Audience(), Levels: o.Levels, Lives: o.Lives})
}

// EndlessOptions is the options of Endless.
type EndlessOptions struct{ Wrap bool }

// Kind names the rules.
func (EndlessOptions) Kind() Kind { return Kind{Snake, Endless, SecondEdition} }

// Table is one for walls, and one for edges that wrap.
func (o EndlessOptions) Table() Table { return Table{Kind: o.Kind(), Wrap: o.Wrap} }

func (o EndlessOptions) start(m *Match) error {
	return startArcade(m, arcade.Options{Game: rules.ForSnake, Mode: arcade.Endless, Wrap: o.Wrap})
}

// DailyOptions is the options of Daily.
type DailyOptions struct{ Day Day }

// Kind names the rules.
func (DailyOptions) Kind() Kind { return Kind{Snake, Daily, SecondEdition} }

// Table is one for each day.
func (o DailyOptions) Table() Table { return Table{Kind: o.Kind(), Day: o.Day} }

func (o DailyOptions) start(m *Match) error {
	if o.Day == 0 {
		return errors.New("a Daily needs a date")
	}
	return startArcade(m, arcade.Options{Game: rules.ForSnake, Mode: arcade.Daily, Day: int(o.Day)})
}

// arcadeRules speaks for package arcade.
type arcadeRules struct {
	game  *arcade.Game
	setup *Setup
}

func startArcade(m *Match, options arcade.Options) error {
	if players := m.Setup.Players; len(players) != 1 || players[0] == Expert || players[0] == Remote {
		return errors.New("this mode has one player: human, easy, medium, hard, computer or exec:COMMAND")
	}
	options.Seed = m.Setup.Seed
	game, err := arcade.New(options)
	a := arcadeRules{game, &m.Setup}
	m.Game, m.Clocked, m.rules = game, a, a
	return err
}

func (a arcadeRules) apply(c Command) error { return a.game.Apply(arcade.Command(c)) }

func (a arcadeRules) fill(r *Result) { r.Time, r.Eaten = milliseconds(a.game.Time()), a.game.Eaten() }

// ranks keeps a level's table to runs that cleared it, and a campaign's to runs from its first level.
func (a arcadeRules) ranks() bool {
	o, isCampaign := a.setup.Options.(Campaign)
	switch {
	case !isCampaign:
		return true
	case len(o.Levels) == 1:
		return a.game.Standing().Outcome == rules.Win
	}
	return o.Level == 1 && o.Lives == 0
}

func (a arcadeRules) detail() string {
	o, isCampaign := a.setup.Options.(Campaign)
	switch tally := a.game.Tally(); {
	case !isCampaign:
		return fmt.Sprintf("%s, chain %d", Count(tally.Eaten, "apple"), tally.BestChain)
	case len(o.Levels) == 1:
		return fmt.Sprintf("%.1f s, chain %d", float64(tally.Time)/1000, tally.BestChain)
	}
	return levelsPlayed(o.Level, a.game.Stage())
}

func (a arcadeRules) Rest() time.Duration {
	return [arcade.Over + 1]time.Duration{arcade.Crashed: crashRest, arcade.Cleared: tallyRest}[a.game.Phase()]
}

func (a arcadeRules) Alive(int) bool {
	return a.game.Phase() != arcade.Crashed && a.game.Standing().Outcome != rules.Lose
}

func (a arcadeRules) Dash(_ int, held bool) (Command, bool) {
	if held {
		return Command(arcade.DashOn), !a.game.Dashing()
	}
	return Command(arcade.DashOff), a.game.Dashing()
}

func (arcadeRules) Pace() Pace                      { return Pace{Start: OnSteering} }
func (a arcadeRules) Interval() time.Duration       { return milliseconds(a.game.Beat()) }
func (a arcadeRules) Heading(int) rules.Dir         { return a.game.Heading() }
func (a arcadeRules) StepIsDue(int) bool            { return a.game.StepIsDue() }
func (arcadeRules) Turn(_ int, d rules.Dir) Command { return Command(arcade.Turn(d)) }
