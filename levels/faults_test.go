package levels

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakepit/rules"
)

const crossroads = "game: snake\ninterval: 180\nfood: 8\n############\n#....>.....#\n#....##..1.#\n#.1..##..@.#\n############"

func TestUntidyFilesGiveTheLevelThatWasMeant(t *testing.T) {
	for file, want := range map[string]struct{ level, warning string }{
		"double-spaced": {crossroads, ":12:1: warning: the blank lines"},
		"indented":      {crossroads, ""},
		"remark":        {crossroads, ""},
		"bonus-none":    {crossroads, ""},
		"percent-walls": {"##########\n#.>..#...#\n#....#.@.#\n#........#\n##########", ""},
		"box-walls":     {"#######\n#v###.#\n#.#.#.#\n#.....#\n#######", ""},
		"no-food":       {"food: 0\n#####\n#>..#\n#...#\n#...#\n#####", "warning: no food"},
		"dead-end-food": {
			"game: snake\n###########\n#.>.......#\n#.........#\n#.#.#.#.#.#\n#@#@#@#@#@#\n###########",
			":8:2: warning: food in a dead end: Snake Pit cannot leave this cell or 4 more",
		},
	} {
		level, warnings, err := Review("testdata/faults/" + file + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		if level.Hash() != parse(t, want.level).Hash() {
			t.Errorf("%s reads as\n%s", file, Format(level))
		}
		if len(warnings) != min(len(want.warning), 1) || !strings.Contains(fmt.Sprint(warnings), want.warning) {
			t.Errorf("%s: got %q, want %q", file, warnings, want.warning)
		}
	}
}

func TestAnotherGamesFileGetsOneMessage(t *testing.T) {
	_, err := Load("testdata/faults/other-game.txt")
	if got := fmt.Sprint(err); !strings.Contains(got, ":1:1: this line is neither a key nor a map row") || strings.Contains(got, "\n") {
		t.Errorf("got %v", err)
	}
}

func TestLayoutIsToldFromFloor(t *testing.T) {
	for text, usual := range map[string]string{
		"\t###\n\t#>#\n\t###":                   "###\n#>#\n###",
		"food: 1\n  ###\n  #>#\n  ###":          "food: 1\n###\n#>#\n###",
		"  food: 1\n  .>.":                      "food: 1\n...>.",
		"food: 1\n  .>.":                        "food: 1\n...>.",
		"  1 3\n  #>#":                          "#>#",
		"####\n# by: me #\n####\nfood: 1\n#>.#": "food: 1\n#>.#",
		"; one\nfood: 1\n// two\n# three\n#>.#": "food: 1\n#>.#",
		"3 3\n\n###\n\n#>#\n\n###":              "###\n#>#\n###",
		"5 3\n###\n\n#>#\n\n###":                "###\n...\n#>#\n...\n###",
		">\n\n@\n\n@":                           ">\n.\n@\n.\n@",
		">\n\n@":                                ">\n.\n@",
		"+--+\n|>.|\n█▀▀█":                      "####\n#>.#\n####",
		"food:\xa01\n#>\xa0#":                   "food: 1\n#>.#",
	} {
		if got := parse(t, text); got.Hash() != parse(t, usual).Hash() {
			t.Errorf("%q reads as\n%s", text, Format(got))
		}
	}
}

func TestAStrayByteIsReportedAndSurvivesASave(t *testing.T) {
	const old = "# mine\nname: Caf\xe9\ngame: spampede\n\n#>.@#\n"
	path := filepath.Join(t.TempDir(), "f")
	if err := os.WriteFile(path, []byte(old), 0o600); err != nil {
		t.Fatal(err)
	}
	level, warnings, err := Review(path)
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "f:2:1: warning: a byte on this line is not UTF-8") {
		t.Fatalf("got %q and %v", warnings, err)
	}
	const rest = "game: spampede\ninterval: 160\ngrowth: 2\nfood: 0\n\n#>.@#\n"
	if got := Rewrite([]byte(old), level); got != "# mine\nname: Caf\xe9\n"+rest {
		t.Errorf("got %q", got)
	}
	level.Name = "Bar"
	if got := Rewrite([]byte(old), level); got != "# mine\n// name: Caf\xe9\nname: Bar\n"+rest {
		t.Errorf("renamed, got %q", got)
	}
}

