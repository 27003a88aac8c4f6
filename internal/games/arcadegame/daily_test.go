package arcadegame_test

import (
	"testing"

	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
)

func TestOnlyTheTitleMarksAPlainDailysTable(t *testing.T) {
	for want, table := range map[string]match.Table{
		"Snake Pit daily: 2026-12-25":           arcadegame.Daily{Day: 20261225}.Table(),
		"Snake Pit daily: 2026-12-25, no twist": arcadegame.PlainDaily{Day: 20261225}.Table(),
	} {
		variant := games.Variant(nil, table) // which scripts read
		if title := games.TableTitle(nil, table, variant); title != want || variant != "2026-12-25" {
			t.Errorf("got %q and %q, want %q and the date", title, variant, want)
		}
	}
}
