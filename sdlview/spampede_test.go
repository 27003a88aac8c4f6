package sdlview

import (
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/input"
)

func (r *rig) spampede() *spampede.Game { return r.match().Game.(*spampede.Game) }

func TestSpampedeClassic(t *testing.T) {
	r := start(t, seeded(3))
	r.click("Spampede")
	r.look("spampede-menu")
	r.click("Classic")
	r.pass(time.Second)
	r.click("Start")
	wantHead := func(row, col int) {
		t.Helper()
		if head := r.spampede().Body().Head().Cell; head != (rules.Cell{Row: row, Col: col}) {
			t.Fatalf("the head is at %v, not %d,%d", head, row, col)
		}
	}
	r.turn()
	r.key(sdl.SCANCODE_J, sdl.SCANCODE_L, sdl.SCANCODE_K) // only the last changes anything
	r.pass(499 * time.Millisecond)
	wantHead(2, 4)
	r.pass(time.Millisecond)
	wantHead(3, 4)
	r.key(sdl.SCANCODE_J, sdl.SCANCODE_R) // a reverse forgets the turn
	wantHead(2, 3)
	r.pass(time.Second)
	wantHead(2, 1)
	r.await("Game Over")
	r.expect("Never mind.", "Final Score: ")
	r.pass(time.Second)
	r.look("spampede-classic-over")
	r.click("Reset")
	r.expectNo("Game Over")
}

func TestTheSeekerHoldsTheGameAndTheAutopilotPlaysIt(t *testing.T) {
	withEachDevice(t, func(t *testing.T, r *rig, press hands) {
		r.choose(press, "Spampede", "Arcade")
		r.focus(press, "1")
		r.look("maze-select")
		press(confirm)
		press(confirm)
		r.pass(time.Second)
		press(input.Hint) // while the board is still waiting
		r.await("Spam!")
		press(confirm, right)
		r.step()
		before := r.match().Standing().Steps
		press(input.Hint)
		r.await("Spam!")
		r.look("seeker")
		if steps := r.match().Standing().Steps; steps != before {
			t.Errorf("the game went on to step %d under the seeker", steps)
		}
		press(confirm, input.Autopilot)
		r.pass(5 * time.Second)
		r.look("spampede-arcade")
		r.awaitTally()
		if r.match().Ranks() || r.arcade().Lives() != 3 {
			t.Errorf("ranks: %v; lives: %d", r.match().Ranks(), r.arcade().Lives())
		}
	})
}

func TestSteeringTakesOverFromTheAutopilot(t *testing.T) {
	r := start(t, playing(match.Solo(spampedegame.Classic{}, match.Human)))
	r.key(sdl.SCANCODE_O)
	r.expect("Take over")
	r.key(sdl.SCANCODE_I)
	r.await("Game Over")
	if steps := r.match().Standing().Steps; steps != 2 {
		t.Errorf("it took %d steps to reach the top wall", steps)
	}
}
