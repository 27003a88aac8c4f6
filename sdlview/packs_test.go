package sdlview

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/store"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/levels"
	"snakepit/rules"
)

func putFile(t testing.TB, path, text string) {
	t.Helper()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// withPacks gives the player a level and a pack, and the machine a pack.
func withPacks(t testing.TB) func(*launch.Options) {
	return func(o *launch.Options) {
		o.Machine.Levels = t.TempDir()
		putFile(t, o.Home.LevelsDir()+"/lane.txt", "// a remark\nauthor: Ada\n"+lane)
		putFile(t, o.Home.LevelsDir()+"/Homework/2.txt", "author: Ada\n"+lane)
		putFile(t, o.Home.LevelsDir()+"/Homework/10.txt", "author: Ada\n"+alley)
		putFile(t, o.Machine.Levels+"/Set work/1.txt", "author: Dr Hopper\n"+alley)
	}
}

// pick chooses each label in turn, and waits for the disk after each.
func (r *rig) pick(press hands, labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.choose(press, label)
		r.settle()
	}
}

// withEachWay runs a test with the keyboard alone, a gamepad alone, and the mouse alone.
func withEachWay(t *testing.T, change func(*launch.Options), test func(t *testing.T, r *rig, choose func(...string), goBack func())) {
	for _, way := range []string{"keyboard", "gamepad", "mouse"} {
		t.Run(way, func(t *testing.T) {
			r := start(t, change)
			press := r.keyboard()
			if way == "gamepad" {
				press = r.plug(virtualpad.Gamepad).press
			}
			choose, goBack := func(labels ...string) { r.pick(press, labels...) }, func() { press(back); r.settle() }
			if way == "mouse" {
				choose, goBack = r.clickItems, func() { r.click("Back"); r.settle() }
			}
			test(t, r, choose, goBack)
		})
	}
}

func (r *rig) clickItems(labels ...string) {
	r.t.Helper()
next:
	for _, label := range labels {
		for _, item := range r.st.Needs.Menu.Items {
			if r.means(item.Label, label) {
				r.clickAt(item.Centre())
				r.settle()
				continue next
			}
		}
		r.t.Fatalf("there is no %q on the screen that reads: %s", label, r.text())
	}
}

func TestAPackIsPlayedFromMyLevels(t *testing.T) {
	withEachWay(t, withPacks(t), func(t *testing.T, r *rig, choose func(...string), _ func()) {
		choose("Spampede", "My levels", "Homework")
		r.expect("2 levels", "by Ada")
		choose("Play")
		r.look("pack-grid")
		choose("1")
		r.expect("1. Lane", "by Ada")
		r.look("pack-card")
		if o := r.match().Setup.Options.(arcadegame.Campaign); o.Pack != "Homework" || o.Game != spampedegame.ID || len(o.Levels) != 2 || o.Levels[1].Name != "Alley" {
			t.Errorf("playing %+v", o)
		}
	})
}

func TestMyLevelsDuplicatesAndDeletes(t *testing.T) {
	onlyInEnglish(t)
	withEachWay(t, withPacks(t), func(t *testing.T, r *rig, choose func(...string), goBack func()) {
		choose("Snake Pit", "My levels", "Lane")
		r.look("my-levels-choices")
		choose("Duplicate")
		twin := filepath.Join(r.options.Home.LevelsDir(), "lane-copy.txt")
		if text, _ := os.ReadFile(twin); !strings.HasPrefix(string(text), "// a remark\nname: Lane copy\nauthor: Ada\n") {
			t.Errorf("the copy is %q", text)
		}
		if !strings.Contains(strings.ReplaceAll(r.text(), " ", ""), string(filepath.Separator)+"lane-copy.txt") {
			t.Errorf("the copy's path is not in: %s", r.text())
		}
		r.look("my-levels-path")
		choose("Lane copy", "Delete")
		r.look("my-levels-delete")
		if choose("Keep it"); !store.Exists(twin) {
			t.Error("it was deleted against the player's word")
		}
		choose("Lane copy", "Delete", "Delete it")
		if r.expectNo("Lane copy"); store.Exists(twin) {
			t.Error("it is still there")
		}

		choose("Set work", "Open", "Alley")
		r.expect("read-only", "Play Duplicate Cancel")
		choose("Duplicate")
		goBack()
		choose("Alley copy", "Edit")
		r.expect("Level editor", "Dr Hopper")
	})
}

func TestAFaultyPackOpensToShowWhatIsWrong(t *testing.T) {
	r := start(t, withPacks(t), func(o *launch.Options) { putFile(t, o.Machine.Levels+"/Set work/2.txt", "#?#") })
	r.clickItems("Snake Pit", "My levels")
	r.focus(r.keyboard(), "Set work")
	r.expect("2.txt:1:2: unknown character")
	r.look("pack-faulty")
	r.clickItems("Set work")
	r.expect("Alley", "2.txt")
}

func TestEveryLevelOfTheLongestPackCanBeChosen(t *testing.T) {
	r := start(t, func(o *launch.Options) {
		builtin := levels.Arcade(rules.ForSnake)
		for i := range 100 {
			putFile(t, fmt.Sprintf("%s/Marathon/%d.txt", o.Home.LevelsDir(), i+1), levels.Format(builtin[i*11%len(builtin)]))
		}
	})
	press := r.plug(virtualpad.Gamepad).press
	r.pick(press, "Snake Pit", "My levels")
	r.focus(press, "Marathon")
	r.look("pack-preview")
	r.pick(press, "Marathon", "Play")
	r.look("pack-grid-long")
	r.focus(press, "")
	press(left)
	r.expect("Page 4 of 4")
	r.pick(press, "100")
	if o := r.match().Setup.Options.(arcadegame.Campaign); o.Level != 100 {
		t.Errorf("playing level %d", o.Level)
	}
}

func TestTheEditorSetsTheAuthorAndTheHint(t *testing.T) {
	r := start(t)
	r.click("Snake Pit", "My levels", "New level", "Author")
	r.write("Ada Lovelace")
	r.click("Hint")
	r.write("Keep left, and mind the corners.")
	r.expect("Keep left, and mind the corners.")
	r.look("editor-hint")
	r.click("Save")
	r.settle()
	if level := r.ownLevels()[0].Level; level.Author != "Ada Lovelace" || level.Hint != "Keep left, and mind the corners." {
		t.Errorf("saved %+v", level)
	}
	for page := range 5 {
		r.click(fmt.Sprint(page+1, "/5"))
		r.look(fmt.Sprint("editor-page-", page))
	}
	r.click("Undo", "Undo")
	r.expectNo("Lovelace")
}
