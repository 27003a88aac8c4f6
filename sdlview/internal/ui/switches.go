package ui

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/input"
)

const (
	// Holding a switch this long at an entrance asks whether to play with switches.
	entranceHold = 3 * time.Second
	// Someone who has used the arrows or moved the mouse has Confirm and clicks to themselves for this long.
	helperTime = 4 * time.Second
)

// switches turns the presses of one or two switches into what any other player would press.
// Screens see those as coming from a device of their own, and need know nothing else.
type switches struct {
	press       input.Event // the latest, which may still be down
	pressedAt   time.Duration
	heldInPlay  bool // the press began in play, and is still down
	heldToAsk   bool // it is still down, and at an entrance may ask whether to play with switches
	atEntrance  bool
	helperUntil time.Duration // until then, Confirm and clicks are a helper's and no switch
	side        rules.Dir     // the way that the pointer showed at the press
	dashes      bool          // the hold has toggled the dash
	toldOn      Screen        // the last screen on which the steering was explained
	trial       Screen        // a question that is scanned whatever the settings say
}

// Steering is the way of steering that is in force.
func (st *Stage) Steering() settings.Steering {
	if st.switches.trial != nil && st.switches.trial == st.Top() {
		return settings.OneSwitch
	}
	return st.Settings.Steering
}

// AskScanned is Ask for someone who may have only one switch, and has yet to say so.
func (st *Stage) AskScanned(text string, answers ...*Item) {
	st.Ask(text, answers...)
	st.switches.trial = st.Top()
	st.switches.helperUntil, st.scan.asideUntil = 0, 0
	st.Input.ForgetHands()
}

// takeSwitch reports whether an event was a switch's, and so is dealt with.
func (st *Stage) takeSwitch(e input.Event) bool {
	s := &st.switches
	switch {
	case st.Top() == nil:
		return false
	case e.Kind == input.Release:
		if e.Ends(s.press) {
			st.releaseSwitch()
		}
		return e.Device.Kind != input.Mouse
	case e.Kind == input.Interrupted || e.Kind == input.PadLost:
		s.heldInPlay, s.heldToAsk = false, false
	case e.IsSwitch():
		return st.pressSwitch(e)
	case e.Kind == input.Press && !e.Repeat:
		s.heldToAsk = false
	}
	if (e.Kind == input.Press || e.Kind == input.Moved) && !st.isPlaying() {
		st.scan.asideUntil = st.Now + helperTime
		if e.Device.Kind != input.Pad {
			s.helperUntil = st.scan.asideUntil
		}
	}
	return false
}

func (st *Stage) pressSwitch(e input.Event) (taken bool) {
	s, steering := &st.switches, st.Steering()
	helped := st.Now < s.helperUntil && e.Device.Kind != input.Pad && !st.isPlaying()
	taken = steering != settings.FourWays && !st.Needs.Raw && !helped && !e.Alt && st.Input.ClaimSwitch(e.Device, st.Now)
	if !e.Repeat && (taken || !s.heldInPlay) {
		st.releaseSwitch() // the other switch may still be down
		s.press, s.pressedAt, s.atEntrance = e, st.Now, st.Needs.Entrance
		s.heldToAsk = !st.Needs.Steering && (!taken || steering != settings.OneSwitch)
	}
	if !taken {
		return false
	}
	st.holds.dropText = e.Types()
	if e.Repeat {
		return true
	}
	st.TouchedAt, st.scan.asideUntil = st.Now, 0
	second := steering == settings.TwoSwitches && e.IsSecondSwitch()
	s.heldInPlay = st.isPlaying()
	if s.heldInPlay {
		st.pressAtHelm(second)
	} else {
		st.pressInScan(second)
	}
	return true
}

func (st *Stage) releaseSwitch() {
	s := &st.switches
	if s.heldInPlay && st.isPlaying() {
		st.releaseAtHelm()
	}
	s.heldInPlay, s.heldToAsk = false, false
}

// keyFor names the button for a prompt. Someone whose one switch is Space has no Enter to select with.
func (st *Stage) keyFor(action input.Action) string {
	if action == input.Confirm && st.Steering() == settings.OneSwitch && st.switches.press.Key == sdl.SCANCODE_SPACE {
		return "SPACE"
	}
	return st.Input.Label(action)
}

// give hands the screen on top a press that a switch has stood for.
func (st *Stage) give(action input.Action) {
	st.Top().Handle(input.Event{Kind: input.Press, Device: input.Device{Kind: input.Switch}, Action: action, Button: input.NoButton})
}

// updateSwitches does what a long hold does, and returns when to look again.
func (st *Stage) updateSwitches() time.Duration {
	s := &st.switches
	st.Input.Adapt(input.Adaptation{
		Switches: st.Steering() != settings.FourWays, DashToggles: st.Settings.DashToggle, DeadZone: st.Settings.DeadZone,
	})
	s.atEntrance = s.atEntrance || st.Needs.Entrance // the press may have ended the attract mode
	s.heldInPlay = s.heldInPlay && st.isPlaying()
	switch {
	case s.heldInPlay:
		return st.holdAtHelm()
	case !s.heldToAsk || !s.atEntrance:
	case st.Now < s.pressedAt+entranceHold:
		return s.pressedAt + entranceHold
	default:
		s.heldToAsk = false
		st.Hooks.Held()
	}
	return Never
}
