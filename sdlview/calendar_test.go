package sdlview

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// at sets the machine's date, which a test may move.
func at(now *time.Time) func(*launch.Options) {
	return func(o *launch.Options) { o.Now = func() time.Time { return *now } }
}

func noonOn(day match.Day) *time.Time {
	noon := day.Date().Add(12 * time.Hour)
	return &noon
}

// havingPlayed stores a person's run of a Daily, which goes on until it is enough.
func havingPlayed(t *testing.T, options match.Options, enough func(score int) bool) func(*launch.Options) {
	m, err := match.New(match.Solo(options, match.Human))
	if err != nil {
		t.Fatal(err)
	}
	bot := m.Rules.Computer(0, match.Hard)
	for !m.Standing().Over() && !enough(m.Standing().Score) {
		var commands []match.Command
		if m.Clocked.Rest() == 0 {
			commands, err = bot(context.Background(), nil)
		}
		for _, c := range append(commands, match.Tick) {
			if err != nil || m.Apply(c, m.Elapsed()+time.Millisecond) != nil {
				t.Fatalf("the computer cannot play %+v: %v", options, err)
			}
		}
	}
	recording := replay.Of(m, "Ann", options.Table().Day.Date())
	return func(o *launch.Options) {
		if err := records.WriteReplay(records.NewScorePath(o.Home, recording), recording); err != nil {
			t.Fatal(err)
		}
	}
}

func havingWon(t *testing.T, day match.Day, medal arcade.Medal) func(*launch.Options) {
	return havingPlayed(t, arcadegame.Daily{Day: day}, func(score int) bool { return score > 0 && arcade.DailyMedal(int(day), score) >= medal })
}

func (r *rig) clipboard() (text string) {
	var err error
	if onMain(func() { text, err = sdl.GetClipboardText() }); err != nil {
		r.t.Fatal(err)
	}
	return text
}

func TestTheCalendarShowsStreaksTurnsMonthsAndOpensPastDays(t *testing.T) {
	history := []func(*launch.Options){havingPlayed(t, arcadegame.PlainDaily{Day: 20270228}, func(score int) bool { return score > 0 })}
	for day, medal := range map[match.Day]arcade.Medal{
		20270301: arcade.BronzeMedal, 20270302: arcade.NoMedal, 20270303: arcade.SilverMedal, 20270304: arcade.BronzeMedal,
		20270309: arcade.NoMedal, 20270314: arcade.BronzeMedal, 20270315: arcade.GoldMedal, 20270316: arcade.SilverMedal,
	} {
		history = append(history, havingWon(t, day, medal))
	}
	for _, device := range []string{"keyboard", "gamepad", "mouse"} {
		t.Run(device, func(t *testing.T) {
			now := noonOn(20270317)
			r := start(t, append(history, at(now))...)
			w := walk{rig: r, press: r.keyboard()}
			switch device {
			case "gamepad":
				w.press = r.plug(virtualpad.Gamepad).press
			case "mouse":
				w.press, w.mouse = r.promptClicks(), true
			}
			use := func(label string) {
				menu := r.st.Needs.Menu
				w.use(menu, menu.Items[slices.IndexFunc(menu.Items, func(item *ui.Item) bool { return r.means(item.Label, label) })])
				r.settle()
			}
			r.settle()
			use("Snake Pit")
			use("Daily")
			r.expect("March 2027", "3-day streak", "Best streak: 3", r.day("Wednesday", "17 March"), arcade.TwistOf(20270317).Name())
			r.expectNo("Share")
			r.look("calendar")

			use("15")
			if setup := r.match().Setup; setup.Table().Day != 20270315 || setup.MayRank() {
				t.Errorf("playing %+v", setup)
			}
			w.press(pause)
			use("Quit game")
			w.press(input.Hint)
			want := fmt.Sprintf("in the Snake Pit Daily of 2027-03-15 (%s), for a gold medal, on day 2 of my streak.", arcade.TwistOf(20270315).Name())
			if line := r.clipboard(); !r.isWorded(line, strings.HasPrefix(line, "I scored ") && strings.HasSuffix(line, want)) {
				t.Errorf("the clipboard has %q", line)
			}
			r.expect("Copied")
			r.look("calendar-shared")

			turner := r.st.Needs.Menu.Items[0]
			if tomorrow := r.st.Needs.Menu.Items[18]; !tomorrow.Disabled() {
				t.Errorf("day %s can be opened", tomorrow.Label)
			}
			use("")
			r.expect("March 2027")
			if w.mouse {
				r.clickAt(gfx.Point{X: turner.X + 10, Y: turner.Centre().Y})
			} else {
				w.press(left)
			}
			r.expect("February 2027", r.day("Sunday", "28 February"))
			r.expect("You played the plain Daily.")

			*now = now.AddDate(0, 0, 1)
			r.pass(10 * time.Second)
			r.expect("March 2027", r.day("Thursday", "18 March"), "No streak", "Best streak: 3")
			r.look("calendar-broken")
		})
	}
}

func TestEveryTwistFitsTheCalendarAndTheTitle(t *testing.T) {
	now, seen := noonOn(20270101), map[string]bool{}
	r := start(t, at(now), unhurried)
	press := r.keyboard()
	for range 120 {
		*now = now.AddDate(0, 0, 1)
		twist := arcade.TwistOf(int(match.DayOf(*now)))
		if seen[twist.Name()] {
			continue
		}
		seen[twist.Name()] = true
		r.focus(press, "Today's Daily")
		r.settle()
		r.expect(twist.Name())
		press(confirm)
		r.look("card-" + twist.Name())
		r.checkBoardAndBars()
		press(pause)
		r.pick(press, "Quit game")
		r.choose(press, "Snake Pit", "Daily")
		r.settle()
		r.look("calendar-" + twist.Name())
		if lines := gfx.LineCount(twist.About(), gfx.Small, 348); lines > 4 {
			t.Errorf("%q takes %d lines", twist.About(), lines)
		}
		press(back, back)
	}
}

