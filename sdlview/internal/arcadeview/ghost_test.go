package arcadeview

import (
	"slices"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/rules/arcade"
)

func TestAGhostAgreesWithPlayAtEveryBeat(t *testing.T) {
	for _, options := range []match.Options{
		arcadegame.MainPack(snakegame.ID).From(1), arcadegame.MainPack(spampedegame.ID).From(1), arcadegame.Endless{Wrap: true}, arcadegame.Daily{Day: 20261225},
	} {
		m, err := match.New(match.Solo(options, match.Hard))
		if err == nil {
			err = runner.Simulate(t.Context(), m, 600)
		}
		if err != nil {
			t.Fatal(err)
		}
		whole := replay.Of(m, "Ann", time.Time{})
		part := append(whole.ClearedLevels(), whole)[0]
		g := ghostOn(part.Setup.Table(), whole)
		cursor, _ := part.Cursor() // the ghost has made one too
		live := cursor.Match.Game.(*arcade.Game)
		for !cursor.Ended() {
			before := live.Tally()
			if err := cursor.Step(); err != nil {
				t.Fatal(err)
			}
			now := live.Tally()
			if now.Beats == before.Beats {
				continue
			}
			g.follow(live, 0)
			if g.game.Tally() != now || g.game.Body().At(0) != live.Body().At(0) || !slices.Equal(slices.Collect(g.game.Food().All()), slices.Collect(live.Food().All())) {
				t.Fatalf("%v: the ghost differs at beat %d", options.Kind(), now.Beats)
			}
			if now.Eaten > before.Eaten {
				now.Time += 70
				g.compare(now)
				if g.lag != 70 || !g.hasLag {
					t.Fatalf("%v: bite %d lags by %d ms", options.Kind(), now.Eaten, g.lag)
				}
			}
		}
		if !g.Ended() {
			t.Errorf("%v: the ghost goes on", options.Kind())
		}
	}
}
