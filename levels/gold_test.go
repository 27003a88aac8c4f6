package levels_test

import (
	"fmt"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// After a change to a level, `go run ./bench/campaign -prove levels/testdata/gold` writes its proof again.
func TestEveryGoldMedalIsProvedByAReplay(t *testing.T) {
	for _, game := range []match.GameID{snakegame.ID, spampedegame.ID} {
		for i, level := range arcadegame.MainPack(game).Levels {
			proof, err := replay.Load(fmt.Sprintf("testdata/gold/%s-%02d.replay", game, i+1))
			if err != nil {
				t.Fatal(err)
			}
			m, err := proof.Verify()
			if err != nil {
				t.Fatalf("%s: %v", level.Name, err)
			}
			standing := m.Standing()
			if m.Setup.Table() != arcadegame.LevelTable(game, level) || standing.Outcome != rules.Win || level.Gold == 0 || arcade.MedalFor(level, standing.Score) != arcade.GoldMedal {
				t.Errorf("%s: gold is %d, and the proof is %+v on %v", level.Name, level.Gold, standing, m.Setup.Table())
			}
		}
	}
}
