package levels_test

import (
	"testing"

	"snakepit/internal/games/arcadegame/arcadebot"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// mostWithoutCoiling is more than any run with no catch can score: one unbroken chain of every apple and
// every mouse, no crash, and a dash all the way along the shortest web that joins the apples.
func mostWithoutCoiling(t *testing.T, level *rules.Level) int {
	game, err := arcade.New(arcade.Options{Game: rules.ForSnake, Levels: []*rules.Level{level}})
	if err != nil {
		t.Fatal(err)
	}
	const apple, mouse, noCrash, perBeat = 10, 20, 500, 15
	mice := len(level.Cells(rules.Mouse))
	most := noCrash + max(game.TimeBonus()-perBeat*new(arcadebot.Judge).Route(game), 0) + mice*(mouse-apple)*arcade.MaxMultiplier
	for link := 1; link <= level.FoodCount()+mice; link++ {
		most += apple * min(link, arcade.MaxMultiplier)
	}
	return most
}

func TestTheCoilsAreSoundAndTheirMedalsNeedCoiling(t *testing.T) {
	coils := levels.Coils()
	if len(coils) != 6 {
		t.Fatalf("got %d levels", len(coils))
	}
	for i, level := range coils {
		if flaws := append(levels.Check(level), levels.Warnings(level)...); len(flaws) > 0 || level.Hint == "" {
			t.Errorf("%s: hint %q, flaws %v", level.Name, level.Hint, flaws)
		}
		if i > 0 && level.Interval >= coils[i-1].Interval {
			t.Errorf("%s is no faster than the level before", level.Name)
		}
		if level.Bonuses != 0 || level.Food > 0 || len(level.Cells(rules.BonusSpot))+len(level.Cells(rules.BrassKey))+len(level.Cells(rules.SilverKey)) > 0 {
			t.Fatalf("%s has points that mostWithoutCoiling does not count", level.Name)
		}
		most := mostWithoutCoiling(t, level)
		t.Logf("%s: at most %d without coiling", level.Name, most)
		if level.Silver <= most || level.Gold <= level.Silver {
			t.Errorf("%s: silver is %d and gold %d, and %d may be had without coiling", level.Name, level.Silver, level.Gold, most)
		}
	}
}
