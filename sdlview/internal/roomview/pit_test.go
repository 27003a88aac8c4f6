package roomview

import (
	"testing"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/sdlview/internal/art"
)

func TestAHeatSharesNoPatternAndKeepsItsPlayersColours(t *testing.T) {
	heat := &room.Heat{Match: &match.Match{Setup: match.Setup{Options: partygame.Options{}}}, Seats: append([]int{1, 17, 33}, make([]int, 13)...)}
	dress(heat)
	patterns, colors := map[int]bool{}, map[int]bool{}
	for seat, number := range heat.Match.Setup.Options.(partygame.Options).Outfits {
		outfit := art.Outfit(number)
		patterns[outfit.Pattern()], colors[outfit.Color()] = true, true
		if id := heat.Seats[seat]; id > 0 && outfit.Color() != art.NthOutfit(id-1).Color() {
			t.Errorf("player %d has changed colour", id)
		}
	}
	if len(patterns) != len(heat.Seats) || len(colors) != art.OutfitColors {
		t.Errorf("sixteen wear %d patterns and %d colours", len(patterns), len(colors))
	}
}
