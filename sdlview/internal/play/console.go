package play

import (
	"snakepit/internal/match"
	"snakepit/internal/session"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// Console is the screen of a Classic game: a board with its controls beside it.
type Console struct {
	// The buttons that every console has, for its menu.
	StartButton, PauseButton *ui.Item

	host  Host
	st    *ui.Stage
	game  ClassicGame
	panel Panel
	view  *View
	// The match that Start will play, and its picture, until a game starts.
	next *match.Match
	idle Board
	busy bool // the last Update found the game unsettled
}

// ClassicGame is a game that has a console.
type ClassicGame interface {
	Board(*match.Match) Board
	// Parts makes the board and the controls of a live game of Classic.
	Parts(*session.Session) Parts
	// Panel makes the controls beside a console's board.
	Panel(c *Console, seated match.Setup) Panel
}

// Panel is the controls beside a board.
type Panel struct {
	*ui.Menu
	// Setup reads the controls.
	Setup func() match.Setup
	// Name is the field for the player's name, if there is one.
	Name *ui.Field
}

// NewConsole makes a console that plays a session, or with nil, shows a board ready to start.
func NewConsole(host Host, game ClassicGame, s *session.Session) *Console {
	c := &Console{host: host, st: host.Stage, game: game}
	c.StartButton = &ui.Item{Label: c.st.T("Start"), Do: c.start, Disabled: c.Playing}
	c.PauseButton = &ui.Item{Label: c.st.T("Pause"), Do: func() { c.view.togglePause() }, Disabled: func() bool { return !c.Playing() }}
	if s == nil {
		c.panel = game.Panel(c, match.Solo(nil, match.Human))
		c.Reset()
	} else {
		c.panel = game.Panel(c, s.Match.Setup)
		c.begin(s)
	}
	return c
}

// Playing reports whether a game is under way, even if paused.
func (c *Console) Playing() bool { return c.view != nil && !c.view.live.Over() }

func (c *Console) deal() *match.Match {
	m, err := c.host.Deal(c.panel.Setup())
	c.st.Report(words.Mark("cannot start the game"), err)
	return m
}

// start begins a game with the controls as they are: on the board that is showing, if one is.
func (c *Console) start() {
	c.panel.Commit()
	m := c.next
	if m == nil {
		m = c.deal()
	}
	if m != nil {
		c.Close()
		c.begin(c.host.Play(m))
	}
}

func (c *Console) begin(s *session.Session) {
	parts := c.game.Parts(s)
	parts.Beside = true
	parts.Named = c.panel.Name != nil && c.st.Settings.Name != "" && !c.st.Settings.Kiosk
	c.panel.SetFocus(c.StartButton)
	c.view, c.next = NewView(c.st, s, parts), nil
}

// Reset ends any game, and shows a board ready to start.
func (c *Console) Reset() {
	c.Close()
	c.panel.SetFocus(c.StartButton)
	c.Refresh()
}

// Refresh shows the effect of a changed control, unless a game has the board.
func (c *Console) Refresh() {
	if !c.settled() {
		return
	}
	c.Close()
	if m := c.deal(); m != nil {
		c.next, c.idle = m, c.game.Board(m)
	}
}

// settled reports whether the controls have the input: there is no game, or its result is done with.
func (c *Console) settled() bool {
	return c.view == nil || (c.view.result != nil && c.view.result.settled())
}

// Handle gives an event to the game while it needs the player, and otherwise to the controls.
func (c *Console) Handle(e input.Event) {
	c.panel.Resting = !c.settled()
	switch {
	case c.settled():
		c.handlePanel(e)
	case e.Kind != input.Click || c.panel.ItemAt(e.At) == nil:
		c.follow(c.view.Handle(e))
	case c.view.result == nil: // a click on a control, in play
		c.panel.Handle(e)
	case !c.view.result.Guarded(): // or while the name is being asked for
		c.view.result.Close()
		c.panel.Handle(e)
	}
}

func (c *Console) handlePanel(e input.Event) {
	switch {
	case c.panel.Handle(e):
	case e.Is(input.Pause) && e.Device.Kind == input.Pad:
		c.start()
	case e.Is(input.Back):
		c.panel.Commit()
		c.st.GoBack()
	}
}

func (c *Console) follow(choice Choice) {
	switch choice {
	case Retry:
		c.start()
	case Leave:
		c.Reset()
	}
}

// Update runs the game.
func (c *Console) Update() {
	if c.view != nil {
		c.view.Update()
	}
	if c.busy && c.settled() && !c.panel.Typing() {
		c.panel.SetFocus(c.StartButton)
		if c.panel.Name != nil { // the result may have asked for a new name
			c.panel.Name.Text = c.st.Settings.Name
		}
	}
	c.busy = !c.settled()
	c.panel.Resting = c.busy
	c.PauseButton.Label = c.st.T("Pause")
	if c.view != nil && c.view.pause != nil {
		c.PauseButton.Label = c.st.T("Resume")
	}
}

// Draw draws the board and the controls.
func (c *Console) Draw() {
	if c.view == nil {
		c.idle.Draw(0)
	} else {
		c.view.Draw()
	}
	c.panel.Draw()
	if c.settled() {
		c.prompt(ui.Says(input.Confirm, c.st.T("Select")), ui.Says(input.Back, c.st.T("Menu")))
	} else if c.Playing() {
		c.prompt(ui.Says(input.Pause, c.PauseButton.Label))
	}
}

func (c *Console) prompt(prompts ...ui.Prompt) {
	c.st.PromptsWithin(gfx.Width-15, 510, SidebarWidth-5, prompts...)
}

// Close ends any game.
func (c *Console) Close() {
	if c.view != nil {
		c.view.Close()
		c.view = nil
	}
}

// Current is the match on the board, or nil before the first.
func (c *Console) Current() *match.Match {
	if c.view == nil {
		return nil
	}
	return c.view.Current()
}
