//go:build unix

package sdlview

import (
	"os"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
)

func seating(entrants ...match.Entrant) func(*launch.Options) {
	return func(o *launch.Options) {
		o.Play.Seat(entrants...)
		o.Play.Permit = &match.Permit{Stderr: os.Stderr}
	}
}

func programThat(script string) match.Entrant {
	return match.Entrant{Player: match.Program, Command: ": bot.sh ; read -r l; read -r l; " + script}
}

func TestAPersonPlaysAProgramWhichForfeits(t *testing.T) {
	r := start(t, playingDots(2, 2, []string{"Ann"}), seating(match.Entrant{}, programThat("echo h0,1; read -r l; echo oops")))
	for range 2 { // a rematch starts it again
		r.clickLines("h0,0")
		r.await("Ann's turn")
		r.clickLines("h2,0")
		r.await("is out")
		r.expect("Forfeit", "bot.sh is out", "legal")
		r.look("dots-forfeit")
		r.pass(2 * time.Second)
		r.click("RESTART")
	}
}

func TestAProgramThatNeverAnswersDoesNotFreezeTheWindow(t *testing.T) {
	r := start(t, playing(match.Solo(arcadegame.Endless{}, match.Human)), seating(programThat("sleep 60")))
	r.hurried = true
	for range 20 {
		r.now += 100 * time.Millisecond
		r.turn()
	}
	r.key(sdl.SCANCODE_ESCAPE)
	if r.expect("Resume"); r.match().Standing().Steps > 0 {
		t.Error("the game went on without its answer")
	}
}

func TestASnakesProgramForfeitsInTheWindow(t *testing.T) {
	r := start(t, playing(match.Solo(arcadegame.Endless{}, match.Human)), seating(programThat("exit 1")))
	r.await("is out")
	r.expect("PROGRAM")
	r.look("snake-forfeit")
}
