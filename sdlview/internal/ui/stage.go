// Package ui holds the stage that screens stand on, and the widgets they share.
package ui

import (
	"math"
	"time"

	"snakepit/internal/launch"
	"snakepit/internal/match"
	"snakepit/internal/settings"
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
	WakeAt time.Duration
	Moving bool // something glides, so pictures come at a steady rate
	Tune   sounds.Tune
	Typing bool // a text field has the focus
	InPlay bool // keep the screen saver away
	// Steering hides the cursor, and reads the pads more often.
	Steering bool
	Silent   bool // close the audio device
	Raw      bool // every key goes to the screen, even those that mean the same everywhere
	// Menu is the one that has the focus, if any.
	Menu *Menu
}

// Hooks are what happens whichever screen is on top.
type Hooks struct {
	Dropped  func(path string) // a file was dropped on the window
	Unmapped func(input.Event) // a joystick with no mapping was used
	Leave    func()            // Select+Start
	Update   func()            // before each picture
}

// Stage is everything that a screen can use.
type Stage struct {
	*gfx.Canvas
	Director
	Jobs

	Window   *gfx.Window
	Input    *input.Devices
	Audio    *audio.Player
	Art      *art.Set
	Launch   launch.Options
	Settings settings.Settings // read freely; change through Change

	Now   time.Duration // since the program began
	Needs Needs
	// Failure is what the program will exit with, if anything.
	Failure error
	Hooks   Hooks
	// TouchedAt is when a person last did anything.
	TouchedAt time.Duration
	// Seating is the devices of the people in a Party, by seat.
	Seating []input.Device

	scores   scoreboard
	lab      lab
	notices  []notice
	reported []string
	spots    []spot
	holds    holds
}

// NewStage sets a stage in a window.
func NewStage(window *gfx.Window, options launch.Options) *Stage {
	st := &Stage{
		Canvas: &window.Canvas, Window: window, Launch: options,
		Settings: options.Settings, Art: art.New(options.Settings.Theme),
	}
	st.Input = input.New(window, st.Handle)
	bindings, err := input.ParseBindings(st.Settings.Keys, st.Settings.Buttons)
	st.Report("using the default controls", err)
	st.Input.Bind(bindings)
	st.Audio = audio.NewPlayer()
	return st
}

// WakeAt asks for another picture no later than a time.
func (st *Stage) WakeAt(t time.Duration) { st.Needs.WakeAt = min(st.Needs.WakeAt, t) }

// Animate asks for pictures at a steady rate, for as long as each one asks again.
func (st *Stage) Animate() { st.Needs.Moving = true }

// Before reports whether a time is still to come, and if so wakes the screen then.
func (st *Stage) Before(t time.Duration) bool {
	if st.Now >= t {
		return false
	}
	st.WakeAt(t)
	return true
}

// Sound plays an effect.
func (st *Stage) Sound(effect sounds.Effect) { st.Audio.Play(effect) }

// Compose brings the screen on top up to date, and describes its picture.
func (st *Stage) Compose() {
	st.Needs, st.spots = Needs{WakeAt: Never, Tune: st.Needs.Tune}, st.spots[:0]
	if st.Top() != nil {
		st.Hooks.Update()
		st.postToLab()
	}
	// An update may change the screen, and the new one needs its own.
	for updated := Screen(nil); st.Top() != nil && st.Top() != updated; {
		updated = st.Top()
		updated.Update()
	}
	if st.Top() != nil {
		st.Top().Draw()
		st.drawWipe()
		st.drawNotices()
	}
}

// Change edits the settings, puts them into effect and saves them.
func (st *Stage) Change(edit func(*settings.Settings)) {
	before := st.Settings
	edit(&st.Settings)
	for _, key := range st.Launch.Machine.Enforce(&st.Settings) {
		st.Notify(string(key) + " is locked on this machine.")
	}
	after := st.Settings
	if after.Theme != before.Theme {
		st.Art = art.New(after.Theme)
	}
	st.Window.SetFullscreen(after.Fullscreen)
	st.OnDisk(func() func() {
		kept, err := settings.Save(st.Launch.Home, before, after)
		return func() {
			if kept != "" {
				st.Notify("The damaged settings file was kept as " + kept)
			}
			st.ReportOnce("cannot save the settings", err)
		}
	})
}

// Seeded gives a setup its seed: a fresh one, or the one asked for, which does not rank.
func (st *Stage) Seeded(setup match.Setup) match.Setup {
	setup.Seed, setup.Practice = match.RandomSeed(), st.Launch.Seed != nil
	if setup.Practice {
		setup.Seed = *st.Launch.Seed
	}
	return setup
}

// onOff words a switch.
func onOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}
