package ui

import (
	"time"

	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

// Two switches turn left and right of the heading, as they go down.
//
// With one switch, a pointer beside the head shows the side that the game thinks better, and a tap turns
// that way. The pointer stays still, so the player has only one thing to time. Holding the switch moves
// the pointer to the other side. Either way, the snake turns as the switch comes up.

// A switch that is held this much longer than a long press pauses the game.
const pauseHold = time.Second

// Helm is what switches need to know of the snake that they steer.
type Helm struct {
	Waiting  bool      // the board is still until a press
	Head     gfx.Rect  // empty if there is no snake to steer
	Heading  rules.Dir // after any turns that are queued
	Better   rules.Dir // the better way to turn from Heading
	Reverses bool      // it has no room to turn, and can swap its ends
}

// isPlaying reports whether presses steer. A room's game goes on under a menu or a field, which then has them.
func (st *Stage) isPlaying() bool {
	return st.Needs.Steering && st.Needs.Menu == nil && !st.Needs.Typing
}

func (st *Stage) isUnderWay() bool { return st.isPlaying() && !st.Needs.Helm.Waiting }

// longPressAt is when a tap becomes a hold. Someone who needs a slow scan is slow to let go, too.
func (st *Stage) longPressAt() time.Duration {
	return st.switches.pressedAt + max(st.scanPace()/4, 200*time.Millisecond)
}

func (st *Stage) pressAtHelm(second bool) {
	helm := st.Needs.Helm
	st.switches.side = helm.Better
	switch {
	case st.Steering() == settings.OneSwitch: // it turns on release
	case second:
		st.turn(helm.Heading.Right())
	default:
		st.turn(helm.Heading.Left())
	}
}

func (st *Stage) releaseAtHelm() {
	if st.Steering() == settings.OneSwitch {
		st.turn(st.pointer())
	} else if st.switches.dashes && !st.Settings.DashToggle {
		st.toggleSwitchDash()
	}
	st.switches.dashes = false
}

// holdAtHelm dashes for the second of two switches, and pauses for any other. It returns when to look again.
func (st *Stage) holdAtHelm() time.Duration {
	s := &st.switches
	dashes := st.Steering() == settings.TwoSwitches && s.press.IsSecondSwitch()
	switch {
	case st.Now < st.longPressAt():
		return st.longPressAt()
	case dashes:
		if !s.dashes {
			s.dashes = true
			st.toggleSwitchDash()
		}
	case st.Now < st.longPressAt()+pauseHold:
		return st.longPressAt() + pauseHold
	default:
		s.heldInPlay = false
		st.give(input.Pause)
	}
	return Never
}

func (st *Stage) toggleSwitchDash() {
	st.Input.ToggleDash(input.Event{Device: input.Device{Kind: input.Switch}})
}

// pointer is the way that a lone switch would turn, if it came up now.
func (st *Stage) pointer() rules.Dir {
	if st.switches.heldInPlay && st.Now >= st.longPressAt() {
		return st.switches.side.Opposite()
	}
	return st.Needs.Helm.Better
}

func (st *Stage) turn(d rules.Dir) {
	helm := &st.Needs.Helm
	switch {
	case helm.Waiting || helm.Head.W == 0:
		st.give(input.Confirm)
	case helm.Reverses:
		st.give(input.Reverse)
	default:
		helm.Heading = d // another press may come before the next picture
		st.give(input.Action(d))
	}
}

// updateHelm ends toggled dashes when play stops, and says once in each game how its switches steer.
func (st *Stage) updateHelm() {
	s := &st.switches
	if !st.Needs.Steering || st.Needs.Helm.Waiting {
		st.Input.EndDashes()
		s.dashes = false
	}
	if st.Needs.Helm.Head.W > 0 && s.toldOn != st.Top() {
		s.toldOn = st.Top()
		st.Notify(st.SteeringHelp())
	}
}

// SteeringHelp says how to play with the chosen steering.
func (st *Stage) SteeringHelp() string {
	switch st.Settings.Steering {
	case settings.OneSwitch:
		return st.T("Tap to turn to the arrow, or hold for the other way. A long hold pauses.")
	case settings.TwoSwitches:
		return st.T("Space turns left, and Enter right. Hold left to pause, or right to dash.")
	}
	return st.T("Up, down, left and right. There are ways for one switch and for two.")
}

// drawHelm draws a lone switch's pointer, in the cell that it would turn to.
func (st *Stage) drawHelm() {
	helm := st.Needs.Helm
	if st.Steering() != settings.OneSwitch || !st.isUnderWay() || helm.Head.W == 0 {
		return
	}
	d, color := st.pointer(), gfx.White
	if helm.Reverses {
		d = helm.Heading.Opposite()
	} else if st.switches.heldInPlay && st.Now >= st.longPressAt() {
		color = st.Art.Accent
	}
	step := rules.Cell{}.Toward(d)
	at := helm.Head.Moved(step.Col*max(helm.Head.W, gfx.Large), step.Row*max(helm.Head.H, gfx.Large)).Centre()
	st.Box(gfx.R(at.X-12, at.Y-12, 24, 24), gfx.Black, color)
	st.Text(at.X+1, at.Y-gfx.Normal/2+1, gfx.Ink(gfx.Normal, color).Centred(), [...]string{"▲", "▶", "▼", "◀"}[d])
}

// DashHelp labels the prompt for Dash.
func (st *Stage) DashHelp() string {
	if st.Settings.DashToggle {
		return st.T("Dash on or off")
	}
	return st.T("Hold to dash")
}
