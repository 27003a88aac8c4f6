package sdlview

import (
	"fmt"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/testrig/virtualpad"
	"snakepit/sdlview/internal/input"
)

var upKey = sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_UP}}

// expectPausedAtTheStart lets time go by, and expects a paused game that has taken no step.
func (r *rig) expectPausedAtTheStart() {
	r.t.Helper()
	r.pass(10 * time.Second)
	if steps := r.match().Standing().Steps; steps != 0 || !r.shows("Resume") {
		r.t.Errorf("%d steps, and the screen reads: %s", steps, r.text())
	}
}

func TestInterruptionsPauseAndCostNoStep(t *testing.T) {
	for name, interrupt := range map[string]func(*rig){
		"focus lost": func(r *rig) { r.windowEvent(sdl.WINDOWEVENT_FOCUS_LOST) },
		"minimised":  func(r *rig) { r.windowEvent(sdl.WINDOWEVENT_MINIMIZED) },
		"stall":      func(r *rig) { r.now += time.Minute; r.turn() },
		"pad pulled": func(r *rig) { pad := r.plug(virtualpad.Gamepad); pad.press(input.Left); pad.do(pad.Unplug) },
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, playing(classicSnake()))
			interrupt(r)
			r.expectPausedAtTheStart()
		})
	}
}

// The loop can only tell a suspend from its clock, so a suspend after each
// reading, from the first turn on, stands for one at any moment.
func TestASuspendAtAnyMomentPauses(t *testing.T) {
	for moment := range 12 {
		for _, tapped := range []bool{false, true} {
			t.Run(fmt.Sprintf("reading %d, keys tapped %t", moment, tapped), func(t *testing.T) {
				r, readings := &rig{t: t}, 0
				r.clockRead = func() {
					if r.loop == nil { // still opening
						return
					}
					if readings++; readings != moment+1 {
						return
					}
					r.now += time.Minute
					if tapped { // at the frozen picture
						enqueue(upKey)
					}
				}
				r.open(playing(classicSnake()))
				for readings <= moment+1 {
					r.turn()
				}
				r.expectPausedAtTheStart()
			})
		}
	}
}

func TestKeysBeforeTheFirstPictureTakeNoStep(t *testing.T) {
	r := &rig{t: t}
	r.clockRead = func() {
		for range 30 {
			enqueue(upKey)
		}
		r.clockRead = nil
	}
	r.open(playing(classicSnake()))
	if steps := r.match().Standing().Steps; steps != 0 {
		t.Errorf("%d steps", steps)
	}
}

func TestAStallDoesNotUseUpAResultsGuard(t *testing.T) {
	r := start(t, playing(classicSnake()), seeded(1))
	for !r.shows("Game Over") {
		r.key(sdl.SCANCODE_UP)
	}
	r.now += time.Minute
	r.key(sdl.SCANCODE_RETURN)
	r.expect("Game Over")
	r.key(sdl.SCANCODE_RETURN)
	r.expectNo("Game Over")
}

// Resume plays a sound, for which the audio device may have to open.
func TestASlowResumeDoesNotPauseAgain(t *testing.T) {
	r := start(t, playing(classicSnake()))
	r.key(sdl.SCANCODE_P)
	r.expect("Resume")
	r.clockRead = func() { r.now += 2 * stallTime }
	r.key(sdl.SCANCODE_RETURN)
	r.expectNo("Resume")
}

func TestASlowStartDoesNotPause(t *testing.T) {
	r := &rig{t: t}
	r.clockRead = func() { r.now, r.clockRead = time.Second, nil }
	r.open(playing(classicSnake()))
	r.pass(time.Second)
	if steps := r.match().Standing().Steps; steps == 0 || r.shows("Resume") {
		t.Errorf("%d steps, and the screen reads: %s", steps, r.text())
	}
}
