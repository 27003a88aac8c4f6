// Package spampede is the rules of Spampede.
package spampede

import (
	"errors"

	"snakepit/rules"
)

// Mode is a way to play. The values seed the generator and must not change.
type Mode uint8

// The modes.
const (
	Classic Mode = iota
	Arcade
)

// Options define a game.
type Options struct {
	Mode   Mode
	Seed   uint64
	Levels []*rules.Level // Arcade only: the mazes to play, in order
}

// Phase is what the next Step will do.
type Phase uint8

// The phases.
const (
	Running Phase = iota
	Crashed       // Step puts the centipede back at its start
	Cleared       // Step opens the next maze
	Over
)

const (
	// Points is what a morsel is worth.
	Points = 10

	startLength     = 3
	startingLives   = 3
	morselsAtOnce   = 5
	fastestInterval = 40
)

// Game is one game of Spampede. What its accessors return is for reading only.
type Game struct {
	options  Options
	phase    Phase
	standing rules.Standing
	lives    int
	event    Event

	stage    int
	level    *rules.Level
	random   rules.Rand
	maze     *rules.Maze
	spam     *rules.CellSet
	free     *rules.CellSet // reachable, and holding neither spam nor centipede
	unserved int            // random morsels still to appear
	eaten    int            // in this maze

	body    *rules.Body
	heading rules.Dir
	owed    int
	guard   guard
}

// New sets up a game, or says which option is wrong.
func New(o Options) (*Game, error) {
	g := &Game{options: o, lives: 1}
	switch o.Mode {
	case Classic:
		g.options.Levels = []*rules.Level{classicRoom()}
	case Arcade:
		if err := rules.CheckCampaign(o.Levels, rules.ForSpampede); err != nil {
			return nil, err
		}
		g.lives = startingLives
	default:
		return nil, errors.New("unknown mode")
	}
	g.startMaze(0)
	return g, nil
}

// Options are those that the game was made with. In Classic, Levels holds its room.
func (g *Game) Options() Options { return g.options }

// Standing sums up the game.
func (g *Game) Standing() rules.Standing { return g.standing }

// Phase says what the next Step will do.
func (g *Game) Phase() Phase { return g.phase }

// Interval is the time between steps, in milliseconds. In Arcade each morsel shortens it.
func (g *Game) Interval() int {
	if g.options.Mode == Classic {
		return g.level.Interval
	}
	return max(g.level.Interval-g.eaten*max(g.level.Interval/80, 1), fastestInterval)
}

// Lives counts the lives left, the current one included.
func (g *Game) Lives() int { return g.lives }

// Stage is the index of the current maze in Options.Levels.
func (g *Game) Stage() int { return g.stage }

// Level is the current maze as it was drawn.
func (g *Game) Level() *rules.Level { return g.level }

// Maze is the current maze's links.
func (g *Game) Maze() *rules.Maze { return g.maze }

// Spam is the morsels on the floor.
func (g *Game) Spam() *rules.CellSet { return g.spam }

// Left counts the morsels to eat before an Arcade maze is cleared.
func (g *Game) Left() int { return g.spam.Len() + g.unserved }

// Body is where the centipede lies.
func (g *Game) Body() *rules.Body { return g.body }

// Heading is the way the next step goes.
func (g *Game) Heading() rules.Dir { return g.heading }

// Owed counts the steps for which the tail will stay still.
func (g *Game) Owed() int { return g.owed }

// Waiting reports whether a reverse left the centipede with nowhere to go.
func (g *Game) Waiting() bool { return g.guard == waiting }
