package goldruns

import (
	"slices"
	"strings"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

func TestEveryLevelsRunEarnsGold(t *testing.T) {
	for _, options := range Levels() {
		level := options.Levels[0]
		run := Of(options.Game, level)
		if run == nil {
			t.Fatalf("%s has no run", level.Name)
		}
		m, err := run.Verify()
		if err != nil {
			t.Fatalf("%s: %v", level.Name, err)
		}
		standing := m.Standing()
		if standing.Outcome != rules.Win || level.Gold == 0 || arcade.MedalFor(level, standing.Score) != arcade.GoldMedal {
			t.Errorf("%s: gold is %d, and the run is %+v", level.Name, level.Gold, standing)
		}
		if m.Setup.Table() != arcadegame.LevelTable(options.Game, level) {
			t.Errorf("%s: the run is on %v", level.Name, m.Setup.Table())
		}
		if m.Elapsed() < m.Result().Time {
			t.Errorf("%s takes %v to watch, and took %v to play", level.Name, m.Elapsed(), m.Result().Time)
		}
	}
}

func TestOtherLevelsHaveNone(t *testing.T) {
	if Of(snakegame.ID, arcadegame.OriginalPack(snakegame.ID).Levels[0]) != nil {
		t.Error("a first-edition level has a run")
	}
	if Of(spampedegame.ID, arcadegame.MainPack(snakegame.ID).Levels[0]) != nil {
		t.Error("Spampede has a run on Snake Pit's level")
	}
}

func TestALineReadsBack(t *testing.T) {
	commands := slices.Concat([]match.Command{6, 1}, make([]match.Command, 28), []match.Command{7, 0})
	line := Line(arcadegame.CoilsPack().From(2), 9, commands)
	if line != "coils-02 9 61zb7a\n" || !slices.Equal(decode(strings.Fields(line)[2]), commands) {
		t.Errorf("got %q", line)
	}
}
