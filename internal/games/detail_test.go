package games

import (
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
)

func TestEveryModesDetailHasASentence(t *testing.T) {
	campaign := arcadegame.MainPack(snakegame.ID).From(1)
	for _, options := range []match.Options{
		snakegame.Classic{Speed: 5, Growth: 2, Apples: 20}, spampedegame.Classic{}, campaign, campaign.Alone(), arcadegame.Endless{},
	} {
		m, err := match.New(match.Solo(options, match.Human))
		if err != nil {
			t.Fatal(err)
		}
		if phraseOf(m.Detail()) == nil {
			t.Errorf("%q cannot be translated", m.Detail())
		}
	}
	if other := "2x2 against easy"; Detail(nil, other) != other {
		t.Errorf("got %q", Detail(nil, other))
	}
}
