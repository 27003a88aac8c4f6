package release

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var disturb = flag.Bool("disturb", false, "change each rule in turn, as scripts/disturb-rules does")

const rulesDir = "../../../rules"

// notRules are the constants of rules that no recorded game depends on to the unit, each with its reason.
func notRules() map[string]string {
	const (
		limit   = "a limit on the options, which decides whether a game starts and not how it plays"
		preset  = "a default for the settings; a replay stores the value that was used"
		effort  = "a bound on the work of checking a replay, met only after thousands of drawn rounds"
		none    = "stands for no cell or box, as any negative number would"
		shown   = "shapes the score that a run is shown to be heading for, and not the one that it gets"
		private = "only tells private states apart"
	)
	return map[string]string{
		"arcade.forecastBites": shown,
		"arcade.forecastTime":  shown,
		"arcade.maxCreatures":  "room in an array: a level that can be read has at most 19",
		"arcade.nowhere":       none,
		"arcade.unguarded":     private,
		"dots.MaxSide":         limit,
		"dots.Outside":         none,
		"party.DefaultRounds":  preset,
		"rules.DirCount":       "the number of directions; no other value builds",
		"snake.DefaultApples":  preset,
		"snake.DefaultGrowth":  preset,
		"snake.DefaultSpeed":   preset,
		"snake.MaxSpeed":       limit,
		"snake.maxEffort":      effort,
		"snake.roundEffort":    effort,
		"spampede.unguarded":   private,
	}
}

// change is a small edit to one file of the rules.
type change struct {
	name, path string
	versions   []string // of the whole file; the first that builds is tried
}

// changesToConstants has a change for each constant that is given a value.
func changesToConstants(t *testing.T) (changes []change) {
	err := filepath.WalkDir(rulesDir, func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			changes = append(changes, changesIn(t, path)...)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return changes
}

func changesIn(t *testing.T, path string) (changes []change) {
	source := textOf(t, path)
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		decl, isDecl := node.(*ast.GenDecl)
		if !isDecl || decl.Tok != token.CONST {
			continue
		}
		for _, spec := range decl.Specs {
			constants := spec.(*ast.ValueSpec)
			for i, value := range constants.Values {
				start, end := value.Pos()-file.FileStart, value.End()-file.FileStart
				c := change{name: file.Name.Name + "." + constants.Names[i].Name, path: path}
				for _, other := range valuesNear(source[start:end]) {
					c.versions = append(c.versions, source[:start]+other+source[end:])
				}
				changes = append(changes, c)
			}
		}
	}
	return changes
}

// valuesNear are numbers close to a number, or a string with its first letter last.
func valuesNear(value string) []string {
	if strings.HasPrefix(value, `"`) {
		return []string{`"` + value[2:len(value)-1] + value[1:2] + `"`}
	}
	less, more := "("+value+") - 1", "("+value+") + 1"
	if strings.Contains(value, "iota") {
		return []string{more} // most such types have no sign
	}
	return []string{less, more, "(" + value + ") + 8"} // a neighbour may be taken by another case of a switch
}

// changesToLogic are a sample of the slips that no constant stands for.
func changesToLogic(t *testing.T) (changes []change) {
	for i, edit := range []struct{ file, from, to string }{
		{"snake/step.go", "g.lives--", "g.lives--; g.random.Intn(2)"},
		{"snake/step.go", "dies[seat], dies[other] = true, true", "dies[seat] = true"},
		{"snake/bonus.go", "s.owed)/2", "s.owed)/3"},
		{"snake/rival.go", "rival.body.Reverse()", ""},
		{"spampede/step.go", "g.event, g.phase = Died, Crashed", "g.event, g.phase = Died, Crashed; g.random.Intn(2)"},
		{"spampede/step.go", "away.Left(), away.Right()", "away.Right(), away.Left()"},
		{"dots/game.go", "g.turn = g.DrawnBy(line)", ""},
		{"arcade/move.go", "away.Left(), away.Right()", "away.Right(), away.Left()"},
		{"arcade/boss.go", "{Sitting, 34}", "{Sitting, 33}"},
		{"arcade/eat.go", "g.owed)/2", "g.owed)/3"},
		{"party/step.go", "s.Length() <= o.Length()", "s.Length() <= o.Length()+1"},
		{"party/power.go", "head.Ahead.Left(), head.Ahead.Right()", "head.Ahead.Right(), head.Ahead.Left()"},
	} {
		path := filepath.Join(rulesDir, edit.file)
		source := textOf(t, path)
		if !strings.Contains(source, edit.from) {
			t.Errorf("%s no longer has %q", edit.file, edit.from)
		}
		name := fmt.Sprintf("%s.logic-%d", filepath.Dir(edit.file), i+1)
		changes = append(changes, change{name, path, []string{strings.ReplaceAll(source, edit.from, edit.to)}})
	}
	return changes
}

func TestWhatIsNotARuleIsStillAConstant(t *testing.T) {
	changes := changesToConstants(t)
	for name := range notRules() {
		if !slices.ContainsFunc(changes, func(c change) bool { return c.name == name }) {
			t.Errorf("there is no constant %s", name)
		}
	}
}

func TestEachDisturbedRuleFailsAGame(t *testing.T) {
	if !*disturb {
		t.Skip("it takes minutes: run scripts/disturb-rules")
	}
	if output, passed := playGames(t, "SameStates"); !passed {
		t.Fatalf("the games fail with no change:\n%s", output)
	}
	for _, c := range slices.Concat(changesToConstants(t), changesToLogic(t)) {
		t.Run(c.name, func(t *testing.T) {
			if reason := notRules()[c.name]; reason != "" {
				t.Skip(reason)
			}
			t.Parallel()
			c.try(t)
		})
	}
}

func (c change) try(t *testing.T) {
	games := "SameStates"
	if strings.HasPrefix(c.name, "arcade.") || strings.HasPrefix(c.name, "party.") {
		games += "/(second|third|twists)"
	}
	for _, version := range c.versions {
		output, passed := playGames(t, games, "-overlay", overlay(t, c.path, version))
		if passed {
			t.Fatalf("MISSED: no game notices a change to %s", c.name)
		}
		if !strings.Contains(output, "[build failed]") {
			return
		}
	}
	t.Errorf("no change to %s builds", c.name)
}

// overlay writes a file by which the compiler reads another text for a path, and the tree stays as it is.
func overlay(t *testing.T, path, text string) string {
	dir := t.TempDir()
	changed, list := filepath.Join(dir, "changed.go"), filepath.Join(dir, "overlay.json")
	data, err := json.Marshal(map[string]map[string]string{"Replace": {path: changed}})
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string][]byte{changed: []byte(text), list: data} {
		if err := os.WriteFile(name, content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return list
}

// playGames builds only the files that play the games, which import far less than the rest.
func playGames(t *testing.T, games string, flags ...string) (output string, passed bool) {
	args := slices.Concat([]string{"test", "-vet=off", "-count=1", "-failfast", "-timeout=1m", "-run", games}, flags,
		[]string{"games_test.go", "digest_test.go", "digest_second_test.go"})
	text, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	if err != nil && !strings.Contains(string(text), "FAIL") || strings.Contains(string(text), "[setup failed]") {
		t.Fatalf("go test did not run: %v\n%s", err, text)
	}
	return string(text), err == nil
}
