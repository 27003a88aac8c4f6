package ladder

import (
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/settings"
)

func TestEveryCoilAndPatternOpensInTurnAndAlone(t *testing.T) {
	var last Medals
	coils, patterns := 0, settings.Pattern(1)
	for prize, shut := last.Next(); shut; prize, shut = last.Next() {
		if prize.At < last+3 || prize.At > All() {
			t.Errorf("%+v follows a prize at %d, on a ladder of %d", prize, last, All())
		}
		if (prize.At - 1).Patterns() != patterns {
			t.Errorf("%d patterns are open just before %+v", (prize.At - 1).Patterns(), prize)
		}
		switch {
		case prize.Coil == coils+1 && ForCoil(prize.Coil) == prize.At:
			coils++
		case prize.Pattern == patterns:
			patterns++
		default:
			t.Errorf("%+v is out of turn", prize)
		}
		last = prize.At
	}
	if coils != len(arcadegame.CoilsPack().Levels) || last.Patterns() != settings.PatternCount {
		t.Errorf("the ladder opens %d Coils and %d patterns", coils, last.Patterns())
	}
}
