package snake

import (
	"slices"
	"strings"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func start(t failer, o Options) *Game {
	t.Helper()
	g, err := New(o)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return g
}

// rows puts each word of a picture on a line of its own.
func rows(picture string) string { return strings.Join(strings.Fields(picture), "\n") }

// arcade starts a campaign with a level for each picture.
func arcade(t *testing.T, pictures ...string) *Game {
	t.Helper()
	o := Options{Mode: Arcade}
	for _, picture := range pictures {
		level, err := levels.Parse("picture", []byte(rows(picture)))
		if err != nil {
			t.Fatal(err)
		}
		o.Levels = append(o.Levels, level)
	}
	return start(t, o)
}

// classic starts a default Classic game with its apples on the given cells.
func classic(t *testing.T, wide bool, apples ...rules.Cell) *Game {
	t.Helper()
	g := start(t, Options{Speed: DefaultSpeed, Growth: DefaultGrowth, Apples: 1, Wide: wide})
	g.apples = rules.NewCellSet(g.maze)
	for _, c := range apples {
		g.apples.Add(c)
	}
	return g
}

func cell(row, col int) rules.Cell { return rules.Cell{Row: row, Col: col} }

// play takes a step for each character, after a turn if it is one of ^>v<.
func play(t *testing.T, g *Game, moves string) {
	t.Helper()
	for i := range len(moves) {
		commands := []Command{Step}
		if d, turns := rules.Tile(moves[i]).Heading(); turns {
			commands = []Command{Turn(0, d), Step}
		}
		for _, c := range commands {
			if err := g.Apply(c); err != nil {
				t.Fatalf("move %d of %q: %v", i+1, moves, err)
			}
		}
	}
}

// draw pictures an Arcade board: o is the body, x a dead head, R and r a rival.
func draw(g *Game) string {
	level := g.options.Levels[g.stage]
	tiles := slices.Clone(level.Tiles)
	for i, tile := range tiles {
		if g.apples.Has(g.maze.Cell(i)) {
			tiles[i] = rules.Food
		} else if tile != rules.Wall && !tile.IsPortal() {
			tiles[i] = rules.Floor
		}
	}
	paint := func(s *Snake, head, body rules.Tile) {
		for i := range s.body.Len() {
			tiles[g.maze.Index(s.body.At(i).Cell)] = body
		}
		tiles[g.maze.Index(s.body.Head().Cell)] = head
	}
	for _, rival := range g.rivals {
		paint(rival, 'R', 'r')
	}
	if player := g.players[0]; player.alive {
		paint(player, rules.HeadTile(player.heading), 'o')
	} else {
		paint(player, 'x', 'o')
	}
	var lines []string
	for row := range slices.Chunk(tiles, level.Cols) {
		lines = append(lines, string(row))
	}
	return strings.Join(lines, "\n")
}

func wantBoard(t *testing.T, g *Game, picture string) {
	t.Helper()
	if got := draw(g); got != rows(picture) {
		t.Fatalf("got\n%s\nwant\n%s", got, rows(picture))
	}
}

func wantStanding(t *testing.T, g *Game, outcome rules.Outcome, score int) {
	t.Helper()
	if got := g.Standing(); got.Outcome != outcome || got.Score != score {
		t.Fatalf("got %v with %d points, want %v with %d", got.Outcome, got.Score, outcome, score)
	}
}

func addRival(g *Game, at rules.Cell, heading rules.Dir) {
	rival := &Snake{}
	g.spawn(rival, at, heading)
	g.rivals = append(g.rivals, rival)
}
