package sdlview

import (
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/match"
)

func TestAReviewFindsTheLineThatLostAndPlaysOnFromIt(t *testing.T) {
	r := start(t, playingDots(1, 2, []string{"Ann", "Bob"}))
	r.clickLines("h0,0", "h0,1", "h1,0", "h1,1", "v0,0", "v0,2", "v0,1") // Bob hands back both boxes
	r.pass(time.Second)
	r.click("Review")
	r.settle()
	r.expect("This line decided the game", "Line 6 of 7", "Bob's line cost 2 boxes", "Ann ahead")
	r.look("dots-review")
	r.key(sdl.SCANCODE_LEFT)
	r.expect("Line 5 of 7")
	r.key(sdl.SCANCODE_RIGHT, sdl.SCANCODE_RETURN)
	if r.expect("Practice", "Bob's turn"); len(r.dots().History()) != 5 {
		t.Fatalf("playing on began with %v", r.dots().History())
	}
	r.clickLines("v0,1", "v0,2")
	r.expect("Bob wins!")
}

func TestAReviewSaysWhoGetsControlAfterEachLine(t *testing.T) {
	r := start(t, playingDots(2, 5, []string{"Christopher-John", "Bob"}))
	for _, row := range []string{"0", "1", "2"} {
		r.clickLines("h"+row+",0", "h"+row+",1", "h"+row+",2", "h"+row+",3", "h"+row+",4")
	}
	r.clickLines("v0,0", "v0,1", "v0,2", "v0,3", "v0,4", "v0,5") // the whole of the first chain
	r.clickLines("v1,0", "v1,1", "v1,2", "v1,3", "v1,4", "v1,5")
	r.pass(time.Second)
	r.click("Review")
	r.settle()
	r.expect("Line 20 of 27", "Played", "Ties", "It takes 1 box.", "Bob gets control", "Better", "Wins by 6", "It leaves 2 boxes", "1 long chain", "X", "★")
	r.look("dots-review-control")
	r.key(sdl.SCANCODE_LEFT)
	r.expect("dashed line")
	r.expectNo("gets control")
	r.look("dots-review-fine")
}

func TestFinishedGamesAreListedWithTheRecord(t *testing.T) {
	r := start(t, playingDots(1, 1, []string{"", "Ann"}, match.Easy, match.Human))
	for r.await("Ann's turn"); !r.shows("Game Over"); r.pass(time.Second) {
		for line := range r.dots().Board().Lines() {
			if r.dots().Turn() == 1 && !slices.Contains(r.dots().History(), line) && !r.shows("Game Over") {
				r.clickLines(r.dots().Board().Name(line))
			}
		}
		r.settle()
	}
	r.close()

	r = start(t, func(o *launch.Options) { o.Home = r.options.Home })
	r.click("Dots", "My games")
	r.settle()
	r.expect(r.english(r.st.F("%s v %s", "Easy", "Ann")), "Won 0-1", "1x1")
	r.look("dots-history")
	r.key(sdl.SCANCODE_RETURN)
	r.expect("Review", "of 4")
}

func TestChainsAreCountedAndAHintSaysWhy(t *testing.T) {
	r := start(t, playingDots(1, 3, nil))
	r.clickLines("h0,0", "h0,1", "h0,2", "h1,0", "h1,1", "h1,2")
	r.key(sdl.SCANCODE_R)
	r.expect("1 long chain,")
	r.clickLines("v0,0")
	r.key(sdl.SCANCODE_H)
	r.settle()
	r.expect("Take the box", "Certain", "win by 3")
	r.expectNo("Box size")
	r.look("dots-hint")
}

func TestRematchesKeepATallyAndTakeTurnsToStart(t *testing.T) {
	r := start(t, playingDots(1, 1, []string{"Ann", "Bob"}), func(o *launch.Options) { o.Settings.DotsFirst = 0 })
	for _, c := range []struct{ starts, wins string }{{"Ann", "Bob"}, {"Bob", "Ann"}, {"Ann", "Bob"}} {
		r.expect(c.starts + "'s turn")
		r.clickLines("h0,0", "h1,0", "v0,0", "v0,1")
		r.expect(c.wins + " wins!")
		r.pass(time.Second)
		r.click("RESTART")
	}
	r.expect("★1", "★2")
}
