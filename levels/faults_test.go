package levels

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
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
