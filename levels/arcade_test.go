package levels

import (
	"reflect"
	"testing"

	"snakepit/rules"
)

func TestTheSecondEditionsKeysAndTilesReadBackTheSame(t *testing.T) {
	const tiles = "room......" + ">kKqQ$~!G." + "A}U{......"
	got := parse(t, "hint: Mind: the gap\nBOSS: Core\nsilver: 700\ngold: 900\n"+tiles[:10]+"\n"+tiles[10:20]+"\n"+tiles[20:])
	want := &rules.Level{Hint: "Mind: the gap", Boss: rules.Core, Silver: 700, Gold: 900, Interval: 160, Growth: 2, Rows: 3, Cols: 10, Tiles: []rules.Tile(tiles)}
	if again := parse(t, Format(got)); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(again, want) {
		t.Errorf("got %+v\nthen %+v\nwant %+v", got, again, want)
	}
}

func TestAKeyOpensTheWayToAnotherKey(t *testing.T) {
	if got := parse(t, "#@Qk>Kq#").FoodCount(); got != 1 {
		t.Errorf("got %d food", got)
	}
}

func TestTheBossIsPartOfWhatALevelMeans(t *testing.T) {
	if parse(t, "boss: core\n>G.\n...").Hash() == parse(t, ">G.\n...").Hash() {
		t.Error("two bosses share a hash")
	}
}

func TestEachArcadeLevelIsSoundAndFasterWithMoreFood(t *testing.T) {
	for game, count := range map[rules.Audience]int{rules.ForSnake: 30, rules.ForSpampede: 12} {
		all := Arcade(game)
		if len(all) != count {
			t.Errorf("got %d levels, want %d", len(all), count)
		}
		for i, level := range all {
			if flaws := append(Check(level), Warnings(level)...); len(flaws) > 0 {
				t.Errorf("%s: %v", level.Name, flaws)
			}
			if !reflect.DeepEqual(parse(t, Format(level)), level) {
				t.Errorf("%s does not read back the same", level.Name)
			}
			if before := all[max(i-1, 0)]; i > 0 && (level.Interval >= before.Interval || level.FoodCount() <= before.FoodCount()) {
				t.Errorf("%s has %d ms and %d food, after %d and %d", level.Name, level.Interval, level.FoodCount(), before.Interval, before.FoodCount())
			}
		}
	}
}
