package play

import (
	"slices"

	"snakepit/internal/match"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Session is the screen of a live match on a clock, with its pause menu and its result.
type Session struct {
	*Live
	// Act, if set, sees each event of play first, and reports whether it took it.
	Act func(input.Event) bool
	// Seating is the devices of the people, by seat, if they have chosen seats.
	Seating []input.Device
	// Reseated, if set, is told of a pad that comes back to a seat, or takes one over.
	Reseated func(seat int, pad input.Device)
	// Restart and Quit are what those buttons do.
	Restart, Quit func()
	// Next is what the result offers first.
	Next *ui.Item
	// Held keeps the result back, for a screen that has something to show before it.
	Held bool

	host    Host
	pause   *ui.Menu // nil in play, and while Act holds the clock for its own ends
	result  *Result
	console *Console // the panel that stands beside a Classic board, or nil
	alive   []bool
}

// NewSession makes the screen for a match.
func NewSession(host Host, game Game, m *match.Match, board Board) *Session {
	host.Records.Load() // so that they are there by the end
	asBegun := m.Setup  // since help makes a match practice as it goes
	s := &Session{Live: NewLive(host, m, board), host: host, Quit: host.Stage.Pop, alive: slices.Repeat([]bool{true}, len(m.Setup.Players))}
	s.Restart = func() {
		s.st.Pop()
		host.Start(game, asBegun)
	}
	s.Next = ui.Button("Play again", func() { s.Restart() })
	m.Listen(s.rumbleTheDead)
	return s
}

// Handle steers, or works whatever is over the board.
func (s *Session) Handle(e input.Event) {
	s.showResult()
	switch {
	case e.Kind == input.PadFound:
		s.welcome(e.Device)
	case s.result != nil:
		if !s.result.Handle(e) && e.Is(input.Back) {
			s.st.GoBack()
		}
	case s.pause != nil:
		if !s.pause.Handle(e) && (e.Is(input.Pause) || e.Is(input.Back)) {
			s.togglePause()
		}
	case s.Act != nil && s.Act(e):
	case s.asksPause(e):
		s.togglePause()
	case e.Is(input.Confirm) || e.Is(input.Dash):
		s.Go(s.st.Now)
	case e.Kind == input.Press && !e.Repeat:
		d, steers := e.Dir()
		if seat, seated := s.seatOf(e.Device); steers && seated {
			s.Steer(seat, d)
		}
	}
}

func (s *Session) asksPause(e input.Event) bool {
	if e.Kind == input.PadLost {
		_, seated := s.seatOf(e.Device)
		return seated
	}
	// B is under a thumb all through a game, so only the keyboard's Back pauses.
	return e.Is(input.Pause) || (e.Is(input.Back) && e.Device.Kind != input.Pad) || e.Kind == input.Interrupted
}

func (s *Session) togglePause() {
	if s.pause != nil {
		s.pause = nil
		s.Resume(s.st.Now)
		return
	}
	s.Pause(s.st.Now)
	s.st.Sound(sounds.Back)
	s.pause = NewPauseMenu(s.st, s.Board.Layout().Area,
		ui.Button("Resume", s.togglePause), ui.Button("Restart", func() {
			s.pause = nil
			s.Restart()
		}), ui.Button("Quit game", s.Quit))
}

// Update runs the clock.
func (s *Session) Update() {
	s.readDashes()
	s.Live.Update()
	if s.showResult(); s.result != nil {
		s.result.Update()
	}
}

// showResult puts up the result once the match is over.
func (s *Session) showResult() {
	switch {
	case !s.Over() || s.result != nil || s.Held:
	case s.console != nil:
		s.result = NewResult(s.host, s.Match, s.Board, s.console.Name())
	default:
		s.result = NewResult(s.host, s.Match, s.Board, "", s.Next, ui.Button("Menu", s.Quit))
	}
}

// Draw draws the board and whatever is over it.
func (s *Session) Draw() {
	s.Live.Draw()
	if aside := s.Board.Layout().Aside; aside.W > 0 && s.Match.Setup.IsContest() { // where the controls would be
		s.st.Text(aside.Centre().X, aside.Y+60, gfx.Ink(gfx.Large, s.st.Art.Good).Centred(), "Contest")
		s.st.Text(aside.Centre().X, aside.Y+100, gfx.Ink(gfx.Normal, s.st.Art.Text).Centred().Within(aside.W), s.Match.Setup.Contest.Name)
	}
	switch {
	case s.result != nil:
		s.result.Draw()
	case s.pause != nil:
		DrawPauseMenu(s.st, s.Board.Layout().Area, s.pause, s.pauseTitle())
	case s.console == nil && !s.Held:
		s.st.PromptsAt(gfx.Width-10, 5, ui.Says(input.Pause, "Pause"))
	}
}

// Close keeps what the match earned, however it is left.
func (s *Session) Close() {
	s.Live.Close()
	if s.result != nil {
		s.result.Close()
	} else {
		s.host.Keep(s.Match)
	}
}

// InMenu reports whether the pause menu or the result is up.
func (s *Session) InMenu() bool { return s.pause != nil || s.result != nil }

// Current is the match being played.
func (s *Session) Current() *match.Match { return s.Match }
