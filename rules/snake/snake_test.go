package snake

import (
	"errors"
	"strings"
	"testing"

	"snakepit/rules"
)

func TestMoves(t *testing.T) {
	// Each line is a row of the board before, and the same row after.
	for _, c := range []struct{ name, moves, boards string }{
		{"the body unrolls to three", "....", `#>.....@#  #..oo>.@#`},
		{"an apple holds the tail still for two steps", "......", `#>..@....@#  #..oooo>.@#`},
		{"growth owed adds up", ".........", `#>..@@......@#  #...oooooo>.@#`},
		{"a turn into the neck is ignored", ".<", `#>...@#  #oo>.@#`},
		{"the wall kills", "...", `#@>..#  #@oox#`},
		{"a gap wraps", "...", `..@.>.  o>@..o`},
		{"a portal keeps the heading", "...", `#>.1#1...@#  #.o1#1o>.@#`},
		{"a level is left as it was when its last apple goes", "..", `#>.@#  #oo>#`},
		{"the body kills", "..v<^", `
			######  ######
			#>@..#  #ooo.#
			#...@#  #.xo@#
			######  ######`},
	} {
		t.Run(c.name, func(t *testing.T) {
			var boards [2]string
			for i, row := range strings.Fields(c.boards) {
				boards[i%2] += row + " "
			}
			g := arcade(t, boards[0])
			play(t, g, c.moves)
			wantBoard(t, g, boards[1])
		})
	}
}

func TestTheCellThatTheTailLeavesIsSafe(t *testing.T) {
	for owed, after := range []string{
		`##### #^o@# #oo.# #####`,
		`##### #oo@# #xo.# #####`, // a growing tail does not leave
	} {
		g := arcade(t, `##### #>.@# #...# #####`)
		g.players[0].owed = 3 + owed
		play(t, g, ".v<^")
		wantBoard(t, g, after)
	}
}

func TestDeathComesBeforeEating(t *testing.T) {
	g := arcade(t, `#>@..#`)
	addRival(g, cell(0, 2), rules.East)
	play(t, g, ".")
	wantBoard(t, g, `#xR..#`)
	wantStanding(t, g, rules.Unfinished, 0)
	if !g.apples.Has(cell(0, 2)) {
		t.Error("the apple under the rival is gone")
	}
}

func TestARivalPassesOverApplesAndSwapsEndsWhenBoxedIn(t *testing.T) {
	g := arcade(t, `
		#########
		#>......#
		#######.#
		#.....#@#
		#########`)
	g.apples.Add(cell(3, 2))
	addRival(g, cell(3, 1), rules.East)
	for _, want := range []string{"#rR...#", "#rrR..#", "#.rrR.#", "#.@rrR#", "#.@Rrr#", "#.Rrr.#"} {
		play(t, g, ".")
		if got := strings.Fields(draw(g))[3]; got != want+"@#" {
			t.Fatalf("got %s, want %s@#", got, want)
		}
	}
}

func TestEatingWhereThereIsNoAppleIsAnError(t *testing.T) {
	g := arcade(t, `#>.@#`)
	if err := g.eat(0, cell(0, 2)); !errors.Is(err, errNoApple) {
		t.Errorf("got %v", err)
	}
	wantStanding(t, g, rules.Unfinished, 0)
}

func TestClassicStart(t *testing.T) {
	g := start(t, Options{Speed: 1, Growth: 2, Apples: MaxApples, Rivals: MaxRivals})
	body := g.players[0].body
	if body.Len() != 3 || body.Head().Cell != cell(15, 4) || body.Tail().Cell != cell(15, 2) || g.players[0].heading != rules.East {
		t.Errorf("the snake is %d long, from %v to %v", body.Len(), body.Tail(), body.Head())
	}
	for _, rival := range g.rivals {
		if b := rival.body; b.Len() != 3 || b.Head().Row != 15 || b.Tail().Row != 15 {
			t.Errorf("a rival is %d long, from %v to %v", b.Len(), b.Tail(), b.Head())
		}
	}
	for i := range 30 * 30 {
		if c := cell(i/30, i%30); g.apples.Has(c) == (c.Row == 15) {
			t.Errorf("apple at %v: %v", c, g.apples.Has(c))
		}
	}
}

func TestClassicEnds(t *testing.T) {
	g := start(t, Options{Speed: 1, Growth: 2})
	wantStanding(t, g, rules.Win, 0)
	if err := g.Apply(Step); !errors.Is(err, rules.ErrOver) {
		t.Errorf("a step after the end gave %v", err)
	}

	g = classic(t, false, cell(14, 4))
	play(t, g, "^")
	wantStanding(t, g, rules.Win, 100)

	g = classic(t, false, cell(0, 0))
	play(t, g, strings.Repeat(".", 25))
	wantStanding(t, g, rules.Unfinished, 0)
	play(t, g, ".")
	wantStanding(t, g, rules.Lose, 0)
}

