package party

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
)

// newPit is a board with the Pit's rules, and floor below its rows to come back on.
func newPit(t *testing.T, rows ...string) *board {
	t.Helper()
	b := newBoard(t, append(rows, slices.Repeat([]string{strings.Repeat(".", len(rows[0]))}, 14)...)...)
	b.options.Pit = true
	return b
}

func (b *board) wantPoints(want ...int) {
	b.t.Helper()
	for seat, s := range b.snakes {
		if s.Points != want[seat] {
			b.t.Fatalf("seat %d has %d points, want %v, after %+v", seat, s.Points, want, b.seen)
		}
	}
}

// skipToClosing has the walls just begun to close, though none has moved.
func (b *board) skipToClosing() { b.beats, b.closed = (pitCloseAt/b.Beat()+2)&^1, 1 }

func TestAKillScoresAndTheDeadComeBackShortAndSafe(t *testing.T) {
	b := newPit(t,
		">.........................",
		".^........................")
	b.do(Turn(1, rules.West))
	b.step(1)
	b.do(Turn(1, rules.North))
	b.step(1)
	b.wantAlive(true, false)
	b.wantPoints(killPoints, 0)
	dead := b.snakes[1]
	for range dead.BackIn {
		b.wantAlive(true, false)
		b.do(Tick)
	}
	b.wantEvent(CameBack, 1, Nobody)
	if !b.StepIsDue(1) || dead.Length() != leastLength || dead.SafeLeft != safeBeats || b.floorAhead(dead.Body.Head().Cell, dead.Heading) < runway {
		t.Errorf("it came back as %+v at %+v", dead, dead.Body.Head())
	}
}

func TestTradingLivesScoresNothingAndEndsNoRound(t *testing.T) {
	b := newPit(t, ">...<...")
	b.step(3)
	b.wantAlive(false, false)
	b.wantPoints(0, 0)
	if b.Phase() != Running {
		t.Error("the round is over")
	}
}

func TestASafeSnakeNeitherDiesNorKills(t *testing.T) {
	b := newPit(t, "..>...<.........")
	b.snakes[1].SafeLeft = safeBeats
	b.snakes[1].Shield = true
	b.step(9)
	b.wantAlive(true, true)
	if s := b.snakes[1]; s.Heading != rules.South || !s.Shield {
		t.Errorf("the wall left it as %+v", s)
	}
}

func TestChoosingTheWallDoesNotDenyATrapItsKill(t *testing.T) {
	for _, test := range []struct {
		rows []string
		by   int
	}{
		{[]string{
			">..#....",
			".>......"}, 1},
		{[]string{
			">..#....",
			"........",
			".>......"}, Nobody},
	} {
		b := newPit(t, test.rows...)
		b.step(3)
		b.wantEvent(Crashed, 0, test.by)
	}
}

func TestOnceTheWallsCloseTheDeadStayOutAndOutlastingScores(t *testing.T) {
	b := newPit(t, ">#......", "........", ">..#....", "........", ">.......")
	b.skipToClosing()
	b.step(3)
	b.wantPoints(0, outlastPoints, 2*outlastPoints)
	if b.Phase() != RoundOver || b.RoundWinner() != 2 {
		t.Fatalf("phase %d, won by %d", b.Phase(), b.RoundWinner())
	}
	// The second round is the last, whoever takes it.
	b.do(Tick, Retire(2))
	b.step(1000)
	if b.Phase() != Over || b.Round() != 2 {
		t.Errorf("phase %d in round %d", b.Phase(), b.Round())
	}
}

func TestOnlyTheUnbeatenScoreAsTheWallsFirstClose(t *testing.T) {
	b := newPit(t, "..........", "..........", "...>......", "..........", "...>......")
	b.snakes[1].cameBack = true
	b.beats = pitCloseAt/b.Beat()&^1 - 2
	b.step(3)
	b.wantPoints(unbeatenPoints, 0)
}

func TestTheTeamWithTheMostPointsWins(t *testing.T) {
	b := newPit(t, ">..", ">..", ">..", ">..")
	b.options.Teams, b.phase = []int{0, 0, 1, 2}, Over
	for last, want := range map[int][]rules.Outcome{
		6: {rules.Win, rules.Win, rules.Lose, rules.Lose},
		7: {rules.Tie, rules.Tie, rules.Lose, rules.Tie},
	} {
		for seat, points := range []int{3, 4, 5, last} {
			b.snakes[seat].Points = points
		}
		for seat := range want {
			if got := b.StandingOf(seat); got.Outcome != want[seat] || got.Score != []int{7, 7, 5, last}[seat] {
				t.Errorf("against %d, seat %d has %+v", last, seat, got)
			}
		}
	}
}

func TestARetiredSnakeNeverComesBack(t *testing.T) {
	b := newPit(t, ">#......", ">..#....", ">.......", ">.......")
	b.step(1)
	b.do(Retire(0), Retire(1))
	for b.Phase() != Over {
		b.do(Tick)
		if b.Round() == 2 && (b.snakes[0].Alive || b.snakes[1].Alive) {
			t.Fatal("it plays the next round")
		}
	}
	if b.saw(CameBack, 0, Nobody) || b.saw(CameBack, 1, Nobody) || !b.saw(CameBack, 2, Nobody) {
		t.Errorf("got %+v", b.seen)
	}
}

