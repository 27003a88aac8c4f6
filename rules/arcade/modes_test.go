package arcade

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"snakepit/rules"
)

func TestEndlessServesOneAppleAtATimeAndHasOneLife(t *testing.T) {
	r := open(t, Options{Game: rules.ForSnake, Mode: Endless})
	first := r.Beat()
	for range 20 {
		for at := range r.Food().All() {
			r.collect(spotOf(at))
			break
		}
		want(t, "apples out", r.Food().Len(), 1)
	}
	want(t, "faster", r.Beat() < first, true)
	want(t, "golden apple", r.Pickup().Left > 0, true)
	want(t, "restart", r.Apply(Restart), rules.ErrBadCommand)
	r.until(r.stopped)
	want(t, "outcome", r.Standing().Outcome, rules.Lose)

	r = open(t, Options{Game: rules.ForSnake, Mode: Endless, Wrap: true})
	r.until(func() bool { return r.count(Teleported) == 2 })
	want(t, "phase with edges that wrap", r.Phase(), Running)
}

func daily(t *testing.T, day int, seed uint64) *rig {
	t.Helper()
	return open(t, Options{Game: rules.ForSnake, Mode: Daily, Day: day, Seed: seed})
}

func TestADailyCrashCostsTimeAndNoLife(t *testing.T) {
	r := daily(t, 20261225, 0)
	r.play("n").until(r.stopped)
	want(t, "time left", r.TimeLeft(), DailyTime-CrashPenalty-r.Time())
	r.until(func() bool { return r.Phase() == Over })
	want(t, "time left at the end", r.TimeLeft(), 0)
	want(t, "outcome", r.Standing().Outcome, rules.Win)
}

func (r *rig) nextTrail() {
	r.food, r.foodOut = Cells{}, 0
	r.serve()
}

func TestEveryDailyIsConnectedWithNoDeadEnd(t *testing.T) {
	for i := range 3 * 12 * 28 {
		day := (2026+i/(12*28))*10000 + (1+i/28%12)*100 + 1 + i%28
		r := daily(t, day, 0)
		if len(r.board.floor)+len(r.Level().Cells(rules.Wall)) != len(r.Level().Tiles) {
			t.Fatalf("%d is in pieces\n%s", day, r.picture())
		}
		for _, at := range r.board.floor {
			exits := 0
			for _, to := range r.board.steps[at] {
				if to != nowhere {
					exits++
				}
			}
			if exits < 2 {
				t.Fatalf("%d has a dead end at %v\n%s", day, at.cell(), r.picture())
			}
		}
		for range 20 {
			if r.nextTrail(); r.foodOut < 2 || r.foodOut > 12 || r.foodOut != r.food.Len() {
				t.Fatalf("%d has a trail of %d\n%s", day, r.foodOut, r.picture())
			}
		}
	}
}

// Everyone must get the same Daily, from any release and any seed.
func TestADailyNeverChanges(t *testing.T) {
	for seed := range uint64(2) {
		r, digest := daily(t, 20261225, seed), sha256.New()
		for range 50 {
			digest.Write([]byte(r.picture()))
			r.nextTrail()
		}
		want(t, "digest", fmt.Sprintf("%.8x", digest.Sum(nil)), "a450198eeea5f3cc")
	}
}

func TestWrongOptionsAreRefused(t *testing.T) {
	one := []*rules.Level{parse(t, "game:snake #>@#")}
	for _, o := range []Options{
		{Game: rules.ForSnake}, {Game: rules.ForBoth, Levels: one}, {Game: rules.ForSpampede, Levels: one}, {Game: rules.ForSpampede, Mode: Daily},
		{Game: rules.ForSnake, Mode: Daily + 1}, {Game: rules.ForSnake, Levels: one, Lives: MaxLives + 1},
	} {
		if _, err := New(o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}
