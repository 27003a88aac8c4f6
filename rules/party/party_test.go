package party

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func alone(seats int) (teams []int) {
	for seat := range seats {
		teams = append(teams, seat)
	}
	return teams
}

// reseat moves the snake of each seat to another, before the first beat of a round.
func reseat(g *Game, to []int) {
	clear(g.lying)
	for seat, s := range slices.Clone(g.snakes) {
		g.snakes[to[seat]] = s
		g.lieOn(to[seat], s.Body.Head().Cell)
	}
}

// board is a match whose seats have the heads in reading order, and on which no snake grows by eating.
type board struct {
	*Game
	t    *testing.T
	seen []Event
}

// newBoard puts a wall round some rows.
func newBoard(t *testing.T, rows ...string) *board {
	t.Helper()
	wall := strings.Repeat("#", len(rows[0])+2)
	arena := must(levels.Parse("test", []byte("food: 1\n"+wall+"\n#"+strings.Join(rows, "#\n#")+"#\n"+wall)))
	arena.Growth = 0
	starts := arena.Starts()
	g := must(New(Options{Arenas: []*rules.Level{arena}, Teams: alone(len(starts)), Rounds: 2, NoPickups: true}))
	var places []int
	for _, s := range g.snakes {
		places = append(places, slices.Index(starts, s.Body.Head()))
	}
	reseat(g, places)
	return &board{Game: g, t: t}
}

func (b *board) do(commands ...Command) {
	b.t.Helper()
	for _, c := range commands {
		if err := b.Apply(c); err != nil {
			b.t.Fatal(err)
		}
		b.seen = append(b.seen, b.Events()...)
	}
}

// step plays some steps, or to the end of the round.
func (b *board) step(count int) {
	b.t.Helper()
	for i := 0; i < 2*count && b.Phase() == Running; i++ {
		b.do(Tick)
	}
}

func (b *board) wantAlive(want ...bool) {
	b.t.Helper()
	if got := alive(b.Game); !slices.Equal(got, want) {
		b.t.Fatalf("alive: %v, want %v, after %+v", got, want, b.seen)
	}
}

func (b *board) saw(kind EventKind, seat, by int) bool {
	return slices.ContainsFunc(b.seen, func(e Event) bool { return e.Kind == kind && e.Seat == seat && e.By == by })
}

func (b *board) wantEvent(kind EventKind, seat, by int) {
	b.t.Helper()
	if !b.saw(kind, seat, by) {
		b.t.Fatalf("no event %d to %d by %d in %+v", kind, seat, by, b.seen)
	}
}

func alive(g *Game) (all []bool) {
	for _, s := range g.snakes {
		all = append(all, s.Alive)
	}
	return all
}

// circle has a snake turn right for its next step.
func (b *board) circle(seat int) { b.do(Turn(seat, b.snakes[seat].Body.Head().Ahead.Right())) }

func TestOfTwoHeadsTheLongerSurvives(t *testing.T) {
	for _, row := range []string{">...<...", ">....<.."} {
		b := newBoard(t, row)
		b.step(3)
		b.wantAlive(false, false)
		if b.RoundWinner() != Nobody {
			t.Errorf("%s: team %d took a drawn round", row, b.RoundWinner())
		}

		b = newBoard(t, row)
		b.snakes[1].owed++
		b.snakes[0].Shield = true
		b.step(3)
		b.wantAlive(false, true)
		b.wantEvent(Outweighed, 0, 1)
		if b.snakes[1].Kills != 1 || b.StandingOf(1).Score != 1 {
			t.Errorf("%s: the winner has %+v", row, b.snakes[1])
		}
	}
}

func TestADashIsTwiceAsFastAndBurnsLengthIntoApples(t *testing.T) {
	b := newBoard(t, ">...................", ">...................")
	b.step(6)
	b.do(Dash(0, true))
	b.step(1)
	s := b.snakes[0]
	if s.Body.Head().Col != 9 || s.Length() != startLength-1 || !b.Apples().Has(s.Body.Tail().Toward(rules.West)) {
		t.Errorf("the head is at %v, with length %d", s.Body.Head(), s.Length())
	}
	if b.step(4); s.Body.Head().Col != 14 || s.Length() != leastLength {
		t.Errorf("when burnt out, the head is at %v, with length %d", s.Body.Head(), s.Length())
	}
}

// crossing has seat 0 run into the middle of seat 1 on the fifth step.
func crossing(t *testing.T) *board {
	return newBoard(t, "..v.......", "..........", "..........", "..........", "..........", ">.........", "..........", "..........")
}

func TestACrashIsCreditedAndLeavesApples(t *testing.T) {
	b := crossing(t)
	b.step(5)
	b.wantAlive(false, true)
	b.wantEvent(Crashed, 0, 1)
	body := b.snakes[0].Body
	if !b.Apples().Has(body.At(1).Cell) || !b.Apples().Has(body.At(3).Cell) || b.Bodies().Has(body.Head().Cell) || b.snakes[1].Kills != 1 {
		t.Errorf("apples %v, kills %d", slices.Collect(b.Apples().All()), b.snakes[1].Kills)
	}
}