func TestThePitsArenasAreFair(t *testing.T) {
	for _, arena := range levels.PitArenas() {
		starts := arena.Starts()
		g := must(New(Options{Pit: true, Arenas: []*rules.Level{arena}, Teams: alone(len(starts)), Rounds: 1}))
		unpeopled := *g
		unpeopled.bodies = Cells{}
		for _, start := range starts {
			opposite := rules.Cell{Row: arena.Rows - 1 - start.Row, Col: arena.Cols - 1 - start.Col}
			if arena.At(opposite) != rules.HeadTile(start.Behind) || unpeopled.floorAhead(start.Cell, start.Ahead) < runway {
				t.Errorf("%s: the start %+v has no twin, or too little floor ahead", arena.Name, start)
			}
		}
		for range 2 * runway {
			apply(t, g, Tick)
		}
		if slices.Contains(alive(g), false) || arena.Interval != 140 || len(levels.Check(arena)) > 0 {
			t.Errorf("%s: alive %v, interval %d, flaws %v", arena.Name, alive(g), arena.Interval, levels.Check(arena))
		}
	}
}

func TestTheDigestNoticesAnyChange(t *testing.T) {
	seen := map[uint64]int{}
	for i, change := range []func(*Game){
		func(*Game) {},
		func(g *Game) { g.random.Intn(2) },
		func(g *Game) { g.apples.Add(rules.Cell{Row: 1, Col: 1}) },
		func(g *Game) { g.snakes[0].Points++ },
		func(g *Game) { g.snakes[1].Points++ },
		func(g *Game) { g.snakes[1].BackIn++ },
		func(g *Game) { g.snakes[1].SafeLeft++ },
		func(g *Game) { apply(t, g, Turn(0, rules.South)) },
		func(g *Game) { apply(t, g, Dash(0, true)) },
		func(g *Game) { apply(t, g, Retire(0)) },
		func(g *Game) { apply(t, g, Tick) },
	} {
		g := newPit(t, ">...", ">...").Game
		change(g)
		if other, same := seen[g.Digest()]; same {
			t.Errorf("changes %d and %d have one digest", other, i)
		}
		seen[g.Digest()] = i
	}
}

// Each seed plays a round three times: twice alike, and once with the seats shuffled.
func TestAnyPitEndsAlikeAndSeatsDecideNothing(t *testing.T) {
	arenas := levels.PitArenas()
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 0))
		arena := arenas[random.IntN(len(arenas))]
		seats := len(arena.Starts()) - random.IntN(4)
		if seed%10 != 0 {
			seats = MinSeats + random.IntN(5)
			arena = randomArena(random, seats)
		}
		if arena != nil {
			playPitThrice(t, Options{Pit: true, Seed: seed, Arenas: []*rules.Level{arena}, Teams: alone(seats), Rounds: 1}, random)
		}
	}
}

func playPitThrice(t *testing.T, o Options, random *rand.Rand) {
	g, same, twin, to := must(New(o)), must(New(o)), must(New(o)), random.Perm(len(o.Teams))
	reseat(twin, to)
	for g.Phase() == Running {
		var solid [PitSeats]bool
		for seat, s := range g.snakes {
			solid[seat] = s.Alive && !s.passesThrough() && s.ScissorsLeft == 0
			d, held := wander(g, s, random), random.IntN(6) == 0
			apply(t, g, Turn(seat, d), Dash(seat, held))
			apply(t, same, Turn(seat, d), Dash(seat, held))
			apply(t, twin, Turn(to[seat], d), Dash(to[seat], held))
		}
		for _, game := range []*Game{g, same, twin} {
			apply(t, game, Tick)
		}
		checkOccupancy(t, g, o.Seed)
		for seat, s := range g.snakes {
			if other := twin.snakes[to[seat]]; s.Points != other.Points || s.BackIn != other.BackIn || s.Body.Head() != other.Body.Head() {
				t.Fatalf("seed %d, beat %d: %+v in seat %d is %+v in seat %d", o.Seed, g.beats, s, seat, other, to[seat])
			}
			if hasJustStepped := s.Alive && s.Stepped && g.beats%2 == 1; hasJustStepped && solid[seat] {
				checkHeadIsAlone(t, g, seat, solid)
			}
		}
		if g.Digest() != same.Digest() || g.Time() > 60_000 {
			t.Fatalf("seed %d: after %d ms the digests are %x and %x", o.Seed, g.Time(), g.Digest(), same.Digest())
		}
	}
}

// checkHeadIsAlone fails if a head has stepped onto a snake that was solid.
func checkHeadIsAlone(t *testing.T, g *Game, seat int, solid [PitSeats]bool) {
	for other, segments := range g.lying[g.maze.Index(g.snakes[seat].Body.Head().Cell)] {
		if other == seat {
			segments--
		}
		if solid[other] && segments > 0 {
			t.Fatalf("seed %d, beat %d: the head of %d lies on %d", g.options.Seed, g.beats, seat, other)
		}
	}
}
