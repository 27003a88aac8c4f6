package sdlview

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/games/dotsgame/lessons"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

// clickInLesson clicks on lines of a board that fills its panel.
func (r *rig) clickInLesson(names ...string) {
	r.t.Helper()
	board := r.dots().Board()
	size := min(150, 480/board.Rows, 480/board.Cols)
	for _, name := range names {
		line, err := board.Parse(name)
		if err != nil {
			r.t.Fatal(err)
		}
		dot, vertical := board.Place(line)
		at := gfx.Point{X: 270 - board.Cols*size/2 + dot.Col*size, Y: 270 - board.Rows*size/2 + dot.Row*size}
		if vertical {
			at.Y += size / 2
		} else {
			at.X += size / 2
		}
		r.clickAt(at)
		r.settle()
	}
}

// followHints draws the hinted lines until the lesson is done.
func (r *rig) followHints(press hands) {
	r.t.Helper()
	for range 100 {
		switch {
		case r.shows("Well played!"):
			return
		case r.shows("Your turn."):
			press(input.Hint)
			r.settle()
			r.expect("Try the marked line.")
			press(confirm)
			r.settle()
		default:
			r.pass(500 * time.Millisecond)
		}
	}
	r.t.Fatalf("the lesson does not end, and the screen reads: %s", r.text())
}

func (r *rig) savedSettings() string {
	r.settle()
	text, _ := os.ReadFile(r.options.Home.SettingsFile()) // there may be none
	return string(text)
}

func TestALessonByMouse(t *testing.T) {
	r := start(t)
	r.click("Dots", "Lessons", "9")
	r.expect("The double-cross")
	r.clickInLesson("v0,2")
	r.click("Start over")
	if r.dots().Score(lessons.Player) != 0 {
		t.Error("starting over kept a box")
	}
	r.clickInLesson("v0,2", "v0,1")
	r.expect("Tempting!", "lose 3-6")
	r.look("lesson-wrong")
	if got := r.dots().Score(lessons.Player); got != 1 {
		t.Errorf("the player has %d boxes, so the wrong line was drawn", got)
	}
	r.clickInLesson("v0,2")
	r.expect("That line is already drawn.")
	r.expectNo("Try again, You")
	r.click("Hint")
	r.await("Try the marked line.")
	r.look("lesson-hint")
	r.clickInLesson("v0,0")
	r.await("Your turn.")
	for range 6 {
		best, err := dotsbot.Analyse(t.Context(), r.dots().Board(), r.dots().History())
		if err != nil {
			t.Fatal(err)
		}
		r.clickInLesson(r.dots().Board().Name(best.Move))
	}
	r.expect("You win 7-2.")
	r.click("Next lesson")
	r.expect("Keep control")
	r.click("Back")
	r.expect("1 of 24 done")
	r.look("lessons")
}

func TestALessonShowsItsChains(t *testing.T) {
	onlyInEnglish(t)
	r := start(t)
	r.click("Dots", "Lessons", "9")
	r.expectNo("long chain")
	r.click("Chains")
	r.expect("2 long chains, 0 loops")
	r.look("lesson-chains")
	r.click("Start over")
	r.expect("2 long chains, 0 loops")
	r.click("Chains")
	r.expectNo("long chain")
}

func TestAnyBestLineIsAccepted(t *testing.T) {
	r := start(t)
	r.click("Dots", "Lessons")
	for _, line := range []string{"v1,0", "h2,0"} {
		r.click("3")
		before := len(r.dots().History())
		if r.clickInLesson(line); len(r.dots().History()) == before {
			t.Errorf("%s was refused: %s", line, r.text())
		}
		r.click("Back")
	}
}

func TestALessonByKeyboardOrPad(t *testing.T) {
	withEachDevice(t, func(_ *testing.T, r *rig, press hands) {
		r.choose(press, "Dots", "Lessons", "1")
		press(confirm)
		r.await("you should take first")
		press(left, left, left, down, confirm)
		r.settle()
		r.expectNo("you should take first")
		r.followHints(press)
		press(confirm) // too soon to have read the moral
		r.await("You win 2-1.")
		r.pass(time.Second)
		r.choose(press, "Again")
		r.followHints(press)
		press(back, confirm)
		r.expect("Go again", "2 of 24")
	})
}

func TestEveryLessonCanBeWonAndIsRemembered(t *testing.T) {
	r := start(t)
	press := r.keyboard()
	r.choose(press, "Dots", "Lessons", "1")
	for _, lesson := range lessons.All() {
		r.expect(lesson.Title, lesson.Task)
		r.look("lesson-" + lesson.ID)
		r.followHints(press)
		r.await("You win")
		if game := r.dots(); !slices.Equal(game.Leaders(), []int{lessons.Player}) {
			t.Errorf("%s was not won", lesson.ID)
		}
		r.pass(time.Second)
		r.look("lesson-" + lesson.ID + "-done")
		press(confirm)
	}
	r.expect("24 of 24 done")
	if saved := r.savedSettings(); !strings.Contains(saved, "fourth-side") || !strings.Contains(saved, "master-stroke") {
		t.Errorf("the settings file reads: %s", saved)
	}
}

func TestTheListOpensAtTheNextLessonExceptInAKiosk(t *testing.T) {
	for kiosk, title := range map[bool]string{false: "Play it safe", true: "The fourth side"} {
		r := start(t, func(o *launch.Options) {
			o.Settings.Kiosk, o.Settings.DotsLessons = kiosk, []string{"go-again", "fourth-side", "small-gift"}
		})
		press := r.keyboard()
		r.choose(press, "Dots", "Lessons")
		r.expect(title)
		press(confirm)
		r.followHints(press)
		if saved := strings.Contains(r.savedSettings(), "dots_lessons"); saved == kiosk {
			t.Errorf("kiosk is %v, and saved is %v", kiosk, saved)
		}
		r.close()
	}
}