func TestRowsPastedFromSourceCodeGetOneMessage(t *testing.T) {
	for text, place := range map[string]string{
		"game: snake\n\n\"####\"\n\"#>@#\"\n\"####\"": "3:1",
		"'####',\n'#>@#',\n'####'":                    "1:1",
		"“####”\n“#>@#”\n“####”":                      "1:1",
		"`####`,\n`#>@#`,\n`####`,":                   "1:1",
		"`####\n#>@#\n####`":                          "1:1",
		"\"#>@#\"":                                    "1:1",
		"####,\n#>@#,\n####":                          "1:5",
		"\"####\\n\" +\n\"#>@#\\n\";":                 "1:1",
		"[['#', '#'],\n ['>', '@']]":                  "1:1",
		"maze = [\n\t\"####\",\n\t\"#>@#\",\n]":       "1:1",
		"maze = \"\"\"\n####\n#>@#\n\"\"\"":           "1:1",
		"\"name: Yard\",\n\"food: 3\",\n\"#>.#\",":    "1:1",
	} {
		_, err := Parse("f", []byte(text))
		if want := "f:" + place + ": " + pastedCause; fmt.Sprint(err) != want {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestASlipIsNotTakenForSourceCode(t *testing.T) {
	for _, text := range []string{
		"####\n#>@'\n####",
		"####,\n#>@#\n####",
		"size: 3\nname: \"A\"\nauthor: \"B\"\n// say \"hi\"\n#>@#",
	} {
		if _, err := Parse("f", []byte(text)); !strings.Contains(fmt.Sprint(err), "unknown") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestTrapsAreWarnedOf(t *testing.T) {
	const stuck, noWayOut = "this head cannot move", "food with no way out"
	for _, c := range []struct {
		name, level, want string
		row, col          int
	}{
		{"walled in", "#####\n#>#.#\n#####", stuck, 1, 1},
		{"only a way back", "#####\n#..>#\n#####", stuck, 1, 3},
		{"a centipede reverses", "game: spampede\n#####\n#..>#\n#####", "", 0, 0},
		{"a walled centipede", "game: spampede\n###\n#>#\n###", stuck, 1, 1},
		{"before a gate", "#####\n#>{.#\n#####", stuck, 1, 1},
		{"before a door", "######\n#>K.k#\n######", stuck, 1, 1},
		{"before a portal to a wall", "#######\n#>1#.1#\n#######", stuck, 1, 1},
		{"a second head", "######\n#>.#<#\n#..###\n######", stuck, 1, 4},
		{"a one-way room", "#######\n#>.}.@#\n#@.#..#\n#######", noWayOut, 1, 5},
		{"two one-way rooms", "##########\n#@.{>.}.@#\n#..#..#..#\n##########", noWayOut, 1, 8},
		{"a portal into a one-way room", "##########\n#>.1#1}..#\n#@..###.@#\n##########", noWayOut, 2, 8},
		{"a door with no key", "#######\n#>.}.@#\n#@.K..#\n#######", noWayOut, 1, 5},
		{"a door with a key", "#######\n#>k}.@#\n#@.K..#\n#######", "", 0, 0},
		{"a gate back", "#######\n#>.}.@#\n#@.{..#\n#######", "", 0, 0},
		{"all the food in one room", "#######\n#>.}.@#\n#..#@.#\n#######", "", 0, 0},
		{"random food", "#######\n#>.}..#\n#..#..#\n#######", "random food may lie here", 1, 4},
		{"a passage to a door with no key", "#######\n#>.@K.#\n#..####\n#######", "food in a dead end", 1, 3},
	} {
		flaws := Warnings(parse(t, c.level))
		if c.want == "" && len(flaws) == 0 {
			continue
		}
		if c.want == "" || len(flaws) != 1 || !strings.HasPrefix(flaws[0].Cause, c.want) || flaws[0].Cell != (rules.Cell{Row: c.row, Col: c.col}) {
			t.Errorf("%s: got %v", c.name, flaws)
		}
	}
}

func TestNoArenaOrOriginalHasAWarning(t *testing.T) {
	for _, level := range slices.Concat(Arenas(), PitArenas(), Campaign(rules.ForSnake), Campaign(rules.ForSpampede), []*rules.Level{PartyBoard()}) {
		if flaws := Warnings(level); len(flaws) > 0 {
			t.Errorf("%s: %v", level.Name, flaws)
		}
	}
}
