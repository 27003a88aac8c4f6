//go:build unix

package program_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/partygame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// guideBetween is the part of the bots' guide between two marks.
func guideBetween(t *testing.T, from, to string) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/bots.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, begins := strings.Cut(string(text), from)
	part, _, ends := strings.Cut(rest, to)
	if !begins || !ends {
		t.Fatalf("the guide has nothing between %q and %q", from, to)
	}
	return part
}

// watch has computers play, and shows the state after every command.
func watch(t *testing.T, options match.Options, seats, steps int, see func(m *match.Match, state []byte)) {
	t.Helper()
	setup := match.Setup{Options: options, Seed: 3}
	setup.Seat(slices.Repeat([]match.Entrant{{Player: match.Computer}}, seats)...)
	m, err := match.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	m.Listen(func(match.Command) {
		state, err := json.Marshal(m.Rules.State())
		if err != nil {
			t.Fatal(err)
		}
		see(m, state)
	})
	if err := runner.Simulate(t.Context(), m, steps); err != nil {
		t.Fatal(err)
	}
}

func TestEveryFieldInTheGuideIsSentInEachModeThatHasIt(t *testing.T) {
	const (
		grid   = "map food snakes body heading growing "
		solo   = grid + "lives chain chain_beats mice beetles "
		pickup = "pickup kind at beats "
		party  = grid + pickup + "round teams closing shield ghost scissors "
	)
	pit := partygame.Usual()
	pit.Pit = true
	field := regexp.MustCompile(`"(\w+)":`)
	sent := map[string]bool{}
	for _, c := range []struct {
		options      match.Options
		seats, steps int
		fields       string
	}{
		{snakegame.Classic{Speed: 5, Growth: 2, Apples: 10, Wide: true}, 1, 100, grid + "width"},
		{spampedegame.Classic{}, 1, 100, grid},
		{arcadegame.MainPack(snakegame.ID).From(7), 1, 300, solo + pickup},
		{arcadegame.MainPack(snakegame.ID).From(10), 1, 50, solo + "boss kind cells health armoured danger strike_in"},
		{arcadegame.MainPack(spampedegame.ID).From(1), 1, 50, solo},
		{arcadegame.Endless{}, 1, 300, solo + pickup},
		{arcadegame.Daily{Day: 20260101}, 1, 50, solo + "ms_left"},
		{partygame.Usual(), 4, 1500, party},
		{pit, 4, 1500, party + "points back_in safe"},
		{board(2, 3), 2, 20, "rows cols lines boxes"},
	} {
		seen := map[string]bool{}
		watch(t, c.options, c.seats, c.steps, func(_ *match.Match, state []byte) {
			for _, name := range field.FindAllSubmatch(state, -1) {
				seen[string(name[1])], sent[string(name[1])] = true, true
			}
		})
		for name := range strings.FieldsSeq(c.fields) {
			if !seen[name] {
				t.Errorf("%v with %d seats never sends %s", c.options.Kind(), c.seats, name)
			}
		}
	}
	tables := strings.Join(regexp.MustCompile(`(?m)^\|.*`).FindAllString(guideBetween(t, "### Dots", "\n## "), -1), "")
	for _, name := range regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(tables, -1) {
		if !sent[name[1]] {
			t.Errorf("the guide promises %s, which no mode sends", name[1])
		}
	}
	for name := range sent {
		if !strings.Contains(tables, "`"+name+"`") {
			t.Errorf("the guide leaves out %s", name)
		}
	}
}

func TestGrowingCountsTheStepsForWhichATailStays(t *testing.T) {
	type snake struct {
		Body    [][2]int
		Growing int
	}
	for _, c := range []struct {
		options        match.Options
		seats, watched int
	}{
		{partygame.Usual(), 2, 0},
		{arcadegame.MainPack(snakegame.ID).From(23), 1, 1}, // a hunter
	} {
		var before snake
		grown := 0
		watch(t, c.options, c.seats, 8, func(_ *match.Match, text []byte) {
			var state struct{ Snakes []snake }
			if err := json.Unmarshal(text, &state); err != nil {
				t.Fatal(err)
			}
			now := state.Snakes[c.watched]
			if before.Body != nil && now.Body[0] != before.Body[0] {
				gained := len(now.Body) - len(before.Body)
				grown += gained
				if gained != min(before.Growing, 1) || now.Growing < before.Growing-1 {
					t.Errorf("%v: %v became %v", c.options.Kind(), before, now)
				}
			}
			before = now
		})
		if grown == 0 {
			t.Errorf("%v: the snake never grew", c.options.Kind())
		}
	}
}

func alone(level *rules.Level) match.Options {
	return arcadegame.Pack{Game: snakegame.ID, Levels: []*rules.Level{level}}.From(1)
}

func TestABossIsNamedAndStrikesWhenItSaid(t *testing.T) {
	for which, kind := range map[rules.Boss]string{rules.Toad: "toad", rules.Sphinx: "sphinx", rules.Core: "core"} {
		level := *arcadegame.MainPack(snakegame.ID).Levels[9] // the Toad's has no key, which would stun a Sphinx
		level.Boss = which
		var countdown []int
		watch(t, alone(&level), 1, 120, func(m *match.Match, text []byte) {
			var state struct {
				Boss struct {
					Kind     string
					Danger   [][2]int
					StrikeIn *int `json:"strike_in"`
				}
			}
			if err := json.Unmarshal(text, &state); err != nil {
				t.Fatal(err)
			}
			if slices.Contains(countdown, 0) {
				return
			}
			boss := state.Boss
			if boss.Kind != kind || (boss.StrikeIn == nil) != (len(boss.Danger) == 0) {
				t.Fatalf("the %s is sent as %+v", kind, boss)
			}
			if boss.StrikeIn == nil {
				countdown = nil // a hit breaks off a warning
				return
			}
			countdown = slices.Compact(append(countdown, *boss.StrikeIn))
			act := m.Game.(*arcade.Game).Boss().Act
			if strikes := act == arcade.Striking || act == arcade.Charging; strikes != (*boss.StrikeIn == 0) {
				t.Errorf("the %s is in act %d with %d beats to go", kind, act, *boss.StrikeIn)
			}
		})
		if len(countdown) < 2 || countdown[0] != len(countdown)-1 {
			t.Errorf("the %s counted %v", kind, countdown)
		}
	}
}

func TestTheGuideShowsAMessageAsItIsSent(t *testing.T) {
	level, err := levels.Parse("lair", []byte(`
##################
#>...............#
#............G...#
#................#
#.......@.......o#
##################`))
	if err != nil {
		t.Fatal(err)
	}
	const circle = `read -r l; while :; do for m in right right right right down down down left left left left up up up; do
		read -r l || exit; case $l in *'"turn"'*) echo $m;; esac; done; done`
	heard := filepath.Join(t.TempDir(), "heard")
	play(t, alone(level), 0, bot("tee "+heard+" | { "+circle+"; }"))
	text, err := os.ReadFile(heard)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Join(strings.Fields(guideBetween(t, "```json", "```")), "")
	got := regexp.MustCompile(`.*"strike_in".*`).Find(text)
	if string(got) != want {
		t.Errorf("the guide shows\n%s\nbut the first warning is\n%s", want, got)
	}
}
