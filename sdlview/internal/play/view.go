package play

import (
	"cmp"
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/session"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Choice is what a player wants to do next.
type Choice uint8

// The choices.
const (
	Stay  Choice = iota
	Again        // after the result
	Retry        // in the middle
	Leave
)

// Controls are the keys that only one game has. They see each event of play first, and report whether they took it.
type Controls interface {
	Handle(input.Event) bool
}

// Ending is what a match ends on. Handle reports whether it took the event.
type Ending interface {
	Handle(input.Event) bool
	Update()
	Draw()
	Close()
}

// Parts are what a View is made of. Only the board is needed.
type Parts struct {
	Board    Board
	Controls Controls
	// Seating is each seat's device, if people have chosen seats. When a pad replaces a lost one, the view changes this slice.
	Seating []input.Device
	// AgainLabel, if set, replaces "Play again" on the result's first button. It is already translated.
	AgainLabel string
	// Ending, if set, takes the place of the usual result of a match that was played out. It is given the buttons.
	Ending func(next ...*ui.Item) Ending
	// Beside is for a screen that has buttons of its own beside the board.
	Beside bool
	// Named is for a screen that has asked for the player's name already.
	Named bool
}

// View shows a session on a clock, with its pause menu and its result. It steers, and tells its screen what the player chose.
type View struct {
	Parts
	Session *session.Session

	st       *ui.Stage
	live     *Live
	pause    *ui.Menu // nil in play, and while the Controls have paused the game to show something
	ending   Ending
	result   *Result // the same, if it is the usual one
	choice   Choice
	alive    []bool // by seat, as of the last command
	toldLate bool
}

// NewView makes the view of a session.
func NewView(st *ui.Stage, s *session.Session, parts Parts) *View {
	v := &View{Parts: parts, Session: s, st: st, live: NewLive(st, s.Runner, parts.Board)}
	v.alive = slices.Repeat([]bool{true}, len(s.Match.Setup.Players))
	s.Match.Listen(v.rumbleTheDead)
	return v
}

// Handle steers, or works whatever is over the board.
func (v *View) Handle(e input.Event) Choice {
	v.showResult()
	v.choice = Stay
	switch {
	case e.Kind == input.PadFound:
		v.welcome(e.Device)
	case e.Is(ShareAction) && v.offersShare():
		v.share()
	case v.ending != nil:
		if !v.ending.Handle(e) && e.Is(input.Back) {
			v.st.Sound(sounds.Back)
			return Leave
		}
	case v.pause != nil:
		if !v.pause.Handle(e) && (e.Is(input.Pause) || e.Is(input.Back)) {
			v.togglePause()
		}
	case v.Controls != nil && v.Controls.Handle(e):
	case v.asksPause(e):
		v.togglePause()
	case e.Is(input.Confirm) || e.Is(input.Dash):
		v.live.Go(v.st.Now)
	case e.Kind == input.Press && !e.Repeat:
		d, steers := e.Dir()
		seat, seated := v.seatOf(e.Device)
		if steers && seated {
			v.live.Steer(seat, d)
		}
	}
	return v.choice
}

func (v *View) button(label string, choice Choice) *ui.Item {
	return ui.Button(label, func() { v.pause, v.choice = nil, choice })
}

func (v *View) asksPause(e input.Event) bool {
	if e.Kind == input.PadLost {
		_, seated := v.seatOf(e.Device)
		return seated
	}
	// B is under a thumb all through a game, so only the keyboard's Back pauses.
	return e.Is(input.Pause) || (e.Is(input.Back) && e.Device.Kind != input.Pad) || e.Kind == input.Interrupted
}

func (v *View) togglePause() {
	if v.pause != nil {
		v.pause = nil
		v.live.Resume(v.st.Now)
		return
	}
	v.live.Pause(v.st.Now)
	v.st.Sound(sounds.Back)
	v.pause = NewPauseMenu(v.st, v.Board.Layout().Area,
		ui.Button(v.st.T("Resume"), v.togglePause), v.button(v.st.T("Restart"), Retry), v.button(v.st.T("Quit game"), Leave))
}

// Update runs the clock.
func (v *View) Update() {
	v.readDashes()
	v.live.Update()
	if !v.live.Paused() && !v.live.Over() {
		v.st.Needs.InPlay, v.st.Needs.Steering = v.live.State() != runner.Waiting, true
		v.takeHelm()
	}
	v.tellIfLate()
	v.showResult()
	if v.ending != nil {
		v.ending.Update()
	}
	if board, has := v.Board.(withSidebar); has && v.Beside {
		board.coverBest(v.result != nil && v.result.wheel != nil)
	}
}

// tellIfLate says, once, that the run's contest or day has ended.
func (v *View) tellIfLate() {
	if !v.Session.Late || v.toldLate {
		return
	}
	v.toldLate = true
	if setup := v.Session.Match.Setup; setup.IsContest() {
		// Translators: %s is the name of a contest.
		v.st.Notify(v.st.F("%s has ended, so this run is practice.", setup.Contest.Name))
	} else {
		v.st.Notify(v.st.T("That day has ended, so this run is practice."))
	}
}

// showResult puts up the result once the match is over, and its last tally has been seen.
func (v *View) showResult() {
	if !v.live.Over() || v.ending != nil || v.Session.Tally != nil {
		return
	}
	again := cmp.Or(v.AgainLabel, v.st.T("Play again"))
	if v.Session.GoesOnward() {
		again = v.st.T("Continue")
	}
	var next []*ui.Item
	if !v.Beside {
		next = []*ui.Item{v.button(again, Again), v.button(v.st.T("Menu"), Leave)}
	}
	if v.Ending != nil && !v.Session.Match.CutShort() {
		v.ending = v.Ending(next...)
		return
	}
	v.result = NewResult(v.st, v.Session, v.Board, !v.Named, next...)
	v.ending = v.result
}

// Draw draws the board and whatever is over it.
func (v *View) Draw() {
	st, layout, setup := v.st, v.Board.Layout(), &v.Session.Match.Setup
	v.live.Draw()
	aside := layout.Aside
	if aside.W > 0 && setup.IsContest() { // where the controls would be
		st.Text(aside.Centre().X, aside.Y+60, gfx.Ink(gfx.Large, st.Art.Good).Centred().Within(aside.W), st.T("Contest"))
		st.Text(aside.Centre().X, aside.Y+100, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(aside.W), setup.Contest.Name)
	}
	switch {
	case v.ending != nil:
		v.ending.Draw()
		if v.offersShare() {
			st.PromptsWithin(gfx.Width-10, 5, cornerWidth, ui.Says(ShareAction, st.T("Share")))
		}
	case v.pause != nil:
		if v.Session.HidesWhenPaused() {
			st.Fill(layout.Area, st.Art.Back)
		}
		DrawPauseMenu(st, layout.Area, v.pause, v.pauseTitle())
	case !v.Beside && v.Session.Tally == nil:
		v.drawPausePrompt(layout.Counter)
	}
}

// cornerWidth is what a board leaves free at the right of its bar.
const cornerWidth = 136

func (v *View) drawPausePrompt(counter gfx.Rect) {
	st, width := v.st, cornerWidth
	prompt := ui.Says(input.Pause, st.T("Pause"))
	if v.live.State() == runner.Counting && counter.Y < BarHeight {
		width = gfx.Width - 12 - counter.Right()
		if gfx.Length(st.Input.Label(input.Pause)) > 1 {
			prompt.Label = "" // a long key's name leaves the countdown no room
		}
	}
	st.PromptsWithin(gfx.Width-10, 5, width, prompt)
}

// Close passes on a name that was being typed, and closes the session.
func (v *View) Close() {
	if v.ending != nil {
		v.ending.Close()
	}
	v.Session.Close()
}

// InMenu reports whether the pause menu or the result is up.
func (v *View) InMenu() bool { return v.pause != nil || v.ending != nil }

// Layout is the board's layout.
func (v *View) Layout() Layout { return v.Board.Layout() }

// Current is the match being played.
func (v *View) Current() *match.Match { return v.Session.Match }

// Screen is a View with nothing else on the screen.
type Screen struct {
	*View
	host Host
	game Game
}

// NewScreen makes the screen of a game's session.
func NewScreen(host Host, game Game, s *session.Session, parts Parts) *Screen {
	return &Screen{NewView(host.Stage, s, parts), host, game}
}

// Handle plays, and does what the player chooses.
func (s *Screen) Handle(e input.Event) { s.host.Follow(s.View.Handle(e), s.Session, s.game.Screen) }
