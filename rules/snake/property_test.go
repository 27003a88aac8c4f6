package snake

import (
	"flag"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"snakepit/levels"
	"snakepit/rules"
)

// TestMain fixes rapid's seed. Pass -rapid.seed=0 to explore with a fresh one.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func TestRulesHoldInAnyClassicGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := Options{
			Seed:   rapid.Uint64().Draw(t, "seed"),
			Speed:  rapid.IntRange(1, MaxSpeed).Draw(t, "speed"),
			Growth: 2 * rapid.IntRange(1, MaxGrowth/2).Draw(t, "half the growth"),
			Apples: rapid.IntRange(0, MaxApples).Draw(t, "apples"),
			Rivals: rapid.IntRange(0, MaxRivals).Draw(t, "rivals"),
			Wide:   rapid.Bool().Draw(t, "wide"),
		}
		roam(t, o, func(g *Game) {
			s, eaten := g.players[0], o.Apples-g.apples.Len()
			if s.eaten != eaten || s.score != 10*o.Speed*o.Growth*eaten || s.body.Len()+s.owed != 3+o.Growth*eaten {
				t.Fatalf("%d apples are gone, and the snake is %d long: %+v", eaten, s.body.Len(), s)
			}
			checkRivals(t, g, o.Rivals)
		})
	})
}

func TestRulesHoldInAnyArcadeGame(t *testing.T) {
	campaign := levels.Campaign(rules.ForSnake)
	rapid.Check(t, func(t *rapid.T) {
		level := campaign[rapid.IntRange(0, len(campaign)-1).Draw(t, "level")]
		o := Options{Mode: Arcade, Seed: rapid.Uint64().Draw(t, "seed"), Levels: []*rules.Level{level}}
		roam(t, o, func(g *Game) {
			if eaten, all := g.players[0].eaten, level.Food+len(level.FixedFood()); eaten+g.apples.Len() != all {
				t.Fatalf("%d eaten and %d left of %d", eaten, g.apples.Len(), all)
			}
			checkRivals(t, g, level.Rivals)
		})
	})
}

// roam steers at random, dodging when it can, and checks the game after each
// step. It then gives the same commands to a new game, which must end the same.
func roam(t *rapid.T, o Options, check func(*Game)) {
	g := start(t, o)
	hand := rules.NewRand(rapid.Uint64().Draw(t, "steering"), rules.LevelHash{})
	var log []Command
	for len(log) < 600 && !g.Standing().Over() {
		d := rules.Dir(hand.Intn(4))
		for range rules.DirCount {
			if to, open := g.maze.Next(g.players[0].body.Head().Cell, d); !open || g.blocked(to) {
				d = d.Right()
			}
		}
		log = append(log, Turn(0, d), Step)
		apply(t, g, log[len(log)-2:])
		checkBodies(t, g)
		check(g)
	}
	again := start(t, o)
	apply(t, again, log)
	if !reflect.DeepEqual(again, g) {
		t.Fatalf("the game ended as %+v, and its replay as %+v", g, again)
	}
}

func apply(t *rapid.T, g *Game, commands []Command) {
	for _, c := range commands {
		if err := g.Apply(c); err != nil {
			t.Fatal(err)
		}
	}
}

// checkBodies holds that every body is connected, and shares no cell.
func checkBodies(t *rapid.T, g *Game) {
	covered := make([]bool, g.maze.Size())
	for _, s := range append([]*Snake{g.players[0]}, g.rivals...) {
		for i := range s.body.Len() {
			segment := s.body.At(i)
			if covered[g.maze.Index(segment.Cell)] {
				t.Fatalf("two segments lie on %v", segment.Cell)
			}
			covered[g.maze.Index(segment.Cell)] = true
			if to, open := g.maze.Next(segment.Cell, segment.Ahead); i > 0 && (!open || to != s.body.At(i-1).Cell) {
				t.Fatalf("segment %d, %v, does not lead to %v", i, segment, s.body.At(i-1))
			}
		}
	}
	for i := range covered {
		if covered[i] != g.occupied[i] {
			t.Fatalf("%v: covered is %v, but occupied is %v", g.maze.Cell(i), covered[i], g.occupied[i])
		}
	}
}

func checkRivals(t *rapid.T, g *Game, count int) {
	if len(g.rivals) != count {
		t.Fatalf("%d rivals, want %d", len(g.rivals), count)
	}
	for _, rival := range g.rivals {
		if !rival.alive || rival.body.Len()+rival.owed != 3 {
			t.Fatalf("a rival is %d long: %+v", rival.body.Len(), rival)
		}
	}
}
