package runner

import (
	"slices"
	"testing"
	"time"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/snake"
)

// driven is a runner with a clock of the test's own.
type driven struct {
	*Runner
	t   *testing.T
	now time.Duration
}

func drive(t *testing.T, options match.Options, queue *jobs.Queue, players ...match.Player) *driven {
	t.Helper()
	m, err := match.New(match.Setup{Options: options, Seed: 1, Players: players})
	if err != nil {
		t.Fatal(err)
	}
	d := &driven{Runner: New(m, queue), t: t}
	t.Cleanup(d.Close)
	d.Start(0)
	return d
}

func (d *driven) update() time.Duration {
	d.t.Helper()
	wakeAt, err := d.Update(d.t.Context(), d.now)
	if err != nil {
		d.t.Fatal(err)
	}
	return wakeAt
}

// pass lets time go by, and lets a computer in the background take as long as it needs.
func (d *driven) pass(length time.Duration) {
	d.t.Helper()
	for end := d.now + length; ; {
		switch wakeAt := d.update(); {
		case d.Thinking():
			time.Sleep(50 * time.Microsecond)
		case d.now == end && wakeAt > end:
			return
		default:
			d.now = min(wakeAt, end)
		}
	}
}

func (d *driven) steer(ways ...rules.Dir) {
	for _, way := range ways {
		if err := d.Steer(d.t.Context(), 0, way, d.now); err != nil {
			d.t.Fatal(err)
		}
	}
}

func (d *driven) wantSteps(want int) {
	d.t.Helper()
	if got := d.Match.Standing().Steps; got != want {
		d.t.Fatalf("at %v the game has had %d steps, want %d", d.now, got, want)
	}
}

const step = 500 * time.Millisecond // of Spampede Classic

func TestALateUpdateKeepsThePaceAndAStallDoesNotCatchUp(t *testing.T) {
	d := drive(t, spampedegame.Classic{}, nil, match.Human)
	d.now = step + 100*time.Millisecond
	if wakeAt := d.update(); wakeAt != 2*step {
		t.Errorf("the second step is due at %v", wakeAt)
	}
	d.now = time.Minute
	d.update()
	d.update()
	d.wantSteps(2)
}

func TestAPauseStopsTheClockAndEndsInACountdown(t *testing.T) {
	d := drive(t, spampedegame.Classic{}, nil, match.Human)
	var counted []int
	d.Counted = func(n int) { counted = append(counted, n) }
	d.pass(step + step/2)
	d.steer(rules.South)
	d.Pause(d.now)
	d.pass(time.Hour)
	d.Resume(d.now)
	d.pass(countFrom*countBeat + step/2 - 1)
	d.wantSteps(1)
	d.pass(1)
	d.wantSteps(2)
	if !slices.Equal(counted, []int{3, 2, 1, 0}) || d.Match.Clocked.Heading(0) != rules.East || d.Match.Elapsed() != 2*step {
		t.Errorf("counted %v, heading %v, logged %v", counted, d.Match.Clocked.Heading(0), d.Match.Elapsed())
	}
}

func TestTurnsAreQueuedAndTakenOneAStep(t *testing.T) {
	d := drive(t, spampedegame.Classic{}, nil, match.Human)
	d.steer(rules.West, rules.South, rules.South, rules.North, rules.West, rules.South, rules.East)
	for _, want := range []rules.Dir{rules.South, rules.West, rules.South, rules.South} {
		if d.pass(step); d.Match.Clocked.Heading(0) != want {
			t.Fatalf("at %v it heads %v, want %v", d.now, d.Match.Clocked.Heading(0), want)
		}
	}
}

func TestAPressStepsClassicAtOnce(t *testing.T) {
	d := drive(t, snakegame.Classic{Speed: 1, Growth: 2, Apples: 1}, nil, match.Human)
	d.pass(300 * time.Millisecond)
	d.steer(rules.East, rules.West, rules.North)
	d.pass(399 * time.Millisecond)
	d.wantSteps(2)
}

func firstParty() match.Options {
	return firstedition.Party{Levels: []*rules.Level{levels.PartyBoard()}}
}

func TestComputersPlayTheSameInTheBackground(t *testing.T) {
	for _, options := range []match.Options{firstParty(), dotsgame.Options{Rows: 3, Cols: 3}} {
		direct := drive(t, options, nil, match.Computer, match.Computer)
		behind := drive(t, options, jobs.New(func() {}), match.Computer, match.Computer)
		direct.pass(time.Minute)
		behind.pass(time.Minute)
		if !slices.Equal(direct.Match.Log(), behind.Match.Log()) || direct.Match.Standing().Steps < 24 {
			t.Errorf("%v: the logs differ, or are short: %v", options.Kind(), direct.Match.Standing())
		}
	}
}

func TestARefereeHoldsAMoveUntilItIsGivenBack(t *testing.T) {
	d := drive(t, dotsgame.Options{Rows: 2, Cols: 2}, nil, match.Easy, match.Remote)
	var referred []match.Command
	d.Referee = func(c match.Command) { referred = append(referred, c) }
	d.pass(time.Minute)
	d.wantSteps(0)
	d.Retry()
	d.pass(time.Minute)
	if len(referred) != 2 || d.Give(referred[1], d.now) != nil {
		t.Fatalf("the referee was given %v", referred)
	}
	d.pass(time.Minute)
	d.wantSteps(1)
}

func simulate(t *testing.T, setup match.Setup, steps int) *match.Match {
	t.Helper()
	m, err := match.New(setup)
	if err == nil {
		err = Simulate(t.Context(), m, steps)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAPartyEndsWithOneWinner(t *testing.T) {
	for seats := snake.MinSeats; seats <= snake.MaxSeats; seats++ {
		m := simulate(t, match.Setup{Options: firstParty(), Players: slices.Repeat([]match.Player{match.Computer}, seats)}, MaxSteps)
		outcomes := map[rules.Outcome]int{}
		for _, result := range m.Result().Seats {
			outcomes[result.Outcome]++
		}
		if outcomes[rules.Win] != 1 || outcomes[rules.Lose] != seats-1 || m.Ranks() {
			t.Errorf("%+v; ranks: %v", m.Result(), m.Ranks())
		}
	}
}

func TestSimulateStopsAtItsCap(t *testing.T) {
	if steps := simulate(t, match.Solo(spampedegame.Classic{}, match.Computer), 50).Standing().Steps; steps != 50 {
		t.Errorf("it stopped after %d steps", steps)
	}
}

func TestAComputerFirstAskedWhenItIsLateWakesTheQueue(t *testing.T) {
	woken := make(chan struct{}, 1)
	d := drive(t, dotsgame.Options{Rows: 5, Cols: 5}, jobs.New(func() { woken <- struct{}{} }), match.Expert, match.Human)
	if d.now = time.Second; d.update() == Never {
		<-woken
		d.update()
	}
	d.wantSteps(1)
}
