package play

import (
	"snakepit/internal/match"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// Console is the screen of a Classic game: a board with its controls beside it.
type Console struct {
	// Setup reads the controls. Name is the player's, or "" to ask for it.
	Setup func() match.Setup
	Name  func() string
	// Synced, if set, is called when a game ends, which may have changed the name.
	Synced func()
	// The buttons that every console has, for its menu.
	StartButton, PauseButton *ui.Item
	Menu                     *ui.Menu

	host    Host
	st      *ui.Stage
	game    ClassicGame
	session *Session
	// The match that Start will play, and its picture, until a game starts.
	next *match.Match
	idle Board
	busy bool
}

// ClassicGame is a game that has a console.
type ClassicGame interface {
	Board(*match.Match) Board
	Session(*match.Match) *Session
}

// NewConsole makes a console. Fill in its fields, then call Begin or Reset.
func NewConsole(host Host, game ClassicGame) *Console {
	c := &Console{host: host, st: host.Stage, game: game, Name: func() string { return "" }}
	c.StartButton = &ui.Item{Label: "Start", Do: c.Start, Disabled: c.Playing}
	c.PauseButton = &ui.Item{Label: "Pause", Do: func() { c.session.togglePause() }, Disabled: func() bool { return !c.Playing() }}
	host.Records.Load()
	return c
}

// Playing reports whether a game is under way, even if paused.
func (c *Console) Playing() bool { return c.session != nil && !c.session.Over() }

// Start begins a game with the controls as they are: on the board that is showing, if one is.
func (c *Console) Start() {
	c.Menu.Commit()
	m := c.next
	if m == nil {
		m = c.host.NewMatch(c.Setup())
	}
	if m != nil {
		c.Begin(m)
	}
}

// Begin plays a new match.
func (c *Console) Begin(m *match.Match) {
	c.Close()
	c.Menu.SetFocus(c.StartButton)
	c.session, c.next = c.game.Session(m), nil
	c.session.console, c.session.Restart, c.session.Quit = c, c.Start, c.Reset
}

// Reset ends any game, and shows a board ready to start.
func (c *Console) Reset() {
	c.Close()
	c.Menu.SetFocus(c.StartButton)
	c.Refresh()
}

// Refresh shows the effect of a changed control, unless a game has the board.
func (c *Console) Refresh() {
	if c.session != nil {
		if !c.settled() {
			return
		}
		c.Close()
	}
	if m := c.host.NewMatch(c.Setup()); m != nil {
		c.next, c.idle = m, c.game.Board(m)
	}
}

func (c *Console) settled() bool {
	return c.session == nil || (c.session.result != nil && c.session.result.settled())
}

// Handle gives an event to the game while it needs the player, and otherwise to the controls.
func (c *Console) Handle(e input.Event) {
	c.Menu.Resting = !c.settled()
	switch {
	case c.settled():
		if c.Menu.Handle(e) {
			return
		}
		if e.Is(input.Pause) && e.Device.Kind == input.Pad {
			c.Start()
		} else if e.Is(input.Back) {
			c.Menu.Commit()
			c.st.GoBack()
		}
	case e.Kind != input.Click || c.Menu.ItemAt(e.At) == nil:
		c.session.Handle(e)
	case c.session.result == nil:
		c.Menu.Handle(e)
	case !c.session.result.Guarded():
		c.session.result.Close()
		c.Menu.Handle(e)
	}
}

// Update runs the game.
func (c *Console) Update() {
	if c.session != nil {
		c.session.Update()
	}
	if c.busy && c.settled() && !c.Menu.Typing() {
		c.Menu.SetFocus(c.StartButton)
		if c.Synced != nil {
			c.Synced()
		}
	}
	c.busy = !c.settled()
	c.Menu.Resting, c.PauseButton.Label = c.busy, "Pause"
	if c.session != nil && c.session.pause != nil {
		c.PauseButton.Label = "Resume"
	}
}

// Draw draws the board and the controls.
func (c *Console) Draw() {
	if c.session == nil {
		c.idle.Draw(0)
	} else {
		c.session.Draw()
	}
	c.Menu.Draw()
	if c.settled() {
		c.st.Prompts(ui.Says(input.Confirm, "Select"), ui.Says(input.Back, "Menu"))
	} else if c.Playing() {
		c.st.Prompts(ui.Says(input.Pause, c.PauseButton.Label))
	}
}

// Close ends any game.
func (c *Console) Close() {
	if c.session != nil {
		c.session.Close()
		c.session = nil
	}
}

// Current is the match on the board, or nil before the first.
func (c *Console) Current() *match.Match {
	if c.session == nil {
		return nil
	}
	return c.session.Match
}
