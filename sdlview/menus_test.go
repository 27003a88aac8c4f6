package sdlview

import (
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// checkRows fails a menu of more than seven rows. Items side by side are one row.
func (r *rig) checkRows(menu *ui.Menu) {
	r.t.Helper()
	if top := fmt.Sprintf("%T", r.st.Top()); top == "*screens.scores" || top == "*screens.contest" {
		return // a table of ten
	}
	rows, bottom := 0, 0
	for _, item := range slices.SortedFunc(slices.Values(menu.Items), func(a, b *ui.Item) int { return a.Y - b.Y }) {
		if item.Y >= bottom {
			rows, bottom = rows+1, item.Bottom()
		}
	}
	if rows > 7 {
		r.t.Errorf("%T has a menu of %d rows: %s", r.st.Top(), rows, r.text())
	}
}

// checkWords fails a screen that speaks as a file does: in milliseconds, keys or the spellings of values.
func (r *rig) checkWords() {
	r.t.Helper()
	jargon := regexp.MustCompile(`\bms\b|^[a-z]+_[a-z_]+$|^(human|remote|easy|medium|hard|expert|flat|true|false|colour-blind|high-contrast)$`)
	for _, phrase := range r.st.Phrases() {
		if r.language == nil && jargon.MatchString(phrase.Text) {
			r.t.Errorf("%T says %q", r.st.Top(), phrase.Text)
		}
	}
}

func TestTheDotsPanelIsShortForAnyNumberOfPlayers(t *testing.T) {
	withEachDevice(t, func(t *testing.T, r *rig, press hands) {
		r.choose(press, "Dots", "Classic")
		for seats := 2; seats <= 4; seats++ {
			r.checkRows(r.st.Needs.Menu)
			r.look(fmt.Sprint("dots-panel-", seats))
			r.choose(press, fmt.Sprint("Players: ", seats))
			r.checkRows(r.st.Needs.Menu)
			r.look(fmt.Sprint("dots-players-", seats))
			press(right, back)
		}
		r.choose(press, "Board: 8 by 8")
		press(left, down, right)
		r.look("dots-board")
		r.choose(press, "Done", "START")
		if board := r.dots().Board(); board.Rows != 7 || board.Cols != 9 || len(r.match().Setup.Players) != 2 {
			t.Errorf("the game began as %+v", r.match().Setup)
		}
	})
}

func TestTheMouseCanLeaveAQuestionUnanswered(t *testing.T) {
	r := start(t, withPacks(t))
	r.clickItems("Snake Pit", "My levels", "Lane")
	r.expect("Duplicate")
	r.click("Back")
	r.expectNo("Duplicate")
	r.expect("New level")
}

func TestEveryActionIsInOneTableOfControls(t *testing.T) {
	r := start(t)
	r.click("Settings", "Controls")
	cells := 0
	for _, group := range []string{"Steering", "In a game", "Everywhere"} {
		r.click(group)
		cells += len(r.st.Needs.Menu.Items)
		r.click("Back")
	}
	if want := int(input.ActionCount) * (input.KeySlots + 1); cells != want {
		t.Errorf("%d cells, want %d", cells, want)
	}
}

func TestANameTypedInSettingsIsKeptOnLeavingItsSection(t *testing.T) {
	r := start(t)
	r.click("Settings", "Play", "Your name")
	r.write("Ann")
	if r.click("Sound"); r.st.Settings.Name != "Ann" || r.st.Needs.Typing {
		t.Errorf("the name is %q, typing: %v", r.st.Settings.Name, r.st.Needs.Typing)
	}
	if r.key(sdl.SCANCODE_ESCAPE); !r.means(r.st.Needs.Menu.Focus.Label, "Sound") {
		t.Errorf("Back led to %q", r.st.Needs.Menu.Focus.Label)
	}
}

func TestClassicIsFlatUntilALookIsChosen(t *testing.T) {
	onlyInEnglish(t)
	yellow := color.NRGBA{R: 0xff, G: 0xff, A: 0xff}
	for name, setup := range map[string]match.Setup{"snake": classicSnake(), "spampede": match.Solo(spampedegame.Classic{}, match.Human)} {
		home := newHome(t)
		for look := range settings.LookCount {
			r := start(t, playing(setup), func(o *launch.Options) {
				o.Home = home
				o.Settings, o.Problems = settings.Load(home, o.Settings, CheckControls)
			})
			r.look(fmt.Sprint("classic-", name, "-", look))
			wall := map[string][2]int{"snake": {37, 200}, "spampede": {25, 200}}[name]
			if flat := r.pixels().NRGBAAt(wall[0], wall[1]) == yellow; flat != (look == settings.FlatLook) || r.st.Settings.ClassicLook != look {
				t.Errorf("%s in the look %s: flat walls %v, setting %s", name, look, flat, r.st.Settings.ClassicLook)
			}
			onMain(func() { r.st.PopTo(1) })
			r.windowEvent(sdl.WINDOWEVENT_EXPOSED)
			r.click("Settings", "Classic look")
			r.close()
		}
	}
}