// finishDaily scores until it is enough, and goes on to the result.
func (r *rig) finishDaily(enough func(score int) bool) {
	m, press := r.match(), r.keyboard()
	bot := m.Rules.Computer(0, match.Hard)
	for r.arcade().TimeLeft() > 2*arcade.CrashPenalty {
		var commands []match.Command
		if m.Clocked.Rest() == 0 && !enough(m.Standing().Score) {
			commands, _ = bot(context.Background(), nil) // one that gives up scores too little, which fails the test
		}
		onMain(func() {
			for _, c := range append(commands, match.Tick) {
				if err := m.Apply(c, m.Elapsed()+time.Millisecond); err != nil {
					r.t.Error(err)
				}
			}
		})
	}
	for end := r.now + time.Minute; !m.Standing().Over() && r.now < end; r.pass(400 * time.Millisecond) {
		press(up, left, down)
	}
	r.settle()
	r.pass(3 * time.Second)
}

func TestAPlainDailyIsNotSharedAsTheDaysTwist(t *testing.T) {
	r := start(t, at(noonOn(20270317)), playing(match.Solo(arcadegame.PlainDaily{Day: 20270317}, match.Human)), unhurried)
	r.finishDaily(func(score int) bool { return score > 0 })
	r.keyboard()(confirm) // the name
	if standing := r.match().Standing(); !standing.Over() || standing.Score == 0 {
		t.Fatalf("the run stands at %+v", standing)
	}
	r.expect("Menu")
	r.expectNo("Share")
}

func TestADailyIsSharedFromItsResultAndShownOnTheTitle(t *testing.T) {
	for _, assisted := range []bool{false, true} {
		r := start(t, at(noonOn(20270317)), havingWon(t, 20270316, arcade.BronzeMedal), func(o *launch.Options) { o.Settings.SlowAssist = assisted })
		press := r.keyboard()
		r.settle()
		r.focus(press, "Today's Daily")
		r.expect("keep your 1-day streak going!")
		press(confirm)
		m := r.match()
		r.finishDaily(func(score int) bool { return arcade.DailyMedal(20270317, score) > arcade.NoMedal })
		if !assisted {
			press(confirm) // the name
		}
		r.expect("Share")
		press(play.ShareAction)
		score := m.Standing().Score
		want := fmt.Sprintf("I scored %d in the Snake Pit Daily of 2027-03-17 (%s), for a bronze medal, on day 2 of my streak.", score, arcade.TwistOf(20270317).Name())
		if assisted {
			want = "With an assist, " + want
		}
		if line := r.clipboard(); !r.isWorded(line, line == want) {
			t.Errorf("the clipboard has %q, not %q", line, want)
		}
		r.look("daily-shared")
		r.choose(press, "Menu")
		r.pass(10 * time.Second)
		r.expect(fmt.Sprintf("Daily %d", score), "on day 2 of your streak.")
		r.look("title-daily")
		r.choose(press, "Snake Pit", "Daily")
		r.settle()
		if r.shows("with an assist.") != assisted {
			t.Errorf("assisted: %v, on: %s", assisted, r.text())
		}
		r.look("calendar-played")
		r.close()
	}
}

func TestAPauseHidesOnlyABoardThatOthersAreRankedOn(t *testing.T) {
	for name, c := range map[string]struct {
		setup  match.Setup
		hidden bool
	}{
		"today":    {match.Solo(arcadegame.Daily{Day: 20270317}, match.Human), true},
		"practice": {match.Solo(arcadegame.Daily{Day: 20270316}, match.Human), false},
		"endless":  {match.Solo(arcadegame.Endless{}, match.Human), false},
	} {
		r := start(t, at(noonOn(20270317)), playing(c.setup), unhurried)
		r.keyboard()(up, pause)
		r.look("paused-" + name)
		picture, plain := r.pixels(), true
		for y := 70; y < play.Footer().Y; y++ {
			for x := range 280 { // beside the menu
				plain = plain && picture.At(x, y) == picture.At(0, 70)
			}
		}
		if plain != c.hidden {
			t.Errorf("%s: the board is hidden: %v", name, plain)
		}
		r.close()
	}
}

func TestADayShortOfBronzeIsNoPartOfAStreak(t *testing.T) {
	r := start(t, at(noonOn(20270317)), havingWon(t, 20270317, arcade.NoMedal), unhurried)
	press := r.keyboard()
	r.settle()
	r.focus(press, "Today's Daily")
	r.expect("A streak needs bronze.")
	r.pick(press, "Snake Pit", "Daily")
	r.expect("No streak", "A streak needs bronze.")
	r.look("calendar-short")
	press(play.ShareAction)
	if line := r.clipboard(); !r.isWorded(line, strings.HasPrefix(line, "I scored") && !strings.Contains(line, "streak")) {
		t.Errorf("the clipboard has %q", line)
	}
}

// day joins a weekday and a date as the language does.
func (r *rig) day(weekday, date string) string {
	return fmt.Sprintf(r.st.C("a weekday and a date", "%s %s"), weekday, date)
}

// isWorded judges a shared line by its wording in English. In other languages it must have its date and no wrong placeholder.
func (r *rig) isWorded(line string, isRightInEnglish bool) bool {
	if r.language == nil {
		return isRightInEnglish
	}
	return strings.Contains(line, "2027-03-") && !strings.Contains(line, "%") && !strings.Contains(line, "I scored")
}
