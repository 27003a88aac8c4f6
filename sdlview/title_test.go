package sdlview

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame/dotsnet"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

func TestANewcomerIsPlayingInTwoPressesAndIsCoached(t *testing.T) {
	withEachDevice(t, func(_ *testing.T, r *rig, press hands) {
		press(confirm)
		r.await("Steer to start")
		press(right)
		r.await("that is a chain")
		r.await("the chain broke") // going straight on misses the trail
	})
}

func TestTheTitleOffersWhatWasPlayedLast(t *testing.T) {
	r := start(t)
	r.expect("Play", "Today's Daily")
	r.click("Dots", "Classic", "START")
	r.key(sdl.SCANCODE_RETURN)
	r.close()

	again := func(o *launch.Options) { o.Home = r.options.Home }
	r = start(t, again)
	r.await("Back to Dots: Classic")
	r.look("title-returning")
	r.key(sdl.SCANCODE_RETURN)
	if r.settle(); len(r.dots().History()) != 1 {
		t.Errorf("Continue came back with %v", r.dots().History())
	}
	r.close()

	for _, forget := range []func(*launch.Options){
		func(o *launch.Options) { o.Settings.Kiosk = true },
		func(o *launch.Options) { o.Settings.Games = []match.GameID{spampedegame.ID} },
	} {
		r = start(t, again, forget)
		r.settle()
		r.expectNo("Continue")
		r.close()
	}
}

func TestTheTitleIsAliveAndThenRests(t *testing.T) {
	r := start(t)
	if r.pass(time.Second); !r.st.Needs.Moving {
		t.Error("nothing moves")
	}
	if r.pass(5 * time.Second); r.st.Needs.Moving || r.st.Needs.WakeAt < r.now+10*time.Second {
		t.Errorf("it does not keep still: %+v", r.st.Needs)
	}
	if r.pass(15 * time.Second); r.st.Needs.WakeAt != ui.Never { // once it has stopped looking for rooms
		t.Errorf("it does not rest: %+v", r.st.Needs)
	}
	r.close()
	r = start(t, func(o *launch.Options) { o.Settings.ReducedMotion = true })
	if r.pass(time.Second); r.st.Needs.Moving {
		t.Error("it moves in spite of reduced motion")
	}
}

func TestHighScoresOpenOnWhatWasPlayedLastOrElseArcade(t *testing.T) {
	onlyInEnglish(t)
	r := start(t, unhurried)
	press := r.keyboard()
	r.pick(press, "High scores")
	r.expect("Snake Pit arcade")
	press(back)
	r.pick(press, "Snake Pit", "Endless wrap")
	press(up, pause)
	r.pick(press, "Quit game")
	press(back)
	r.pick(press, "High scores")
	r.expect("Snake Pit endless: wrap")
}

func TestTheTitlesHintIsOneLineAndGrowsWithLargeText(t *testing.T) {
	r := start(t)
	onlyInEnglish(t)
	hint := gfx.R(42, 475, 640, 34)
	r.setLargeText(false)
	r.st.Needs.Menu.Focus.About = strings.Repeat("long ", 15) + "hint"
	r.redraw()
	r.expect(r.st.Needs.Menu.Focus.About, "To play with a switch")
	lines := slices.DeleteFunc(r.st.Phrases(), func(p gfx.Phrase) bool { return !hint.Has(p.At.Centre()) })
	if len(lines) != 1 {
		t.Errorf("the hint is %v", lines)
	}
	r.setLargeText(true)
	if high := r.tallestIn(hint); high < gfx.Normal {
		t.Errorf("with Large text the hint is %d high", high)
	}
}

func TestContinueAfterJoiningDotsLeadsToTheLobby(t *testing.T) {
	host, err := dotsnet.Host(dotsnet.Invitation{Address: "127.0.0.1:0", Name: "Ann", Board: dots.Board{Rows: 2, Cols: 2}, AcceptFirst: true}, func(dotsnet.Event) {})
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	r := start(t, playingDots(2, 2, nil), func(o *launch.Options) {
		o.Play.Players, o.Network = []match.Player{match.Remote, match.Human}, &launch.Network{Address: host.Addresses()[0], Name: "Bob"}
	})
	r.awaitNetwork("Ann's turn")
	r.close()
	r = start(t, func(o *launch.Options) {
		o.Home, o.Browse = r.options.Home, func(context.Context, func([]dotsnet.Found, error)) {}
	})
	r.await("Back to Dots: Join a game")
	r.click("Continue")
	r.expect("Games on your network")
}
