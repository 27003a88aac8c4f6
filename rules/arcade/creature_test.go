package arcade

import (
	"testing"

	"snakepit/rules"
)

// yard is joined to a few rows, so that there is too much room for anything to count as shut in.
const yard = " #..........# #..........# #.........@# ############"

func TestCreatures(t *testing.T) {
	const top = "############ "
	for _, c := range []struct{ name, before, script, after string }{
		{"a beetle turns at a wall", "#>.........# #~.#.......#", "eeee", "#..ssH.....# #b.#.......#"},
		{"a beetle walks its column", "#>.......!.# #..........#", "ee", "#ssH.......# #........b.#"},
		{"a far mouse rests", "#>.......m.# #..........#", "eee", "#.ssH....m.# #..........#"},
		{"a near mouse flees", "#>..m......# #..........#", "eee", "#.ssHm.....# #..........#"},
		{"a mouse can be bitten", "#>..m......# #..........#", "+eeee", "#..ssH.....# #..........#"},
		{"a hunter unrolls toward the way ahead", "#>.........# #.........r#", "eeee", "#..ssH.....# #.......hhh#"},
		{"a beetle blocks the way", "#>!........# #.#........#", "e", "#Hb........# #.#........#"},
	} {
		t.Run(c.name, func(t *testing.T) { snake(t, top+c.before+yard).play(c.script).shows(top + c.after + yard) })
	}
}

func TestRivalsStartFarOffAndOnlyInSnakePit(t *testing.T) {
	const level = "rivals:2 ############ #>.........#" + yard
	r := snake(t, level)
	want(t, "rivals", len(r.Creatures()), 2)
	for _, c := range r.Creatures() {
		want(t, "far off", c.At(0).Distance(r.Body().At(0).Cell) >= rivalDistance, true)
	}
	want(t, "rivals in Spampede", len(campaign(t, rules.ForSpampede, level).Creatures()), 0)
}

func TestACoilCatchesWhatItShutsIn(t *testing.T) {
	r := snake(t, "############ #~.#.......# #..#.......# #.#........# #.<........#"+yard)
	want(t, "catches", r.play("s").Tally().Catches, 0)
	r = snake(t, "############ #~.#.......# #..#.......# #.#........# #.<........#"+yard).play("w")
	want(t, "catches", r.Tally().Catches, 1)
	want(t, "points", r.Tally().Points, catchPoints)
	pen := r.Pen(rules.Cell{Row: 1, Col: 1})
	want(t, "the pen's cells", pen.Len(), 5)
}

func TestWallsAloneCatchNothing(t *testing.T) {
	want(t, "catches", snake(t, "#~.#>...@#").play("eee").Tally().Catches, 0)
}
