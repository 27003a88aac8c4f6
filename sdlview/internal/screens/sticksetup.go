package screens

import (
	"slices"
	"strings"
	"time"

	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	setupPatience = 20 * time.Second
	neededSteps   = 6 // the first steps cannot be skipped, since the menus need them
)

type setupStep struct{ control, prompt string }

func setupSteps() []setupStep {
	return []setupStep{
		{"dpup", words.Mark("Press UP")}, {"dpdown", words.Mark("Press DOWN")},
		{"dpleft", words.Mark("Press LEFT")}, {"dpright", words.Mark("Press RIGHT")},
		{"a", words.Mark("Press CONFIRM")}, {"b", words.Mark("Press BACK")},
		{"start", words.Mark("Press START")}, {"back", words.Mark("Press SELECT")},
		{"x", words.Mark("Press REVERSE")}, {"y", words.Mark("Press HINT")},
		{"rightshoulder", words.Mark("Press AUTOPILOT")}, {"leftshoulder", words.Mark("Press UNDO")},
	}
}

// stickSetup learns a joystick that SDL has no mapping for, as most arcade encoders are.
type stickSetup struct {
	st      *ui.Stage
	device  input.Device
	learned []string // what was pressed for each step, or "" if it was skipped
	until   time.Duration
	closed  func()
}

// meetStick begins the set-up when an unknown joystick is used.
func (a *arcade) meetStick(e input.Event) {
	st := a.st
	// An axis (SDL names them a0, a1 and so on) does not begin it: some devices that are not joysticks send those all the time.
	if a.settingUpStick || st.Needs.Steering || strings.Contains(e.Text, "a") {
		return
	}
	a.settingUpStick = true
	st.Push(&stickSetup{st: st, device: e.Device, until: st.Now + setupPatience, closed: func() { a.settingUpStick = false }})
}

func (s *stickSetup) Handle(e input.Event) {
	if e.Is(input.Back) || (e.Kind == input.PadLost && e.Device == s.device) {
		s.st.GoBack()
		return
	}
	if e.Kind != input.Unmapped || e.Device != s.device {
		return
	}
	s.until = s.st.Now + setupPatience
	switch used := slices.Index(s.learned, e.Text); {
	case used < 0:
		s.learned = append(s.learned, e.Text)
	case len(s.learned) >= neededSteps && setupSteps()[used].control == "a": // Confirm skips a step
		s.learned = append(s.learned, "")
	default:
		s.st.Sound(sounds.Refuse)
		return
	}
	s.st.Sound(sounds.Select)
	if len(s.learned) == len(setupSteps()) {
		s.finish()
	}
}

func (s *stickSetup) finish() {
	var controls []string
	for i, pressed := range s.learned {
		if pressed != "" {
			controls = append(controls, setupSteps()[i].control+":"+pressed)
		}
	}
	mapping := s.st.Input.Mapping(s.device, controls)
	s.st.Change(func(to *settings.Settings) { to.Sticks = append(slices.Clone(to.Sticks), mapping) })
	s.st.Input.AddMappings([]string{mapping})
	s.st.Notify(s.st.T("Your stick is ready, and will be remembered."))
	s.st.Pop()
}

func (s *stickSetup) Update() {
	if !s.st.ScheduleWake(s.until) {
		s.st.Pop()
	}
}

func (s *stickSetup) Close() { s.closed() }

func (s *stickSetup) Draw() {
	st, steps, middle := s.st, setupSteps(), gfx.Width/2
	st.Page(st.T("A new stick"))
	st.Panel(gfx.R(100, 120, 760, 320))
	st.Text(middle, 160, gfx.Ink(gfx.Normal, st.Art.Dim).Centred(), st.F("Step %d of %d", len(s.learned)+1, len(steps)))
	st.Text(middle, 225, st.Heading(gfx.Huge).Centred().Fitting(740), st.T(steps[len(s.learned)].prompt))
	advice := st.T("Move the stick that way, then let it go.")
	if len(s.learned) >= neededSteps {
		advice = st.T("No button for it? Press CONFIRM to skip.")
	} else if len(s.learned) >= 4 {
		advice = st.T("Choose any button for this.")
	}
	st.Hint(gfx.R(120, 310, 720, 60), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), advice)
	for i := range steps {
		color := st.Art.Raised
		if i < len(s.learned) {
			color = st.Art.Good
		}
		st.Fill(gfx.R(185+50*i, 380, 40, 14), color)
	}
	st.Prompts(ui.Says(input.Back, st.T("Cancel")))
}