func TestEachPowerGetsASnakePastACrash(t *testing.T) {
	for power := range powerCount {
		b := crossing(t)
		b.pickup = Pickup{Power: power, Cell: rules.Cell{Row: 2, Col: 3}, Left: PickupBeats}
		b.step(5)
		b.wantEvent(TookPickup, 0, Nobody)
		b.wantAlive(true, true)
		s := b.snakes[0]
		if turned := s.Heading != rules.South; turned != (power == Shield) || s.Shield || b.Pickup().Left > 0 {
			t.Errorf("after power %d the snake is %+v", power, s)
		}
		if cut := b.saw(WasCut, 1, 0) && b.snakes[1].Length() == leastLength; cut != (power == Scissors) {
			t.Errorf("after power %d the other has length %d", power, b.snakes[1].Length())
		}
	}
}

func TestGhostsAndScissorsWearOff(t *testing.T) {
	b := crossing(t)
	b.snakes[0].GhostLeft, b.snakes[0].ScissorsLeft = 8, 8
	b.step(5)
	b.wantAlive(false, true)
}

func TestAShieldHoldsATailOnlyWhenItStopsTheSnake(t *testing.T) {
	b := newBoard(t, ">.....>.........")
	b.snakes[1].Shield = true
	b.step(9)
	b.wantAlive(true, true)
	b.step(1)
	b.wantEvent(ShieldBroke, 1, Nobody)
	b.wantAlive(false, true)
}

func TestTheWallsWarnAndThenCrushTheOutermost(t *testing.T) {
	b := newBoard(t, "^.......", "........", "........", "...^....", "........", "........")
	b.snakes[0].owed, b.snakes[1].owed = leastLength-1, leastLength-1
	b.snakes[1].Shield = true
	var warnedAt int
	for b.Phase() == Running {
		b.circle(0)
		b.circle(1)
		if b.step(1); warnedAt == 0 && b.Closing().Len() > 0 {
			warnedAt = b.Time()
		}
	}
	b.wantAlive(false, true)
	b.wantEvent(WallsClosed, Nobody, Nobody)
	if b.Time() < CloseAt || warnedAt == 0 || b.Time()-warnedAt < 1000 || !b.snakes[1].Shield {
		t.Errorf("warned at %d ms, ended at %d, with %+v", warnedAt, b.Time(), b.snakes[1])
	}
}

func TestATeamWinsTogetherAndGetsNoCreditForItsOwn(t *testing.T) {
	b := newBoard(t, ">...<.....", ">.....#...")
	b.options.Teams, b.options.Rounds = []int{0, 0, 1}, 1
	b.snakes[1].owed++
	b.do(Tick, Tick, Tick)
	b.wantAlive(false, true, true)
	b.do(Turn(2, rules.South))
	b.step(2)
	for seat, want := range []rules.Outcome{rules.Win, rules.Win, rules.Lose} {
		if got := b.StandingOf(seat).Outcome; got != want || b.snakes[seat].Kills != 0 {
			t.Errorf("seat %d: %v, with %d kills", seat, got, b.snakes[seat].Kills)
		}
	}
	if err := b.Apply(Tick); !errors.Is(err, rules.ErrOver) {
		t.Errorf("a beat after the end: %v", err)
	}
}

func TestEndlessDrawsEndInATie(t *testing.T) {
	b := newBoard(t, ">...<")
	for b.Phase() != Over {
		b.do(Tick)
	}
	if b.Round() != mostRounds || b.Standing().Outcome != rules.Tie {
		t.Errorf("%v after %d rounds", b.Standing().Outcome, b.Round())
	}
}

func TestCommandsThatNoSeatHasAreRefused(t *testing.T) {
	b := crossing(t)
	for _, c := range []Command{Turn(2, rules.North), Dash(0, false) + 1, 1<<16 - 1} {
		if err := b.Apply(c); !errors.Is(err, rules.ErrBadCommand) {
			t.Errorf("command %d: %v", c, err)
		}
	}
}

func TestNobodyStartsFacingAnybody(t *testing.T) {
	for _, arena := range levels.Arenas() {
		g := must(New(Options{Arenas: []*rules.Level{arena}, Teams: alone(MaxSeats), Rounds: 1, NoPickups: true}))
		for seat, s := range g.snakes {
			at, open := g.Next(s.Body.Head().Cell, s.Heading)
			for ; open && at != s.Body.Head().Cell; at, open = g.Next(at, s.Heading) {
				if g.Bodies().Has(at) {
					t.Errorf("%s: seat %d faces the head at %v", arena.Name, seat, at)
				}
			}
		}
	}
}

func TestEverySeatGetsEveryStartOfEveryArena(t *testing.T) {
	type deal struct {
		arena string
		seat  int
		at    rules.Cell
	}
	arenas := levels.Arenas()
	for seats := MinSeats; seats <= MaxSeats; seats++ {
		g, dealt := must(New(Options{Arenas: arenas, Teams: alone(seats), Rounds: 1})), map[deal]bool{}
		for range MaxSeats * len(arenas) {
			if g.startRound(); g.Bodies().Len() != seats {
				t.Fatalf("%s: %d seats share %d starts", g.arena.Name, seats, g.Bodies().Len())
			}
			for seat, s := range g.snakes {
				dealt[deal{g.arena.Name, seat, s.Body.Head().Cell}] = true
			}
		}
		if want := seats * MaxSeats * len(arenas); len(dealt) != want {
			t.Errorf("%d seats had %d deals, want %d", seats, len(dealt), want)
		}
	}
}
