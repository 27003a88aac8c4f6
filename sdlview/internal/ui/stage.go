// Package ui holds the stage that screens stand on, and the widgets they share.
package ui

import (
	"io"
	"math"
	"time"

	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/audio"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sounds"
)

// Never is the wake time of a screen on which nothing is going to happen.
const Never = time.Duration(math.MaxInt64)

// Needs is what the screen on show asks of the loop. It is cleared before each
// picture, and the screen says it again as it updates and draws.
type Needs struct {
	WakeAt   time.Duration
	Moving   bool // something glides, so pictures come at a steady rate
	Lavish   bool // and keep it, however much of a processor that takes
	Energy   sounds.Energy
	Tune     sounds.Tune
	Typing   bool // a text field has the focus
	InPlay   bool // keep the screen saver away
	Thinking bool // a game is held up by a computer, which will wake the loop
	// Steering hides the cursor, and reads the pads more often.
	Steering bool
	Silent   bool // close the audio device
	Raw      bool // every key goes to the screen, even those that mean the same everywhere
	// Footer, if set, is under a board that fills the screen. Notices go in it, so as to hide no cell.
	Footer gfx.Rect
	// Menu is the one that has the focus, if any.
	Menu *Menu
	// Grid is what a scan goes over when there is no menu.
	Grid Grid
	// Helm is the snake that switches steer.
	Helm Helm
	// Entrance marks a screen where holding any switch calls Hooks.Held.
	Entrance bool
}

// Hooks are what happens whichever screen is on top.
type Hooks struct {
	Dropped  func(path string) // a file was dropped on the window
	Unmapped func(input.Event) // a joystick with no mapping was used
	Leave    func()            // Select+Start
	Held     func()            // a switch was held down at an entrance
	Update   func()            // before each picture
	Changed  func(before, after settings.Settings)
}

// Stage is the window as screens see it: the canvas, the stack of screens, the devices and the settings.
type Stage struct {
	*gfx.Canvas
	*words.Catalogue // the player's language
	Director
	Window   *gfx.Window
	Input    *input.Devices
	Audio    *audio.Player
	Art      *art.Set
	Machine  settings.Machine
	Settings settings.Settings // read freely; change through Change

	Now   time.Duration // since the program began
	Needs Needs
	Hooks Hooks
	// TouchedAt is when a person last did anything.
	TouchedAt time.Duration

	stderr   io.Writer
	notices  []notice
	reported []string
	spots    []spot
	holds    holds
	switches switches
	scan     scan
}

// NewStage sets a stage in a window. Problems are shown, and written to stderr.
func NewStage(window *gfx.Window, chosen settings.Settings, machine settings.Machine, stderr io.Writer) *Stage {
	st := &Stage{Canvas: &window.Canvas, Window: window, Settings: chosen, Machine: machine, Art: art.New(chosen.Theme), stderr: stderr}
	st.Input = input.New(window, st.Handle)
	bindings, err := input.ParseBindings(st.Settings.Keys, st.Settings.Buttons)
	st.Report(words.Mark("using the default controls"), err)
	st.Input.Bind(bindings)
	st.Audio = audio.NewPlayer()
	return st
}

// WakeAt asks for another picture no later than a time.
func (st *Stage) WakeAt(t time.Duration) { st.Needs.WakeAt = min(st.Needs.WakeAt, t) }

// Animate asks for pictures at a steady rate, for as long as each one asks again.
func (st *Stage) Animate() { st.Needs.Moving = true }

// ScheduleWake asks for a picture at a time, if that is still to come, and reports whether it is.
func (st *Stage) ScheduleWake(t time.Duration) (pending bool) {
	if st.Now >= t {
		return false
	}
	st.WakeAt(t)
	return true
}

// Sound plays an effect.
func (st *Stage) Sound(effect audio.Sound) { st.Audio.Play(effect) }

// Update brings the screen on top up to date.
func (st *Stage) Update() {
	wakeAt := Never
	if st.Top() != nil {
		wakeAt = min(st.updateSwitches(), st.updateScan()) // which work on the picture that the player sees
	}
	st.Needs = Needs{WakeAt: wakeAt, Tune: st.Needs.Tune}
	if st.Top() != nil {
		st.Hooks.Update()
	}
	// An update may change the screen, and the new one needs its own.
	for updated := Screen(nil); st.Top() != nil && st.Top() != updated; {
		updated = st.Top()
		updated.Update()
	}
	st.updateHelm()
	st.updateWipe()
	st.updateNotices()
}

// Draw describes the picture of the screen on top. It changes nothing but the canvas and the Needs.
func (st *Stage) Draw() {
	st.spots = st.spots[:0]
	st.Top().Draw()
	st.drawHelm()
	st.drawScan()
	st.drawWipe()
	st.drawNotices()
}

// Change edits the settings, puts them into effect and saves them.
func (st *Stage) Change(edit func(*settings.Settings)) {
	before := st.Settings
	edit(&st.Settings)
	for _, key := range st.Machine.Enforce(&st.Settings) {
		st.Notify(st.F("Locked on this machine: %s", st.T(key.Title())))
	}
	after := st.Settings
	if after.Theme != before.Theme {
		st.Art = art.New(after.Theme)
	}
	st.Window.SetFullscreen(after.Fullscreen)
	st.Window.SetTurn(gfx.Turn(after.Rotate.Quarters()))
	st.Hooks.Changed(before, after)
}
