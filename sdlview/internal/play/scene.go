package play

import (
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

// HelpPage is one page of how-to-play: a few short paragraphs beside a Scene, or else a Picture.
type HelpPage struct {
	Title   string
	Text    []string
	Actions []input.Action // whose keys and buttons are shown
	Scene   func(area gfx.Rect) Scene
	Picture func(area gfx.Rect)
}

// Scene is a few seconds of play by the real rules, on a tiny board.
type Scene struct {
	Match *match.Match
	Script
	// Applied starts the effects of a command. It may be nil.
	Applied func(match.Command)
	// Draw draws the board, some way from 0 to 1 between the last tick and the next.
	Draw func(progress float64)
}

// Script is what the players of a scene do.
type Script struct {
	Commands []match.Command
	// Still counts the commands that lead to the picture which best stands for the scene.
	Still int
}

// Pause is how long the scene shows the match as it stands, after a command.
func (s Scene) Pause(after match.Command) time.Duration {
	switch {
	case s.Match.Clocked == nil:
		return 800 * time.Millisecond
	case after == match.Tick:
		return s.Match.Clocked.Interval()
	}
	return 0
}

// SceneMatch starts the match of a scene.
func SceneMatch(setup match.Setup) *match.Match {
	m, err := match.New(setup)
	if err != nil {
		panic(err) // a scene's setup is a constant
	}
	return m
}

// Steer makes the script in which each seat takes a route, until the first seat's ends. A route has ^ > v or <
// for each step. Between steps, + and - press and release Dash, R reverses, and ! marks the still picture.
func Steer(setup match.Setup, routes ...string) (script Script) {
	m := SceneMatch(setup)
	give := func(c match.Command) {
		if m.ApplyUnlogged(c) == nil {
			script.Commands = append(script.Commands, c)
		}
	}
	takeStep := func(seat int, route string) (rest string) {
		for i, mark := range route {
			switch mark {
			case '+', '-':
				dash, _ := m.Clocked.Dash(seat, mark == '+')
				give(dash)
			case 'R':
				give(match.Command(arcade.Reverse))
				return route[i+1:] // a reverse takes the place of the step
			case '!':
				script.Still = len(script.Commands)
			default:
				d, _ := rules.Tile(mark).Heading()
				give(m.Clocked.Turn(seat, d))
				return route[i+1:]
			}
		}
		return ""
	}
	for routes[0] != "" && m.Clocked.Rest() == 0 && !m.Standing().Over() {
		for seat, route := range routes {
			if m.Clocked.StepIsDue(seat) {
				routes[seat] = takeStep(seat, route)
			}
		}
		give(match.Tick)
	}
	return script
}