func TestBadOptionsAndCommandsAreRefused(t *testing.T) {
	for _, o := range []Options{
		{Speed: 0, Growth: 2}, {Speed: 11, Growth: 2}, {Speed: 1, Growth: 3}, {Speed: 1, Growth: 12},
		{Speed: 1, Growth: 2, Apples: -1}, {Speed: 1, Growth: 2, Apples: 871}, {Speed: 1, Growth: 2, Rivals: 4},
		{Mode: Arcade},
	} {
		if _, err := New(o); err == nil {
			t.Errorf("accepted %+v", o)
		}
	}
	if err := arcade(t, `#>.@#`).Apply(Turn(1, rules.North)); !errors.Is(err, rules.ErrBadCommand) {
		t.Errorf("a turn for an empty seat gave %v", err)
	}
}

func TestTheWideSnakeEatsAllThatItsHeadCovers(t *testing.T) {
	g := classic(t, true,
		cell(16, 5),                           // missed at width 1
		cell(15, 5), cell(15, 6), cell(15, 7), // width 2 after these
		cell(14, 8),                           // missed at width 2
		cell(16, 8), cell(15, 9), cell(16, 9), // width 3 after these
		cell(14, 10), cell(16, 10))
	for step, want := range []int{1, 2, 3, 6, 9} {
		play(t, g, ".")
		if got := g.players[0].eaten; got != want {
			t.Fatalf("step %d: %d eaten, want %d", step+1, got, want)
		}
	}
	play(t, g, strings.Repeat(".", 20))
	wantStanding(t, g, rules.Unfinished, 900) // only the spine collides with the wall
	if first, last := g.Footprint(0, g.players[0].body.Head().Cell); first != cell(14, 28) || last != cell(16, 29) {
		t.Errorf("at the wall the head covers %v to %v", first, last)
	}
}

func TestALostLifeResetsTheSnakeAndKeepsTheApplesEaten(t *testing.T) {
	g := arcade(t, `#@>@.#`)
	g.players[0].doubled = DoubleSteps
	play(t, g, "...")
	wantBoard(t, g, `#@oox#`)
	play(t, g, ".")
	wantBoard(t, g, `#@>..#`)
	if s := g.players[0]; g.lives != 2 || s.doubled != 0 || s.owed != 2 {
		t.Errorf("%d lives, %d steps of double points, %d growth owed", g.lives, s.doubled, s.owed)
	}
	play(t, g, ".......")
	wantStanding(t, g, rules.Lose, 200)
}

func TestClearingALevelAdvancesAndTheLastWins(t *testing.T) {
	g := arcade(t, `#>@#`, `#@.<#`)
	play(t, g, "..")
	wantBoard(t, g, `#@.<#`)
	play(t, g, "..")
	wantStanding(t, g, rules.Win, 200)
}

func TestBonuses(t *testing.T) {
	for _, c := range []struct {
		bonus        rules.Bonus
		after        string
		score, lives int
	}{
		{rules.Shrink, `#......ooo>@#`, 300, 3},
		{rules.DoublePoints, `#..ooooooo>@#`, 400, 3},
		{rules.ExtraLife, `#..ooooooo>@#`, 300, 4},
	} {
		g := arcade(t, `#>@@.....@.@#`)
		g.pickup = Pickup{c.bonus, cell(0, 8), PickupSteps}
		play(t, g, ".........")
		wantBoard(t, g, c.after)
		wantStanding(t, g, rules.Unfinished, c.score)
		if g.lives != c.lives || g.pickup.StepsLeft != 0 {
			t.Errorf("bonus %d: %d lives, and %+v on the board", c.bonus, g.lives, g.pickup)
		}
	}
}

func TestTheFifthAppleOffersABonusForAWhile(t *testing.T) {
	g := arcade(t, `>@@@@@.............. @...................`)
	g.options.Levels[0].Bonuses = rules.ExtraLife
	play(t, g, "....")
	if g.pickup.StepsLeft != 0 {
		t.Fatalf("%+v after four apples", g.pickup)
	}
	play(t, g, ".")
	if g.pickup.StepsLeft == 0 || g.pickup.Bonus != rules.ExtraLife {
		t.Fatalf("%+v after five apples", g.pickup)
	}
	g.pickup.Cell = cell(1, 5)
	play(t, g, strings.Repeat(".", PickupSteps)+"^")
	if g.pickup.StepsLeft != 0 || g.lives != 3 {
		t.Errorf("%+v and %d lives after its time ran out", g.pickup, g.lives)
	}
}

func TestSpeeds(t *testing.T) {
	for i, want := range []int{400, 320, 250, 200, 160, 125, 100, 80, 65, 50} {
		if got := start(t, Options{Speed: i + 1, Growth: 2}).Interval(); got != want {
			t.Errorf("speed %d steps every %d ms, want %d", i+1, got, want)
		}
	}
	for interval, want := range map[int]int{1000: 1, 361: 1, 360: 2, 181: 4, 180: 5, 91: 7, 90: 8, 58: 9, 57: 10} {
		if got := nearestSpeed(interval); got != want {
			t.Errorf("%d ms counts as speed %d, want %d", interval, got, want)
		}
	}
}
