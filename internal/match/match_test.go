package match

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"snakepit/rules/dots"

	"snakepit/rules"
)

func TestARunOnOtherLevelsHasATableOfItsOwn(t *testing.T) {
	official, err := FirstArcadeFrom(Snake, 30)
	if err != nil {
		t.Fatal(err)
	}
	whole, _ := FirstArcadeFrom(Snake, 1)
	edited := *official.Levels[0]
	edited.Growth++
	other := FirstArcade{Snake, 30, []*rules.Level{&edited}}
	if official.Table() != whole.Table() || other.Table() == whole.Table() || other.Table().Levels != edited.Hash() {
		t.Errorf("the tables are %v, %v and %v", whole.Table(), official.Table(), other.Table())
	}
}

func TestEverySeatHasAResult(t *testing.T) {
	m, err := New(Setup{Options: DotsOptions{Board: dots.Board{Rows: 1, Cols: 1}}, Players: []Player{Human, Easy, Hard}})
	for line := range Command(4) {
		err = cmp.Or(err, m.Apply(1+line, 0))
	}
	want := []SeatResult{{Player: Entrant{Player: Human}, Outcome: rules.Win, Score: 1}, {Player: Entrant{Player: Easy}, Outcome: rules.Lose, Score: 0}, {Player: Entrant{Player: Hard}, Outcome: rules.Lose, Score: 0}}
	if got := m.Result().Seats; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestGameTimeIsCountedFromTheCommands(t *testing.T) {
	for _, c := range []struct {
		options Options
		want    time.Duration
	}{{SnakeClassic{Speed: 10, Growth: 2, Apples: 1}, 150 * time.Millisecond}, {SpampedeClassic{}, 1500 * time.Millisecond}} {
		m, err := New(Solo(c.options, Human))
		for range 3 {
			err = cmp.Or(err, m.Apply(Tick, time.Hour))
		}
		if got := m.Result().Time; err != nil || got != c.want {
			t.Errorf("%v: %v (%v), want %v", c.options.Kind(), got, err, c.want)
		}
	}
}

func TestCleanName(t *testing.T) {
	for name, want := range map[string]string{
		"  Зоя ":                      "Зоя",
		"a\x1b[2J":                    "a\ufffd[2J",
		strings.Repeat("e\u0301", 17): strings.Repeat("é", 16),
	} {
		if got := CleanName(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
