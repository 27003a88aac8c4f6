package partyview

import (
	"testing"

	"snakepit/rules"
)

func TestOnlyWallsAndPortalsAreDrawnInAnArena(t *testing.T) {
	const drawn = "#}{AU$1.1"
	arena := &rules.Level{Rows: 1, Cols: len(drawn), Tiles: []rules.Tile(drawn)}
	if got := string(asPlayed(arena).Tiles); got != "#.....1.1" || string(arena.Tiles) != drawn {
		t.Errorf("%s is played as %s", arena.Tiles, got)
	}
}
