package ui

import (
	"time"

	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sounds"
)

const (
	scanRounds = 3 // with no press, after which the scan rests
	// The scan waits this long after play has stopped, since a press may still be meant for the snake.
	scanGuard = 700 * time.Millisecond
	// The scan stays at least this long on a setting that was just changed. Scan pace wraps round
	// from slowest to quickest, and a slow player must then have time to press again.
	dialStay = 3 * time.Second
)

// scan is a frame that goes from stop to stop: by itself for one switch, or at each press of the first of two.
type scan struct {
	screen     Screen
	landmark   gfx.Rect // tells one menu of that screen from another
	path       []int    // the index of the framed stop, after those of the groups that hold it; nil at rest
	stepAt     time.Duration
	rounds     int
	asideUntil time.Duration // someone else is working the menu
	guardUntil time.Duration
	stale      bool // a choice has been made since the last picture
}

func (st *Stage) scanPace() time.Duration {
	return time.Duration(st.Settings.ScanPace) * time.Millisecond
}

// Scanning reports whether switches work what is on show.
func (st *Stage) Scanning() bool {
	return st.Steering() != settings.FourWays && !st.isPlaying() && !st.Needs.Raw && !st.Needs.Silent
}

// updateScan moves the frame on, and returns when it will move again.
func (st *Stage) updateScan() time.Duration {
	s := &st.scan
	if st.isPlaying() {
		s.guardUntil = st.Now + scanGuard
	}
	switch {
	case !st.Scanning():
		s.screen = nil
		return Never
	case st.Now < s.guardUntil:
		s.screen, s.path = nil, nil
		return s.guardUntil
	case s.screen != st.Top(): // there is no picture of it to go by yet
		s.screen, s.landmark, s.path = st.Top(), gfx.Rect{}, nil
		return st.Now
	case s.stale:
		s.stale = false
		return st.Now
	case st.Now < s.asideUntil:
		s.landmark, s.path = st.landmark(), nil
	case s.landmark != st.landmark():
		st.startScan()
	case s.path != nil && st.Now >= s.stepAt:
		st.stepScan()
	}
	if s.path == nil {
		return Never
	}
	return s.stepAt
}

// startScan begins at the menu's focus, which is the likeliest choice.
func (st *Stage) startScan() {
	s, stops := &st.scan, st.stops()
	s.landmark, s.rounds, s.path = st.landmark(), 0, []int{0}
	if menu := st.Needs.Menu; menu != nil {
		if path := pathTo(stops, menu.Focus); path != nil {
			s.path = path
		}
	}
	st.dwell(stops, st.scanPace()*3/2) // with time to take the screen in
}

// dwell stays on the framed stop for a while, and gives it the focus.
func (st *Stage) dwell(stops []stop, stay time.Duration) {
	s := &st.scan
	s.stepAt = st.Now + stay
	if st.Steering() == settings.TwoSwitches {
		s.stepAt = Never
	}
	if framed, _ := follow(stops, s.path); framed != nil {
		st.hover(framed.first())
	} else {
		s.path = nil
	}
}

// stepScan goes to the next stop. Past the end of a group it frames the group again, which is the way out of a wrong one.
func (st *Stage) stepScan() {
	s, stops := &st.scan, st.stops()
	_, siblings := follow(stops, s.path)
	last := len(s.path) - 1
	switch {
	case s.path[last]+1 < siblings:
		s.path[last]++
	case last > 0:
		s.path = s.path[:last]
	case s.rounds == scanRounds && st.Steering() == settings.OneSwitch:
		s.path = nil
		return
	default:
		s.path[0], s.rounds = 0, min(s.rounds+1, scanRounds)
	}
	if len(stops) > 1 {
		st.Sound(sounds.Move)
	}
	st.dwell(stops, st.scanPace())
}

func (st *Stage) pressInScan(second bool) {
	s, stops := &st.scan, st.stops()
	framed, _ := follow(stops, s.path)
	s.rounds = 0
	switch {
	case st.Now < s.guardUntil: // the press was meant for the snake
	case !st.Scanning() || len(stops) == 0:
		st.give(input.Confirm)
	case s.screen != st.Top() || s.stale: // the stops are those of an old picture
	case framed == nil || s.landmark != st.landmark():
		st.startScan()
	case st.Steering() == settings.TwoSwitches && !second:
		st.stepScan()
	case framed.within != nil:
		s.path = append(s.path, 0)
		st.Sound(sounds.Select)
		st.dwell(stops, st.scanPace()*3/2)
	default:
		stay := st.scanPace() * 3 / 2 // so that a choice can be pressed again and again
		if framed.item != nil && framed.item.Adjust != nil {
			stay = max(stay, dialStay)
		}
		st.dwell(stops, stay)
		s.stale = true
		if framed.inGrid {
			s.path = s.path[:1]
		}
		framed.choose()
	}
}

// hover points at a stop as the mouse would, so that the screen shows what it has to say of it.
func (st *Stage) hover(s *stop) {
	if s.item != nil {
		st.Needs.Menu.SetFocus(s.item)
	}
	if s.item != nil || s.inGrid {
		st.Top().Handle(input.Event{Kind: input.Moved, Device: input.Device{Kind: input.Switch}, At: s.Centre()})
	}
}

// drawScan draws the frame, and the way back from a screen that shows none.
func (st *Stage) drawScan() {
	if !st.Scanning() {
		return
	}
	if st.lacksWayBack() {
		st.Box(wayBack(), st.Art.Raised, st.Art.Edge)
		st.Text(wayBack().Centre().X, wayBack().Centre().Y-gfx.Small/2, gfx.Ink(gfx.Small, st.Art.Text).Centred().Within(wayBack().W-8), st.T("Back"))
	}
	if st.scan.screen != st.Top() || st.scan.landmark != st.landmark() {
		st.WakeAt(max(st.Now, st.scan.guardUntil)) // for the scan to start
		return
	}
	if framed := st.Framed(); framed.W > 0 {
		st.Outline(framed.Inset(-7), 7, gfx.Black)
		st.Outline(framed.Inset(-5), 4, st.Art.Good)
	}
}

// Framed is the area that the scan has come to. It is empty while the scan rests.
func (st *Stage) Framed() gfx.Rect {
	if framed, _ := follow(st.stops(), st.scan.path); framed != nil && st.Scanning() {
		return framed.Rect
	}
	return gfx.Rect{}
}
