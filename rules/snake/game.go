// Package snake is the rules of Snake Pit.
package snake

import "snakepit/rules"

// Phase is what the next Step will do.
type Phase uint8

// The phases.
const (
	Running Phase = iota
	Crashed       // Step puts the snakes back at their starts
	Cleared       // Step opens the next level
	Over
)

// Game is one game of Snake Pit. What its accessors return is for reading only.
type Game struct {
	options Options
	phase   Phase
	outcome rules.Outcome
	steps   int
	lives   int
	events  []Event

	stage    int // index into options.Levels
	random   rules.Rand
	maze     *rules.Maze
	floor    *rules.CellSet // where things may be put
	apples   *rules.CellSet
	occupied []bool // by any snake, for each cell
	interval int
	growth   int
	players  []*Snake
	rivals   []*Snake
	pickup   Pickup

	round      int
	appleQuota int // how many apples a party keeps on the board
	effort     int // roughly how many cells a party has gone over to lay out rounds and apples
}

// Snake is a player's snake or a rival.
type Snake struct {
	body    *rules.Body
	heading rules.Dir
	owed    int // steps for which the tail stays still
	alive   bool
	score   int
	eaten   int
	doubled int // steps of double points left
	wins    int // rounds of a party
}

// New sets up a game, or says which option is wrong.
func New(o Options) (*Game, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	g := &Game{options: o, lives: 1, round: 1, players: []*Snake{{}}}
	switch o.Mode {
	case Classic:
		g.startClassic()
	case Arcade:
		g.lives = startingLives
		g.startLevel(0)
	case Party:
		g.startParty()
		return g, nil
	}
	if g.apples.Len() == 0 {
		g.clearLevel()
	}
	return g, nil
}

// Options are those that the game was made with.
func (g *Game) Options() Options { return g.options }

// Standing sums up the game for the first seat.
func (g *Game) Standing() rules.Standing {
	return rules.Standing{Outcome: g.outcome, Score: g.players[0].score, Steps: g.steps}
}

// Phase says what the next Step will do.
func (g *Game) Phase() Phase { return g.phase }

// Interval is the time between steps, in milliseconds.
func (g *Game) Interval() int { return g.interval }

// Growth is how much an apple lengthens a snake.
func (g *Game) Growth() int { return g.growth }

// Lives counts the lives left, the current one included.
func (g *Game) Lives() int { return g.lives }

// Stage is the index of the current level in Options.Levels.
func (g *Game) Stage() int { return g.stage }

// Maze is the current board.
func (g *Game) Maze() *rules.Maze { return g.maze }

// Apples are those not yet eaten.
func (g *Game) Apples() *rules.CellSet { return g.apples }

// Players are the seats' snakes.
func (g *Game) Players() []*Snake { return g.players }

// Rivals are the wandering snakes.
func (g *Game) Rivals() []*Snake { return g.rivals }

// Body is where the snake lies. For a wide snake, it is the spine.
func (s *Snake) Body() *rules.Body { return s.body }

// Heading is the way the next step goes.
func (s *Snake) Heading() rules.Dir { return s.heading }

// Owed counts the steps for which the tail will stay still.
func (s *Snake) Owed() int { return s.owed }

// Alive is false from a crash until the snake is put back.
func (s *Snake) Alive() bool { return s.alive }

// Score is the snake's points.
func (s *Snake) Score() int { return s.score }

// Eaten counts the apples that the snake has eaten in the whole game.
func (s *Snake) Eaten() int { return s.eaten }

// Doubled counts the steps of double points left.
func (s *Snake) Doubled() int { return s.doubled }

func (s *Snake) turn(d rules.Dir) {
	if d != s.body.Head().Behind {
		s.heading = d
	}
}

func (g *Game) end(outcome rules.Outcome) { g.phase, g.outcome = Over, outcome }
