package sdlview

import (
	"fmt"
	"hash/crc32"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/goldruns"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// colorOn is the colour on a level's button where its medal would be.
func (r *rig) colorOn(label string) color.NRGBA {
	r.pass(500 * time.Millisecond) // for any wipe
	items, size := r.st.Needs.Menu.Items, r.windowSize()
	at := items[slices.IndexFunc(items, func(item *ui.Item) bool { return item.Label == label })].Centre()
	width, height := int(size.X), int(size.Y)
	return r.pixels().NRGBAAt(at.X*width/gfx.Width, height/2+(at.Y+17-gfx.Height/2)*width/gfx.Width)
}

// goldOn is the gold run of one of Snake Pit's levels, as if a person had played it.
func goldOn(t *testing.T, number int) *replay.Replay {
	gold := goldruns.Of(snakegame.ID, arcadegame.MainPack(snakegame.ID).Levels[number-1])
	if gold == nil {
		t.Fatalf("level %d has no gold run", number)
	}
	own := *gold
	own.Name, own.Setup.Players, own.Setup.Practice = "Ada", human(), false
	return &own
}

// withGolds gives the player gold on some of Snake Pit's levels.
func withGolds(t *testing.T, numbers ...int) func(*launch.Options) {
	return func(o *launch.Options) {
		for _, number := range numbers {
			scored(t, goldOn(t, number))(o)
		}
	}
}

// walkFirstLevel follows the first level's trail with no dash and no mistake.
func (r *rig) walkFirstLevel(press hands) {
	r.t.Helper()
	for _, leg := range []struct {
		way input.Action
		to  rules.Cell
	}{
		{right, rules.Cell{Row: 11, Col: 11}}, {up, rules.Cell{Row: 10, Col: 11}}, {right, rules.Cell{Row: 10, Col: 17}},
		{down, rules.Cell{Row: 12, Col: 17}}, {right, rules.Cell{Row: 12, Col: 24}}, {up, rules.Cell{Row: 2, Col: 24}},
		{left, rules.Cell{Row: 2, Col: 2}}, {down, rules.Cell{Row: 8, Col: 2}}, {right, rules.Cell{Row: 8, Col: 20}},
		{up, rules.Cell{Row: 5, Col: 20}}, {left, rules.Cell{Row: 5, Col: 5}},
	} {
		press(leg.way)
		r.until("a corner", func() bool { return r.arcade().Body().At(0).Cell == leg.to })
	}
	r.awaitTally()
}

func TestAFlawlessFirstLevelsBronzeIsExplained(t *testing.T) {
	r := start(t, playing(campaign(snakegame.ID, 1)))
	press := r.plug(virtualpad.Gamepad).press
	r.settle()
	r.walkFirstLevel(press)
	silver, _ := arcade.Targets(r.arcade().Level())
	r.look("tally-bronze")
	r.expect("BRONZE", "No crash", fmt.Sprintf("Silver at %d needs %d more.", silver, silver-r.arcade().Tally().Total()), "Dash")
	r.expect("Medals: 1", "Bee pattern at 3 medals", "Race it at silver")
	r.choose(press, "Watch the gold run")
	r.await("Again")
	if medal := arcade.MedalFor(r.arcade().Level(), r.match().Standing().Score); medal != arcade.GoldMedal {
		t.Errorf("the gold run earned medal %d", medal)
	}
	press(back)
	r.choose(press, "Next level")
	r.expectWaiting("Four Beds", r.match().Standing().Score)
}

func TestTheTallyOpensAPatternAndRacesTheGoldRun(t *testing.T) {
	gold := goldOn(t, 1)
	r := start(t, seeded(gold.Setup.Seed), playing(campaign(snakegame.ID, 1)), func(o *launch.Options) { o.Settings.Ghost = false })
	press := r.plug(virtualpad.Gamepad).press
	win := func() {
		r.settle()
		r.playAllButTheLastBeat(gold)
		press(confirm)
		r.awaitTally()
	}
	win()
	r.look("tally-opening")
	r.expect("GOLD", "The Bee pattern is open!")
	r.choose(press, "Wear it", "Race the gold run")
	r.settle()
	r.expectWaiting("First Bite", 0)
	rival := goldruns.Of(snakegame.ID, r.arcade().Level()).Name
	r.expect(rival)
	win()
	r.expect("Medals: 3", "Coil 1 at 8 medals")
	r.close()
	if kept, _ := settings.Load(r.options.Home, settings.Defaults(), nil); kept.SnakePattern != settings.BeePattern {
		t.Errorf("the pattern was kept as %v", kept.SnakePattern)
	}
}

func TestTheGridOpensCoilsAndPatternsByMedals(t *testing.T) {
	r := start(t, withGolds(t, 1, 2, 10))
	press := r.plug(virtualpad.Gamepad).press
	r.openGrid(press, "11")
	r.look("grid-ladder")
	r.expect("Medals: 9", "Racer pattern at 13 medals", "Clear")
	r.expectNo("Resume")
	for _, want := range []settings.Pattern{settings.BeePattern, settings.NativePattern} {
		if r.choose(press, "Pattern"); r.st.Settings.SnakePattern != want {
			t.Errorf("the snake wears %v, not %v", r.st.Settings.SnakePattern, want)
		}
	}
	r.choose(press, "Coil 2")
	r.look("grid-shut")
	r.expect("Choose a level", "opens at 18 medals")
	r.choose(press, "Coil 1")
	if levels := r.arcade().Options().Levels; len(levels) != 1 || levels[0] != arcadegame.CoilsPack().Levels[0] {
		t.Errorf("Coil 1 began %d levels, from %s", len(levels), levels[0].Name)
	}
}

func TestTheGridRacesAGoldRunOnlyFromSilver(t *testing.T) {
	r := start(t, withGolds(t, 1), func(o *launch.Options) { o.Settings.Ghost = false })
	press := r.plug(virtualpad.Gamepad).press
	r.openGrid(press, "2")
	press(input.Hint)
	r.look("grid-gold")
	r.expectNo("Race the gold run")
	r.choose(press, "Watch the gold run")
	if name := r.arcade().Level().Name; name != "Four Beds" {
		t.Errorf("watching %s", name)
	}
	press(back, left, pause)
	r.choose(press, "Race the gold run")
	r.settle()
	r.expectWaiting("First Bite", 0)
	r.expect(goldruns.Of(snakegame.ID, r.arcade().Level()).Name)
}

func TestSettingsOffersOnlyOpenPatterns(t *testing.T) {
	r := start(t, withGolds(t, 1))
	press := r.plug(virtualpad.Gamepad).press
	r.choose(press, "Settings", "Play")
	r.settle()
	r.focus(press, "Snake pattern")
	press(left)
	r.expect("Bee")
	r.look("settings-pattern")
	press(right)
	r.expect("Standard")
}

func TestEveryPatternShowsInArcadeEndlessAndDaily(t *testing.T) {
	for _, options := range []match.Options{campaign(snakegame.ID, 1).Options, arcadegame.Endless{}, arcadegame.Daily{Day: 20260101}} {
		r := start(t, unhurried, seeded(1), playing(match.Solo(options, match.Human)))
		r.settle()
		r.keyboard()(confirm)
		r.until("a body", func() bool { return r.arcade().Body().Len() > 2 })
		seen := map[uint32]bool{}
		for pattern := range settings.PatternCount {
			r.st.Settings.SnakePattern = pattern
			r.windowEvent(sdl.WINDOWEVENT_EXPOSED) // for a picture of the same moment
			seen[crc32.ChecksumIEEE(r.pixels().Pix)] = true
		}
		if len(seen) != int(settings.PatternCount) {
			t.Errorf("%T shows %d patterns", options, len(seen))
		}
		r.close()
	}
}
