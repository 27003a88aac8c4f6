package hands

import (
	"math"
	"slices"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/rules/arcade"
)

func TestTheHandsStrayAndPressAtMostFiveTimesASecond(t *testing.T) {
	var squares, count float64
	for _, game := range []match.GameID{snakegame.ID, spampedegame.ID} {
		result, err := Practise(arcadegame.MainPack(game).From(2).Alone(), 1, 10)
		if err != nil || result.Best == nil {
			t.Fatalf("%s: %+v, %v", game, result, err)
		}
		for _, p := range result.presses {
			squares += math.Pow(float64(p.lands-p.aim), 2)
			count++
		}
		presses := slices.DeleteFunc(result.presses, func(p press) bool { return p.command == arcade.DashOff })
		for i := 5; i < len(presses); i++ {
			if span := presses[i].lands - presses[i-5].lands; span < 1000 {
				t.Errorf("%s: six presses in %d ms", game, span)
			}
		}
	}
	if spread := math.Sqrt(squares / count); spread < 32 || spread > 55 {
		t.Errorf("%.0f presses stray by %.1f ms", count, spread)
	}
}
