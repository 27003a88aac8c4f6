package play

import (
	"snakepit/internal/match"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Session is the screen of a live match, with its pause menu and its result.
type Session struct {
	*Live
	st     *ui.Stage
	game   *Game
	pause  *ui.Menu // nil in play, and while a board holds the clock for its own ends
	result *Result
	// console is the panel that stands beside a Classic board, or nil.
	console *Console
}

// newSession makes the screen for a new match of a game whose boards are Steered.
func newSession(st *ui.Stage, game *Game, m *match.Match) *Session {
	st.Scores() // so that they are there by the end
	return &Session{Live: newLive(st, m, game.Board(m).(Steered)), st: st, game: game}
}

// Handle steers, or works whatever is over the board.
func (s *Session) Handle(e input.Event) {
	s.notice()
	actor, acts := s.Board.(Actor)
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
	case acts && actor.Act(e):
	case s.asksPause(e):
		s.togglePause()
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

// togglePause pauses or resumes.
func (s *Session) togglePause() {
	if s.pause != nil {
		s.pause = nil
		s.Resume()
		return
	}
	s.Pause()
	s.st.Sound(sounds.Back)
	s.pause = NewPauseMenu(s.st, s.Board.Area(),
		ui.Button("Resume", s.togglePause), ui.Button("Restart", s.restart), ui.Button("Quit game", s.quit))
}

func (s *Session) restart() {
	if s.console != nil {
		s.console.Start()
		return
	}
	s.st.Pop()
	s.game.Start(s.st, s.Match.Setup)
}

func (s *Session) quit() {
	if s.console != nil {
		s.console.Reset()
		return
	}
	s.st.Pop()
}

// Update runs the clock.
func (s *Session) Update() {
	s.Live.Update()
	s.notice()
}

// notice puts up the result once the match is over.
func (s *Session) notice() {
	switch {
	case !s.Over() || s.result != nil:
	case s.console != nil:
		s.result = NewResult(s.st, s.Match, s.Board, s.console.Name())
	default:
		s.result = NewResult(s.st, s.Match, s.Board, "", ui.Button("Play again", s.restart), ui.Button("Menu", s.quit))
	}
}

// Draw draws the board and whatever is over it.
func (s *Session) Draw() {
	s.Live.Draw()
	switch {
	case s.result != nil:
		s.result.Draw()
	case s.pause != nil:
		DrawPauseMenu(s.st, s.Board.Area(), s.pause, s.pauseTitle())
	case s.console == nil:
		s.st.PromptsAt(gfx.Width-10, 5, ui.Says(input.Pause, "Pause"))
	}
}

// Close keeps what the match earned, however it is left.
func (s *Session) Close() {
	s.Live.Close()
	s.notice()
	if s.result != nil {
		s.result.Save()
	} else {
		s.st.Record(s.Match)
	}
}

// NewPauseMenu lays out buttons over a board.
func NewPauseMenu(st *ui.Stage, over gfx.Rect, items ...*ui.Item) *ui.Menu {
	first := over.Centred(260, 46*len(items)-70)
	return ui.NewMenu(st, gfx.Normal, ui.Column(gfx.R(first.X, first.Y, first.W, 38), 8, items...)...)
}

// DrawPauseMenu draws such a menu, under a title.
func DrawPauseMenu(st *ui.Stage, over gfx.Rect, menu *ui.Menu, title string) {
	st.Needs.Tune = sounds.Silence
	st.Dim(over)
	first, last := menu.Items[0], menu.Items[len(menu.Items)-1]
	panel := gfx.R(first.X-40, first.Y-76, first.W+80, last.Bottom()-first.Y+104)
	st.Panel(panel)
	if gfx.Length(title) <= 10 {
		st.Text(panel.Centre().X, panel.Y+24, st.Heading(32).Centred(), title)
	} else {
		st.Paragraph(gfx.R(panel.X+8, panel.Y+16, panel.W-16, 0), gfx.Ink(gfx.Normal, st.Art.Accent).Centred(), title)
	}
	menu.Draw()
}

// Current is the match being played.
func (s *Session) Current() *match.Match { return s.Match }
