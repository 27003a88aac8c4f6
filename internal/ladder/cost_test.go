package ladder

import (
	"strings"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// played records a level of three rows. In the script, ^ > v < each take a step, + and - press and release Dash,
// and ! goes on to a crash. After it the snake goes straight on.
func played(t *testing.T, rows [3]string, script string) (*replay.Replay, arcade.Tally) {
	t.Helper()
	wall := strings.Repeat("#", len(rows[0])+2)
	text := "name: Test\ngrowth: 1\nfood: 0\n\n" + wall + "\n#" + strings.Join(rows[:], "#\n#") + "#\n" + wall + "\n"
	level, err := levels.Parse("test.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(match.Solo(arcadegame.Campaign{Game: snakegame.ID, Levels: match.Levels{level}}, match.Human))
	if err != nil {
		t.Fatal(err)
	}
	game := m.Game.(*arcade.Game)
	give := func(c arcade.Command) {
		if err := m.Apply(match.Command(c), 0); err != nil {
			t.Fatalf("%s: %v", script, err)
		}
	}
	for _, letter := range []byte(script) {
		switch letter {
		case '+':
			give(arcade.DashOn)
		case '-':
			give(arcade.DashOff)
		case '!':
			for game.Phase() == arcade.Running {
				give(arcade.Tick)
			}
			give(arcade.Tick)
		default:
			d, _ := rules.Tile(letter).Heading()
			give(arcade.Turn(d))
			for steps := game.Standing().Steps; game.Standing().Steps == steps; {
				give(arcade.Tick)
			}
		}
	}
	for !game.Standing().Over() {
		give(arcade.Tick)
	}
	if game.Standing().Outcome != rules.Win {
		t.Fatalf("%q does not clear the level", script)
	}
	return replay.Of(m, "", time.Time{}), game.Tally()
}

func lane(middle string) [3]string {
	floor := strings.Repeat(".", len(middle))
	return [3]string{floor, middle, floor}
}

func TestTheCostliestThingIsNamedWithWhatItCost(t *testing.T) {
	food := func(t arcade.Tally) int { return t.Points }
	for _, c := range []struct {
		name      string
		rows      [3]string
		run, gold string
		cause     Cause
		times     int
		lostFrom  func(arcade.Tally) int
	}{
		{"two gaps", lane(".>@@@@@@@@.....@@@@@@@@.....@@@@@@@@."), "", "+", Gaps, 2, food},
		{"a detour", lane(".>@@@@@@@@.......@@@@@@@@."), "+>>>>>>>>^>>v>>", "+", Detours, 1, food},
		{"a crash", lane(".>@@@@@@@@."), "+>>>>^!+", "+", Crashes, 1, arcade.Tally.Total},
		{"no dash", lane(".>..@..@..@..@."), "", "+", Walking, 0, arcade.Tally.Total},
		{"a long way", lane(".>..............@."), "+^>v>^>v>^>v>", "+", LongWay, 0, arcade.Tally.Total},
	} {
		run, mine := played(t, c.rows, c.run)
		gold, best := played(t, c.rows, c.gold)
		want := Cost{c.cause, c.times, c.lostFrom(best) - c.lostFrom(mine)}
		got, found := Costliest(run, gold)
		// The first step takes one beat, dashed or not, so time can be out by one.
		if off := got.Points - want.Points; !found || got.Cause != want.Cause || got.Times != want.Times || max(off, -off) > beatPoints {
			t.Errorf("%s: got %+v, want %+v", c.name, got, want)
		}
		if cost, found := Costliest(gold, gold); found {
			t.Errorf("%s: the gold run is blamed for %+v", c.name, cost)
		}
	}
}

func TestABonusThatWasLeftIsNamed(t *testing.T) {
	rows := lane(".>@@@@@@@@@@@@@@@@.$..@.")
	gold, _ := played(t, rows, "+")
	run, _ := played(t, rows, "+>>>>>>>>>>>>>>>>>^>>v>")
	if got, found := Costliest(run, gold); !found || got.Cause != Bonuses || got.Times != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestACrashIsNotBlamedForGoingSlowly(t *testing.T) {
	rows := lane(".>@@@@@@@@.")
	gold, _ := played(t, rows, "+")
	dashed, _ := played(t, rows, "+>>>>^!+")
	walked, _ := played(t, rows, ">>>>^!")
	want, _ := Costliest(dashed, gold)
	if got, _ := Costliest(walked, gold); got.Cause != Crashes || got.Points > want.Points {
		t.Errorf("the crash cost %+v at a walk, and %+v at a dash", got, want)
	}
}

func TestWithNoGoldRunAMouseThatWasLeftIsNamed(t *testing.T) {
	run, _ := played(t, [3]string{"..........m", ".>@@@......", "..........."}, "+")
	want := Cost{Uncoiled, 1, 3 * catchPoints}
	if got, _ := Costliest(run, nil); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestNoCostIsMoreThanTheGapToTheGoldRun(t *testing.T) {
	rows := lane(".>@@@@@@@@.....@@@@@@@@.....@@@@@@@@.")
	scripts := []string{"", "+", ">>>>^!", "+>>>>^!+", "+>>>>>>>>>>>>>>-", "+>>>>>>>>^>>v>>"}
	for _, goldScript := range scripts {
		gold, best := played(t, rows, goldScript)
		for _, script := range scripts {
			run, mine := played(t, rows, script)
			gap := best.Total() - mine.Total()
			if cost, found := Costliest(run, gold); found && cost.Points > gap {
				t.Errorf("%q is %d behind %q, but is blamed for %+v", script, gap, goldScript, cost)
			}
		}
	}
}
