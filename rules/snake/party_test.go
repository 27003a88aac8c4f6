package snake

import (
	"slices"
	"strings"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
)

// party seats a snake at each head of a picture, with only the apples drawn.
func party(t *testing.T, picture string) *Game {
	t.Helper()
	board, err := levels.Parse("picture", []byte("food: 0\n"+rows(picture)))
	if err != nil {
		t.Fatal(err)
	}
	return start(t, Options{Mode: Party, Seats: len(board.Starts()), Levels: []*rules.Level{board}})
}

// living spells each seat as o if it is alive and x if not.
func living(g *Game) string {
	var text strings.Builder
	for _, s := range g.players {
		text.WriteString(map[bool]string{true: "o", false: "x"}[s.alive])
	}
	return text.String()
}

func wantOnlyTheLivingInTheWay(t *testing.T, g *Game) {
	t.Helper()
	want := make([]bool, g.maze.Size())
	for _, s := range g.players {
		for i := 0; s.alive && i < s.body.Len(); i++ {
			at := s.body.At(i).Cell
			if want[g.maze.Index(at)] || g.apples.Has(at) {
				t.Fatalf("two things lie on %v", at)
			}
			want[g.maze.Index(at)] = true
		}
	}
	if !slices.Equal(g.occupied, want) {
		t.Fatalf("at step %d the occupied cells are not the living snakes'", g.steps)
	}
}

func TestPartyCollisions(t *testing.T) {
	for _, c := range []struct{ name, board, moves, want string }{
		{"heads meet", `#>...<#`, "..", "xx"},
		{"heads meet on an apple", `#>.@.<#`, "..", "xx"},
		{"heads swap", `#>....<#`, "...", "xx"},
		{"three heads meet", `##### ##v## #>.<# #####`, ".", "xxx"},
		{"a head hits a flank", `######## ####v### ####.### #..>...# ########`, "..", "xo"},
		{"a growing tail stays", `#>.>....#`, "..", "xo"},
		{"a tail is followed", `#>..>......#`, ".....", "oo"},
		{"a tail is followed by a later seat", `#......<..<#`, ".....", "oo"},
		{"a tail leaves though its owner dies", `#>..>..#`, "...", "ox"},
		{"a dead snake is out of the way", `#>...v...# #####.#### ########## #>.......#`, "......", "oxo"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := party(t, c.board)
			play(t, g, c.moves)
			if got := living(g); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			wantOnlyTheLivingInTheWay(t, g)
		})
	}
}

func TestThreeRoundsTakeAParty(t *testing.T) {
	for board, winner := range map[string]int{`#...<>#`: 0, `#<>...#`: 1} {
		g := party(t, board)
		for round := 1; round <= RoundsToWin; round++ {
			if round > 1 {
				play(t, g, ".")
			}
			play(t, g, ".")
			if seat, ok := g.RoundWinner(); !ok || seat != winner || g.Round() != round || g.players[seat].Wins() != round {
				t.Fatalf("%s: round %d went to seat %d (%v)", board, g.Round(), seat, ok)
			}
		}
		wantStanding(t, g, []rules.Outcome{rules.Win, rules.Lose}[winner], 0)
	}
}

func TestADrawnRoundGoesToNobody(t *testing.T) {
	g := party(t, `#>.<#`)
	play(t, g, ".")
	if _, ok := g.RoundWinner(); ok || g.Phase() != Crashed || g.players[0].Wins()+g.players[1].Wins() != 0 {
		t.Fatalf("phase %v, with a winner: %v", g.Phase(), ok)
	}
	play(t, g, ".")
	if g.Round() != 2 || living(g) != "oo" {
		t.Errorf("round %d begins with %s", g.Round(), living(g))
	}
}

func TestThePartyBoardIsTheSameFromEverySeat(t *testing.T) {
	board := levels.PartyBoard()
	for _, c := range board.Find(func(t rules.Tile) bool { return t != rules.Floor }) {
		for _, mirrored := range []rules.Cell{cell(board.Rows-1-c.Row, c.Col), cell(c.Row, board.Cols-1-c.Col)} {
			if tile := board.At(mirrored); tile == rules.Floor || (tile == rules.Wall) != (board.At(c) == rules.Wall) {
				t.Errorf("%v is not mirrored at %v", c, mirrored)
			}
		}
	}
	g := start(t, Options{Mode: Party, Seats: 2, Levels: []*rules.Level{board}})
	if a, b := g.players[0].body.Head(), g.players[1].body.Head(); b.Cell != cell(board.Rows-1-a.Row, board.Cols-1-a.Col) {
		t.Errorf("two seats start at %v and %v", a.Cell, b.Cell)
	}
}

func TestAPartyStepReplacesAnAppleAndAllocatesNothing(t *testing.T) {
	g := start(t, Options{Mode: Party, Seats: MaxSeats, Levels: []*rules.Level{levels.PartyBoard()}})
	allocations := testing.AllocsPerRun(10, func() {
		if ahead := g.players[0].body.Head().Toward(rules.East); !g.apples.Has(ahead) {
			g.apples.Remove(g.apples.At(0))
			g.apples.Add(ahead)
		}
		_ = g.Apply(Step)
	})
	if allocations != 0 || g.apples.Len() != 5 || g.players[0].eaten != 11 {
		t.Errorf("%v allocations a step, %d apples eaten and %d left", allocations, g.players[0].eaten, g.apples.Len())
	}
}

func TestSeatOrderNeverChangesWhoSurvives(t *testing.T) {
	const board = `.>...<. ..@.@.. ...#... ..@.... .>...<.`
	for seed := range uint64(2000) {
		random := rules.NewRand(seed, rules.LevelHash{})
		g, shuffled := party(t, board), party(t, board)
		twins := slices.Clone(shuffled.players)
		for i := range twins {
			j := random.Intn(i + 1)
			shuffled.players[i], shuffled.players[j] = shuffled.players[j], shuffled.players[i]
		}
		for g.Phase() == Running {
			for seat, s := range g.players {
				d := rules.Dir(random.Intn(int(rules.DirCount)))
				s.turn(d)
				twins[seat].turn(d)
			}
			for _, game := range []*Game{g, shuffled} {
				play(t, game, ".")
				wantOnlyTheLivingInTheWay(t, game)
			}
			for seat, s := range g.players {
				if twin := twins[seat]; s.alive != twin.alive || s.score != twin.score || s.wins != twin.wins {
					t.Fatalf("seed %d, step %d: snake %d fares otherwise in another seat", seed, g.steps, seat)
				}
			}
		}
	}
}
