package spampede

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
)

func on(t testing.TB, rows ...string) *Game {
	t.Helper()
	level, err := levels.Parse("test", []byte(strings.Join(rows, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	g, err := New(Options{Mode: Arcade, Seed: 1, Levels: []*rules.Level{level}})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// play gives commands: a dot steps, r reverses, and an arrow turns.
func play(t testing.TB, g *Game, script string) {
	t.Helper()
	for _, char := range []byte(script) {
		c := Step
		if d, isTurn := rules.Tile(char).Heading(); isTurn {
			c = Turn(d)
		} else if char == 'r' {
			c = Reverse
		}
		if err := g.Apply(c); err != nil {
			t.Fatal(err)
		}
	}
}

// wantRow checks the first row inside the wall.
func wantRow(t *testing.T, g *Game, want string) {
	t.Helper()
	const row = 1
	got := make([]byte, g.maze.Cols())
	for col := range got {
		c := rules.Cell{Row: row, Col: col}
		switch {
		case c == g.body.Head().Cell:
			got[col] = byte(rules.HeadTile(g.heading))
		case g.spam.Has(c):
			got[col] = '@'
		case g.free.Has(c):
			got[col] = '.'
		case g.level.At(c) == rules.Wall:
			got[col] = '#'
		default:
			got[col] = 'o'
		}
	}
	if string(got) != want {
		t.Errorf("row %d is %s, want %s", row, got, want)
	}
}

func TestClassicRoom(t *testing.T) {
	g, _ := New(Options{Seed: 1})
	walls := g.level.Find(func(t rules.Tile) bool { return t == rules.Wall })
	if g.maze.Rows() != 30 || g.maze.Cols() != 50 || len(walls) != 156+20 || g.Interval() != 500 || g.spam.Len() != 5 {
		t.Errorf("%d walls, %d ms, %d morsels", len(walls), g.Interval(), g.spam.Len())
	}
	if !slices.Contains(walls, rules.Cell{Row: 5, Col: 25}) || !slices.Contains(walls, rules.Cell{Row: 24, Col: 25}) {
		t.Error("the middle wall is misplaced")
	}
	if head, tail := g.body.Head(), g.body.Tail(); head.Cell != (rules.Cell{Row: 2, Col: 4}) || tail.Cell != (rules.Cell{Row: 2, Col: 2}) || g.heading != rules.East {
		t.Errorf("the centipede lies from %v to %v", tail, head)
	}
}

func TestEatingAndBackingOutOfADeadEnd(t *testing.T) {
	g := on(t, "growth: 1",
		"#########",
		"#@.>...@#",
		"#########")
	play(t, g, "....")
	wantRow(t, g, "#@...oo>#")
	play(t, g, "r")
	wantRow(t, g, "#@...<oo#")
	play(t, g, ".") // the growth owed is kept, so the tail stays
	wantRow(t, g, "#@..<ooo#")
	play(t, g, "...")
	if want := (rules.Standing{Outcome: rules.Win, Score: 20, Steps: 8}); g.Standing() != want {
		t.Errorf("got %+v", g.Standing())
	}
}

func TestAReverseTakesAFreeSideOrWaits(t *testing.T) {
	g := on(t,
		"#######",
		"#>...@#",
		"#.#####",
		"#######")
	play(t, g, "..r")
	wantRow(t, g, "#voo.@#")
	play(t, g, ".rr...")
	if wantRow(t, g, "#oo..@#"); !g.Waiting() || g.Lives() != 3 {
		t.Errorf("waiting: %v, with %d lives", g.Waiting(), g.Lives())
	}
	// The player's own choice ends the wait, for better or worse.
	if play(t, g, ">."); g.Lives() != 2 {
		t.Errorf("%d lives", g.Lives())
	}
}

func TestFillingATinyMazeWins(t *testing.T) {
	g := on(t, "food: 99", "growth: 1",
		"#####",
		"#>..#",
		"#...#",
		"#####")
	for lap := 0; lap < 20 && g.phase != Over; lap++ {
		for _, move := range []string{">.", ".", "v.", "<.", ".", "^."} {
			if g.phase != Over {
				play(t, g, move)
			}
		}
	}
	if g.Standing().Outcome != rules.Win || g.body.Len() != 6 {
		t.Errorf("got %+v at length %d", g.Standing(), g.body.Len())
	}
}

func TestThePaceRisesWithEachMorsel(t *testing.T) {
	g := on(t, "######", "#>@@@#", "######")
	before := g.Interval()
	if play(t, g, "."); g.Interval() >= before {
		t.Errorf("%d ms, then %d ms", before, g.Interval())
	}
}

// randomMaze is small and full of dead ends, with a portal and wrapping edges.
func randomMaze(r *rand.Rand) *rules.Level {
	l := &rules.Level{Rows: 3 + r.IntN(5), Cols: 3 + r.IntN(6), Interval: 100, Growth: 1 + r.IntN(3), Food: 50}
	for range l.Rows * l.Cols {
		l.Tiles = append(l.Tiles, rules.Tile("..#"[r.IntN(3)]))
	}
	places := r.Perm(len(l.Tiles))
	l.Tiles[places[0]], l.Tiles[places[1]], l.Tiles[places[2]] = rules.HeadTile(rules.Dir(r.IntN(4))), '1', '1'
	return l
}

func TestAReverseNeverKills(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var deadEnds, afterEating int
	for seed := range uint64(3000) {
		options := Options{Mode: Arcade, Seed: seed, Levels: []*rules.Level{randomMaze(r)}}
		g, _ := New(options)
		for script := ""; len(script) < 40 && g.phase != Over; {
			if g.phase == Running {
				// Try it on a twin, even with a careless turn before the step.
				twin, _ := New(options)
				play(t, twin, script+"r"+[]string{"", "^", ">", "v", "<"}[r.IntN(5)]+".")
				if twin.Lives() != g.Lives() {
					t.Fatalf("a reverse killed after %q on\n%s", script, levels.Format(options.Levels[0]))
				}
				if twin.Waiting() {
					deadEnds++
				} else if g.Event() == Ate {
					afterEating++
				}
			}
			move := []string{"r", "r.", "^.", ">.", "v.", "<.", "."}[r.IntN(7)]
			play(t, g, move)
			script += move
			checkBody(t, g)
		}
	}
	if deadEnds < 1000 || afterEating < 1000 {
		t.Errorf("only %d dead ends and %d reverses after eating were tried", deadEnds, afterEating)
	}
}

func checkBody(t *testing.T, g *Game) {
	for i := 1; i < g.body.Len(); i++ {
		segment := g.body.At(i)
		if next, _ := g.maze.Next(segment.Cell, segment.Ahead); next != g.body.At(i-1).Cell || g.free.Has(segment.Cell) {
			t.Fatalf("the body is broken at segment %d", i)
		}
	}
}

// BenchmarkStep steps and reverses on a track that wraps, at two lengths.
func BenchmarkStep(b *testing.B) {
	for _, length := range []int{10, 1000} {
		b.Run(fmt.Sprint("length ", length), func(b *testing.B) {
			track := &rules.Level{Rows: 2, Cols: 1500, Interval: 100, Tiles: slices.Repeat([]rules.Tile{rules.Floor}, 3000)}
			track.Tiles[0], track.Tiles[1500] = rules.HeadTile(rules.East), rules.Food
			g, _ := New(Options{Mode: Arcade, Levels: []*rules.Level{track}})
			g.owed = length - 1
			play(b, g, strings.Repeat(".", length))
			for i := 0; b.Loop(); i++ {
				if i%16 == 0 {
					g.reverse()
				}
				g.step()
			}
			if g.body.Len() != length || g.phase != Running {
				b.Fatal("the centipede did not last")
			}
		})
	}
}
