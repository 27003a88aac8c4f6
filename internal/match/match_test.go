package match_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/rules"
)

func TestARunOnOtherLevelsHasATableOfItsOwn(t *testing.T) {
	campaign := firstedition.Campaign(snakegame.ID)
	official := firstedition.Arcade{Game: snakegame.ID, Level: 30, Levels: campaign[29:]}
	whole := firstedition.Arcade{Game: snakegame.ID, Level: 1, Levels: campaign}
	edited := *official.Levels[0]
	edited.Growth++
	other := firstedition.Arcade{Game: snakegame.ID, Level: 30, Levels: []*rules.Level{&edited}}
	if official.Table() != whole.Table() || other.Table() == whole.Table() || other.Table().Levels != edited.Hash() {
		t.Errorf("the tables are %v, %v and %v", whole.Table(), official.Table(), other.Table())
	}
}

func TestEverySeatHasAResult(t *testing.T) {
	m, err := match.New(match.Setup{Options: dotsgame.Options{Rows: 1, Cols: 1}, Players: []match.Player{match.Human, match.Easy, match.Hard}})
	for line := range match.Command(4) {
		err = cmp.Or(err, m.Apply(1+line, 0))
	}
	want := []match.SeatResult{{Player: match.Entrant{Player: match.Human}, Outcome: rules.Win, Score: 1}, {Player: match.Entrant{Player: match.Easy}, Outcome: rules.Lose, Team: 1}, {Player: match.Entrant{Player: match.Hard}, Outcome: rules.Lose, Team: 2}}
	if got := m.Result().Seats; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestGameTimeIsCountedFromTheCommands(t *testing.T) {
	for _, c := range []struct {
		options match.Options
		want    time.Duration
	}{{snakegame.Classic{Speed: 10, Growth: 2, Apples: 1}, 150 * time.Millisecond}, {spampedegame.Classic{}, 1500 * time.Millisecond}} {
		m, err := match.New(match.Solo(c.options, match.Human))
		for range 3 {
			err = cmp.Or(err, m.Apply(match.Tick, time.Hour))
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
		if got := match.CleanName(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
