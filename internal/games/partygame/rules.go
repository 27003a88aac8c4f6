package partygame

import (
	"context"
	"time"

	"snakepit/internal/games/grid"
	"snakepit/internal/games/partygame/partybot"
	"snakepit/internal/match"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/party"
)

// adapter makes a game of package party a match.Rules.
type adapter struct{ game *party.Game }

func (a adapter) Fill(r *match.Result) {
	r.Time, r.Eaten, r.Rounds = match.Milliseconds(a.game.Time()), a.game.Snakes()[0].Eaten, a.game.Round()
	for seat, team := range a.game.Options().Teams {
		standing, result := a.game.StandingOf(seat), &r.Seats[seat]
		result.Outcome, result.Score, result.Team = standing.Outcome, standing.Score, team
	}
}

func (a adapter) Rest() time.Duration {
	if a.game.Phase() == party.RoundOver {
		return roundRest
	}
	return 0
}

func (a adapter) Dash(seat int, held bool) (match.Command, bool) {
	return match.Command(party.Dash(seat, held)), held != a.game.Snakes()[seat].Held
}

func (a adapter) WillComeBack(seat int) bool { return a.game.Snakes()[seat].BackIn > 0 }

func (a adapter) Retire(seat int) error {
	if !a.game.Options().Pit {
		return nil
	}
	return a.game.Apply(party.Retire(seat))
}

func (a adapter) Detail() string {
	return words.Count(a.game.Round(), "%d round", "%d rounds").String()
}

func (a adapter) Game() match.Game            { return a.game }
func (a adapter) Apply(c match.Command) error { return a.game.Apply(party.Command(c)) }
func (adapter) Ranks() bool                   { return false }
func (adapter) Pace() match.Pace              { return match.Pace{Start: match.AfterCountdown} }
func (a adapter) Interval() time.Duration     { return match.Milliseconds(a.game.Beat()) }
func (a adapter) Alive(seat int) bool         { return a.game.Snakes()[seat].Alive }
func (a adapter) Heading(seat int) rules.Dir  { return a.game.Snakes()[seat].Heading }
func (a adapter) StepIsDue(seat int) bool     { return a.game.StepIsDue(seat) }
func (a adapter) Moves(seat int) []string     { return grid.Moves(a, seat, false) }

func (adapter) Turn(seat int, d rules.Dir) match.Command { return match.Command(party.Turn(seat, d)) }

func (a adapter) Obey(commands []match.Command, seat int, words []string) ([]match.Command, bool) {
	return grid.Obey(a, commands, seat, words)
}

func (a adapter) Computer(seat int, player match.Player) match.Bot {
	level := partybot.Medium
	switch player {
	case match.Easy:
		level = partybot.Easy
	case match.Hard:
		level = partybot.Hard
	}
	bot := partybot.New(a.game, seat, level, a.game.Options().Seed)
	return func(_ context.Context, commands []match.Command) ([]match.Command, error) {
		if !a.StepIsDue(seat) {
			return commands, nil
		}
		heading, held := bot.Move()
		if heading != a.Heading(seat) {
			commands = append(commands, a.Turn(seat, heading))
		}
		if dash, changes := a.Dash(seat, held); changes && a.game.Beats()%2 == 0 {
			commands = append(commands, dash)
		}
		return commands, nil
	}
}

// state is the board as a program is told it.
type state struct {
	grid.State
	Round   int          `json:"round"`
	Teams   []int        `json:"teams"`
	Closing []grid.Place `json:"closing"`
}

func (a adapter) State() any {
	game, arena := a.game, a.game.Arena()
	s := state{Round: game.Round(), Teams: game.Options().Teams, Closing: grid.PlacesOf(game.Closing().All())}
	s.Food = grid.PlacesOf(game.Apples().All())
	s.Map = grid.DrawMap(arena.Rows, arena.Cols, func(c rules.Cell) rules.Tile {
		if game.Walls().Has(c) {
			return rules.Wall
		}
		return grid.Ground(arena.At(c))
	})
	for _, one := range game.Snakes() {
		body := grid.SnakeOf(one.Body, one.Heading)
		body.Growing = one.Length() - one.Body.Len()
		body.Shield, body.Ghost, body.Scissors = one.Shield, one.GhostLeft, one.ScissorsLeft
		body.Points, body.BackIn, body.Safe = one.Points, one.BackIn, one.SafeLeft
		if !one.Alive {
			body.Body, body.Growing = []grid.Place{}, 0
		}
		s.Snakes = append(s.Snakes, body)
	}
	if p := game.Pickup(); p.Left > 0 {
		kind := [...]string{party.Shield: "shield", party.Ghost: "ghost", party.Scissors: "scissors"}[p.Power]
		s.Pickup = &grid.Pickup{Kind: kind, At: grid.PlaceOf(p.Cell), Beats: p.Left}
	}
	return s
}
