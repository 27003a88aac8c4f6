package levels

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"snakepit/rules"
)

func parse(t *testing.T, text string) *rules.Level {
	t.Helper()
	level, err := Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func TestEachFaultIsNamedOnceWithItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "f:1:1: no map",
		"name: x\n\n#..#":                  "f:3:1: no head",
		"#\x00>\x00#\x00":                  "f: it holds zero bytes, as UTF-16 with no BOM does",
		"  ###\n\n  #>#\n\n  #7#\n\n  ###": "f:5:4: unpaired portal",
		"#z.#\n#>.#":                       "f:1:2: unknown character 'z'",
		"#>{.@#":                           "f:1:5: unreachable food",
		"#>Kk@#":                           "f:1:5: unreachable food",
		"#>kQo#":                           "f:1:5: unreachable food",
		"#>.G#\n#...#":                     "f:1:4: a cramped lair",
		"#>#G.#\n#.#..#":                   "f:1:4: an unreachable lair",
		"boss: sphinx\n#>G.#k#\n#...###\n#...#.#": "f:2:6: an unreachable key",
		"#>" + strings.Repeat("m", 16) + "#":      "f:1:18: too many creatures",
		"boss: cat\n#>.#":                         "f:1:7: boss must be one of",
		"gold: -1\n#>.#":                          "f:1:7: gold must be a whole number",
		"#>.7#":                                   "f:1:4: unpaired portal",
		"####\n#>..\n####":                        "f:2:4: a gap that faces a wall",
		".###\n#>.#\n####":                        "f:1:1: a gap that faces a wall",
		"\r\n\r\n#>#@#\r\n":                       "f:3:4: unreachable food",
		"#>\t.#":                                  "f:1:3: a tab",
		"#>\u00a0é#":                              "f:1:4: unknown character 'é'",
		"  colour: red\n#>.#":                     `f:1:3: unknown key "colour"`,
		"food: 1\nFOOD: 2\n#>.#":                  `f:2:1: repeated key "food"`,
		"interval: 49\n#>.#":                      "f:1:11: interval must be a whole number from 50 to 1000",
		"game: dots\n#>.#":                        "f:1:7: game must be one of",
		"1 4\n#>..#":                              "f:2:5: the map may have at most 4 columns",
		">" + strings.Repeat(".", 62):             "f:1:63: the map may have at most 62 columns",
		">" + strings.Repeat("\n.", 34):           "f:35:1: the map may have at most 34 rows",
		">" + strings.Repeat(" ", 1<<16):          "f: a level may be at most 64 KiB",
	} {
		_, err := Parse("f", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestSpellingDoesNotChangeALevel(t *testing.T) {
	for text, usual := range map[string]string{
		"* >DX*":                          "#.>@@#",
		"food: 1\n# Doom\n#>.#":           "food: 1\n#>.#",
		"hint: Go\ngold: 900\n#>.#":       "#>.#",
		"#>7.7#":                          "#>1.1#",
		"#.SP.#":                          "#.<..#",
		"###\n#H#\n#.#\n###":              "###\n#v#\n#.#\n###",
		"\n  >\n @  \n\n":                 "..>\n.@.",
		"3 4\n\n S\n":                     "....\n.>..\n....",
		"Name: x\nGAME: Snake\n#>.#":      "game: snake\n#>.#",
		"\ufeffgrowth: 2\r\n\r\n#>.#\r\n": "#>.#",
		"\xff\xfe#\x00>\x00.\x00#\x00":    "#>.#",
	} {
		if got, want := parse(t, text), parse(t, usual); got.Hash() != want.Hash() {
			t.Errorf("%q reads as\n%s\nwant\n%s", text, Format(got), Format(want))
		}
	}
}

func TestVersion1LevelOpensWhole(t *testing.T) {
	got, err := Load("testdata/v1.txt")
	want := &rules.Level{
		Name: "Crossroads", Game: rules.ForSnake, World: rules.Temple, Interval: 180, Growth: 3, Food: 8, Rivals: 1,
		Bonuses: rules.Shrink | rules.DoublePoints | rules.ExtraLife, Rows: 5, Cols: 12,
		Tiles: []rules.Tile("############" + "#....>.....#" + ".....##..1.." + "#.1..##..@.#" + "############"),
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v)\nwant %+v", got, err, want)
	}
}

func TestFormatReadsBackTheSame(t *testing.T) {
	for _, level := range append(Campaign(rules.ForSnake), parse(t, ">"), parse(t, "name: a: b\nfood: 0\n>")) {
		if got := parse(t, Format(level)); !reflect.DeepEqual(got, level) {
			t.Errorf("got %+v\nwant %+v", got, level)
		}
	}
}

func TestEachLevelIsFasterAndHasMoreApples(t *testing.T) {
	campaign := Campaign(rules.ForSnake)
	if len(campaign) != 30 || campaign[0].Interval != 200 || campaign[29].Interval != 80 {
		t.Fatal("want 30 levels, from 200 ms down to 80 ms")
	}
	apples := func(l *rules.Level) int { return l.Food + len(l.FixedFood()) }
	for i, level := range campaign[1:] {
		if before := campaign[i]; level.Interval >= before.Interval || apples(level) <= apples(before) {
			t.Errorf("level %d has %d ms and %d apples, after %d and %d", i+2, level.Interval, apples(level), before.Interval, apples(before))
		}
	}
}

func TestBuiltInLevelsHaveNoFlaws(t *testing.T) {
	for _, level := range append(append(Campaign(rules.ForSnake), Campaign(rules.ForSpampede)...), PartyBoard()) {
		if flaws := Check(level); len(flaws) > 0 {
			t.Errorf("%s: %v", level.Name, flaws)
		}
	}
}

// A stored Arcade score ranks only while the levels in its replay match the
// built-in ones. Changing a level, but for its name, drops from the table every
// score that started at or before it: update this digest only if you mean that.
func TestTheCampaignIsUnchanged(t *testing.T) {
	var hashes []byte
	for _, level := range append(Campaign(rules.ForSnake), Campaign(rules.ForSpampede)...) {
		hashes = append(hashes, level.Hash().String()...)
	}
	const want = "5fc76fd898ab27d04c73e271fe94919855d6121dbc57d88cc6f017dae7764f43"
	if got := fmt.Sprintf("%x", sha256.Sum256(hashes)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
