package spampedebot

import (
	"slices"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/spampede"
)

// drive lets the autopilot play, looking at each state, until the game ends or a life is lost.
func drive(t testing.TB, seed uint64, mazes []*rules.Level, look func(*spampede.Game)) *spampede.Game {
	g, err := spampede.New(spampede.Options{Mode: spampede.Arcade, Seed: seed, Levels: mazes})
	for pilot := New(g); err == nil && !g.Standing().Over() && g.Lives() == 3 && g.Standing().Steps < 100_000; {
		if g.Phase() == spampede.Running {
			look(g)
			reverse, heading := pilot.Plan()
			if reverse {
				_ = g.Apply(spampede.Reverse)
			}
			_ = g.Apply(spampede.Turn(heading))
		}
		err = g.Apply(spampede.Step)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheAutopilotClearsEveryMazeUnharmed(t *testing.T) {
	mazes, unharmed := levels.Campaign(rules.ForSpampede), 0
	for seed := range uint64(100) {
		if g := drive(t, seed, mazes, func(*spampede.Game) {}); g.Standing().Outcome == rules.Win && g.Lives() == 3 {
			unharmed++
		}
	}
	t.Logf("%d of 100 seeds", unharmed)
	if len(mazes) != 12 || unharmed < 95 {
		t.Errorf("%d mazes, cleared on %d of 100 seeds", len(mazes), unharmed)
	}
}

// distanceToSpam relaxes every link until nothing improves (Bellman-Ford), so
// it shares no idea with the seeker. It is 0 if there is no way.
func distanceToSpam(g *spampede.Game, body []rules.Cell) int {
	maze := g.Maze()
	distance := slices.Repeat([]int{maze.Size()}, maze.Size())
	for i := range g.Spam().Len() {
		distance[maze.Index(g.Spam().At(i))] = 0
	}
	for improved := true; improved; {
		improved = false
		for i := range distance {
			c := maze.Cell(i)
			for d := range rules.DirCount {
				to, open := maze.Next(c, d)
				backwards := c == body[0] && d == g.Body().Head().Behind
				if open && !backwards && distance[maze.Index(to)]+1 < distance[i] && !slices.Contains(body, to) {
					distance[i], improved = distance[maze.Index(to)]+1, true
				}
			}
		}
	}
	return distance[maze.Index(body[0])] % maze.Size()
}

func TestTheSeekerShowsAShortestPath(t *testing.T) {
	drive(t, 7, levels.Campaign(rules.ForSpampede), func(g *spampede.Game) {
		if g.Standing().Steps%9 != 0 {
			return
		}
		var body []rules.Cell
		for i := range g.Body().Len() {
			body = append(body, g.Body().At(i).Cell)
		}
		path, at := Seek(g).Path, body[0]
		if want := distanceToSpam(g, body); len(path) != want {
			t.Fatalf("at step %d the path is %d long, not %d", g.Standing().Steps, len(path), want)
		}
		for _, next := range path {
			linked := slices.ContainsFunc([]rules.Dir{rules.North, rules.East, rules.South, rules.West}, func(d rules.Dir) bool {
				to, open := g.Maze().Next(at, d)
				return open && to == next
			})
			if !linked || slices.Contains(body, next) {
				t.Fatalf("the path cannot go from %v to %v", at, next)
			}
			at = next
		}
		if len(path) > 0 && !g.Spam().Has(at) {
			t.Fatalf("the path ends at %v, with no spam", at)
		}
	})
}
