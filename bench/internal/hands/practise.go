package hands

import (
	"context"
	"fmt"
	"math/rand/v2"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/seat"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// Seed is that of every board that the hands play.
const Seed = 1

// It gives a route so many tries, and then learns a bolder or a safer one.
const triesARoute = 10

// Result is how the hands did on a level.
type Result struct {
	Tries    int          // made, counting those that were given up
	Best     *match.Match // nil if the level was never cleared
	Commands []match.Command
	presses  []press
}

// Score is that of the best run.
func (r Result) Score() int {
	if r.Best == nil {
		return 0
	}
	return r.Best.Standing().Score
}

// After so many tries in which it never reached the end, it turns wary.
const triesBeforeWary = 2 * triesARoute

// Practise plays one level until it reaches a score, or has had so many tries. It always plays the same.
func Practise(level arcadegame.Campaign, goal, tries int) (result Result, _ error) {
	m, err := newMatch(level)
	if err != nil {
		return result, err
	}
	start := (&board{game: *m.Game.(*arcade.Game)}).clone()
	cautions := [...]float64{300, 600, 150, 450, 900, 220, 80, 370, 520, 40}
	random, mind := rand.New(rand.NewPCG(Seed, 0)), &planner{coiling: level.Pack == arcadegame.Coils}
	var route plan
	for result.Tries < tries && result.Score() < goal {
		if result.Tries%triesARoute == 0 {
			mind.caution = cautions[result.Tries/triesARoute%len(cautions)]
			mind.wary = mind.wary || result.Tries >= triesBeforeWary && result.Score() == 0
			if mind.wary {
				mind.caution = max(mind.caution, waryCaution)
			}
			route = mind.learn(start)
		}
		result.Tries++
		attempt := try{planner: mind, random: random, needs: max(result.Score()+1, goal*3/4)}
		presses, cleared := attempt.play(start, route)
		if !cleared {
			continue
		}
		score := attempt.past[len(attempt.past)-1].game.Standing().Score
		if score <= result.Score() {
			continue
		}
		result.presses = presses
		if err := result.perform(level); err != nil {
			return result, err
		}
		if standing := result.Best.Standing(); standing.Outcome != rules.Win || standing.Score != score {
			return result, fmt.Errorf("%s: presses that scored %d give %+v in a person's seat", level.Subject(), score, standing)
		}
	}
	return result, nil
}

func newMatch(level arcadegame.Campaign) (*match.Match, error) {
	setup := match.Solo(level, match.Human)
	setup.Seed = Seed
	return match.New(setup)
}

// perform gives the presses to a real match, through a person's seat.
func (r *Result) perform(level arcadegame.Campaign) error {
	m, err := newMatch(level)
	if err != nil {
		return err
	}
	r.Best, r.Commands = m, nil
	game, keys, presses := m.Game.(*arcade.Game), seat.NewSteerer(m.Rules.(match.Clocked), 0), r.presses
	give := func(commands ...match.Command) {
		for _, c := range commands {
			_ = m.ApplyUnlogged(c) // the game is running
		}
		r.Commands = append(r.Commands, commands...)
	}
	for game.Phase() == arcade.Running && game.Tally().Beats < 10*horizon {
		for ; len(presses) > 0 && presses[0].lands <= game.Time()+game.Beat(); presses = presses[1:] {
			switch c := presses[0].command; c {
			case arcade.DashOn, arcade.DashOff:
				keys.Dashing = c == arcade.DashOn
			case arcade.Reverse:
				keys.Forget()
				give(match.Command(c))
			default:
				keys.Steer(dirOf(c))
			}
		}
		commands, err := keys.Ask(context.Background(), nil)
		if err != nil {
			return err
		}
		give(append(commands, match.Tick)...)
	}
	return nil
}
