package play

import (
	"snakepit/internal/match"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// Console is the screen of a Classic game: a board with its controls beside it.
type Console struct {
	// Setup reads the controls. Name is the player's, or "" to ask for it.
	Setup       func() match.Setup
	Name        func() string
	StepOnPress bool
	// Synced, if set, is called when a game ends, which may have changed the name.
	Synced func()
	// The buttons that every console has, for its menu.
	StartButton, PauseButton *ui.Item
	Menu                     *ui.Menu

	st      *ui.Stage
	game    *Game
	session *Session
	idle    Board // shown until a game starts
	busy    bool
}

// NewConsole makes a console. Fill in its fields, then call Begin or Reset.
func NewConsole(st *ui.Stage, game *Game) *Console {
	c := &Console{st: st, game: game, Name: func() string { return "" }}
	c.StartButton = &ui.Item{Label: "Start", Do: c.Start, Disabled: c.Playing}
	c.PauseButton = &ui.Item{Label: "Pause", Do: func() { c.session.togglePause() }, Disabled: func() bool { return !c.Playing() }}
	return c
}

// Playing reports whether a game is under way, even if paused.
func (c *Console) Playing() bool { return c.session != nil && !c.session.Over() }

// Start begins a game with the controls as they are.
func (c *Console) Start() {
	c.Menu.Commit()
	if m := c.newMatch(); m != nil {
		c.Begin(m)
	}
}

func (c *Console) newMatch() *match.Match {
	m, err := match.New(c.st.Seeded(c.Setup()))
	c.st.Report("cannot start the game", err)
	return m
}

// Begin plays a new match.
func (c *Console) Begin(m *match.Match) {
	c.Close()
	c.Menu.SetFocus(c.StartButton)
	c.session = newSession(c.st, c.game, m)
	c.session.console, c.session.StepOnPress = c, c.StepOnPress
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
	if m := c.newMatch(); m != nil {
		c.idle = c.game.Board(m)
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
		c.session.result.Save()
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
}

// Draw draws the board and the controls.
func (c *Console) Draw() {
	c.PauseButton.Label = "Pause"
	if c.session == nil {
		c.idle.Draw(0)
	} else {
		c.session.Draw()
		if c.session.pause != nil {
			c.PauseButton.Label = "Resume"
		}
	}
	c.Menu.Resting = !c.settled()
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
