// Package arcade is the second edition of Snake Pit's and Spampede's Arcade, and of Endless and Daily.
// The third edition gives each Daily a Twist.
//
// Time goes in beats, two to a step. A dashing snake steps on every beat, and
// everything else keeps its own pace, so a dash outruns the chain's timer and the creatures.
package arcade

import (
	"cmp"
	"errors"
	"fmt"

	"snakepit/rules"
)

// Mode is a way to play. The values seed the generator and must not change.
type Mode uint8

// The modes.
const (
	Campaign Mode = iota
	Endless
	Daily
)

// The lives that a campaign starts with, and the most that bonuses can bring.
const (
	StartingLives = 3
	MaxLives      = 5
)

// Options define a game.
type Options struct {
	Game rules.Audience // ForSnake or ForSpampede
	Mode Mode
	Seed uint64

	Levels  []*rules.Level // Campaign: the levels to play, in order
	Lives   int            // Campaign: 0 means StartingLives
	Wrap    bool           // Endless: edges that wrap, in place of walls
	Day     int            // Daily: the date, as in 20261225
	Twisted bool           // Daily: with the day's twist, as in the third edition
}

// Phase is what the next Tick will do.
type Phase uint8

// The phases.
const (
	Running Phase = iota
	Crashed       // Tick puts the snake back at its start
	Cleared       // Tick opens the next level
	Over
)

// Game is one game. What its accessors return is for reading only.
type Game struct {
	options  *Options
	phase    Phase
	standing rules.Standing // its score leaves out the current level's
	time     int            // in milliseconds
	eaten    int
	lives    int
	stage    int
	events   []Event

	levelState
	body Body
}

// levelState is all that starts afresh with each level.
type levelState struct {
	board        *board
	random       rules.Rand
	tally        Tally
	livesAtStart int
	eatenAtStart int

	food, guarded Cells
	foodOut       int // food.Len(), kept because counting is slow
	unserved      int // random food still to appear
	looseKeys     Cells
	keys          Keys
	chain         Chain
	pickup        Pickup
	offers        int  // of bonuses, so far
	doubled       int  // beats of double points left
	trailEnd      spot // of a Daily's last trail

	creatures     [maxCreatures]Creature
	creatureCount int
	boss          BossState
	mover
	twistState
}

// New sets up a game, or says which option is wrong.
func New(o Options) (*Game, error) {
	switch {
	case o.Game != rules.ForSnake && (o.Game != rules.ForSpampede || o.Mode != Campaign):
		return nil, errors.New("that game has no such mode")
	case o.Twisted && o.Mode != Daily:
		return nil, errors.New("only a Daily has a twist")
	case o.Lives < 0 || o.Lives > MaxLives:
		return nil, fmt.Errorf("lives must be 1 to %d, not %d", MaxLives, o.Lives)
	}
	g := &Game{options: &o, lives: 1}
	switch o.Mode {
	case Campaign:
		g.lives = cmp.Or(o.Lives, StartingLives)
	case Endless:
		o.Levels = []*rules.Level{endlessLevel(o.Wrap)}
	case Daily:
		o.Levels = []*rules.Level{dailyLevel(o.Day)}
		if o.Twisted {
			o.Levels[0] = twistedLevel(o.Day)
		}
	default:
		return nil, errors.New("unknown mode")
	}
	if err := rules.CheckCampaign(o.Levels, o.Game); err != nil {
		return nil, err
	}
	for _, l := range o.Levels {
		if l.Rows > maxRows || l.Cols > maxCols || l.Boss > rules.Core {
			return nil, fmt.Errorf("the level %q is too large, or has an unknown boss", l.Name)
		}
	}
	g.body.links = make([]link, 0, 512)
	g.events = make([]Event, 0, 8)
	g.startLevel(0)
	return g, nil
}

// CopyFrom makes g the same as another game, reusing g's memory. The zero Game may be copied into.
func (g *Game) CopyFrom(from *Game) {
	links, events := g.body.links, g.events
	*g = *from
	first := max(from.body.tail-1, 0) // the trail is the only link behind the tail that is still needed
	g.body.links = append(links[:0], from.body.links[first:]...)
	g.body.tail -= first
	g.events = events[:0]
}

// Options are those that the game was made with. In Endless and Daily, Levels holds the board.
func (g *Game) Options() Options { return *g.options }

// Phase says what the next Tick will do.
func (g *Game) Phase() Phase { return g.phase }

// Standing sums up the game. Its steps are cells moved.
func (g *Game) Standing() rules.Standing {
	s := g.standing
	s.Score += g.tally.Total()
	return s
}

// Time is the milliseconds played in the whole game.
func (g *Game) Time() int { return g.time }

// Eaten counts the food eaten in the whole game.
func (g *Game) Eaten() int { return g.eaten }

// Lives counts the lives left, the current one included.
func (g *Game) Lives() int { return g.lives }

// Stage is the index of the current level in Options.Levels.
func (g *Game) Stage() int { return g.stage }

// Level is the current level as it was drawn.
func (g *Game) Level() *rules.Level { return g.board.level }

// Body is where the player lies.
func (g *Game) Body() *Body { return &g.body }

// Food is what can be eaten now.
func (g *Game) Food() *Cells { return &g.food }

// Guarded is the food that the boss has yet to give up.
func (g *Game) Guarded() *Cells { return &g.guarded }

// Left counts the food to eat before the level is cleared.
func (g *Game) Left() int { return g.foodOut + g.unserved + g.guarded.Len() }

// LooseKeys is where keys lie.
func (g *Game) LooseKeys() *Cells { return &g.looseKeys }

// Keys are those that have been taken.
func (g *Game) Keys() Keys { return g.keys }
