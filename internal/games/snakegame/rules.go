package snakegame

import (
	"context"
	"fmt"
	"slices"
	"time"

	"snakepit/internal/games/grid"
	"snakepit/internal/games/snakegame/snakebot"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/snake"
)

// adapter makes a game of package snake, in any of its modes, a match.Rules.
type adapter struct {
	match.StepEachTick
	game       *snake.Game
	firstLevel int
	// The time of the steps counted so far. The interval changes only between levels.
	counted int
	time    time.Duration
}

// Start makes the rules of any mode of package snake.
func Start(setup *match.Setup, options snake.Options, firstLevel int) (match.Rules, error) {
	options.Seed = setup.Seed
	game, err := snake.New(options)
	return &adapter{game: game, firstLevel: firstLevel}, err
}

func (a *adapter) Apply(c match.Command) error {
	if a.game.Phase() == snake.Cleared {
		a.countTime()
	}
	return a.game.Apply(snake.Command(c))
}

func (a *adapter) countTime() {
	steps := a.game.Standing().Steps
	a.time += time.Duration(steps-a.counted) * a.Interval()
	a.counted = steps
}

func (a *adapter) Fill(r *match.Result) {
	players := a.game.Players()
	a.countTime()
	r.Time, r.Eaten = a.time, players[0].Eaten()
	if len(players) == 1 {
		return
	}
	r.Rounds = a.game.Round()
	for seat, player := range players {
		result := &r.Seats[seat]
		result.Score = player.Score()
		switch {
		case r.Outcome != rules.Win && r.Outcome != rules.Lose:
		case player.Wins() == snake.RoundsToWin:
			result.Outcome = rules.Win
		default:
			result.Outcome = rules.Lose
		}
	}
}

func (a *adapter) Detail() string {
	o := a.game.Options()
	switch o.Mode {
	case snake.Classic:
		return fmt.Sprintf("speed %d, growth %d", o.Speed, o.Growth)
	case snake.Party:
		return fmt.Sprintf("%d players, won %d of %d", o.Seats, a.game.Players()[0].Wins(), a.game.Round())
	}
	return grid.LevelsPlayed(a.firstLevel, a.game.Stage())
}

func (a *adapter) Pace() match.Pace {
	if a.game.Options().Mode == snake.Classic {
		return match.Pace{StepOnPress: true}
	}
	return match.Pace{Start: match.AfterCountdown}
}

func (a *adapter) Rest() time.Duration {
	phase := a.game.Phase()
	switch {
	case phase == snake.Cleared, phase == snake.Crashed && len(a.game.Players()) > 1:
		return grid.FirstTallyRest
	case phase == snake.Crashed:
		return grid.FirstCrashRest
	}
	return 0
}

func (a *adapter) Game() match.Game           { return a.game }
func (*adapter) Ranks() bool                  { return true }
func (a *adapter) Interval() time.Duration    { return match.Milliseconds(a.game.Interval()) }
func (a *adapter) Alive(seat int) bool        { return a.game.Players()[seat].Alive() }
func (a *adapter) Heading(seat int) rules.Dir { return a.game.Players()[seat].Heading() }
func (a *adapter) Moves(seat int) []string    { return grid.Moves(a, seat, false) }

func (*adapter) Turn(seat int, d rules.Dir) match.Command { return match.Command(snake.Turn(seat, d)) }

func (a *adapter) Obey(commands []match.Command, seat int, words []string) ([]match.Command, bool) {
	return grid.Obey(a, commands, seat, words)
}

func (a *adapter) Computer(seat int, _ match.Player) match.Bot {
	player := snakebot.New(a.game, seat)
	return func(_ context.Context, commands []match.Command) ([]match.Command, error) {
		if !a.Alive(seat) {
			return commands, nil
		}
		if d := player.Heading(); d != a.Heading(seat) {
			commands = append(commands, a.Turn(seat, d))
		}
		return commands, nil
	}
}

// State is Classic's room. Its walls lie outside it, so it is given a border, and every map reads alike.
func (a *adapter) State() any {
	game := a.game
	rows, cols := game.Maze().Rows()+2, game.Maze().Cols()+2
	inside := func(places []grid.Place) []grid.Place {
		for i, p := range places {
			places[i] = grid.Place{p[0] + 1, p[1] + 1}
		}
		return places
	}
	s := grid.State{Food: inside(grid.PlacesIn(game.Apples()))}
	s.Map = grid.DrawMap(rows, cols, func(c rules.Cell) rules.Tile {
		if c.Row == 0 || c.Row == rows-1 || c.Col == 0 || c.Col == cols-1 {
			return rules.Wall
		}
		return rules.Floor
	})
	for i, one := range slices.Concat(game.Players(), game.Rivals()) {
		body := grid.SnakeOf(one.Body(), one.Heading())
		body.Body, body.Growing = inside(body.Body), one.Owed()
		if i > 0 && !one.Alive() {
			body.Body = []grid.Place{}
		}
		s.Snakes = append(s.Snakes, body)
	}
	if game.Options().Wide {
		first, last := game.Footprint(0, game.Players()[0].Body().Head().Cell)
		s.Snakes[0].Width = last.Row - first.Row + 1
	}
	return s
}
