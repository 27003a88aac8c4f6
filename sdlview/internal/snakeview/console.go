package snakeview

import (
	"slices"
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/rules/snake"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Parts makes the board of a live game of Classic.
func (g Game) Parts(s *session.Session) play.Parts {
	board := newClassicBoard(g.Host, s.Match)
	board.ClassicGhost = play.NewClassicGhost(s)
	return play.Parts{Board: board}
}

// Panel makes Classic's controls, bound to the settings.
func (g Game) Panel(c *play.Console, seated match.Setup) play.Panel {
	st := g.Stage
	apples := &ui.Field{Text: strconv.Itoa(st.Settings.Apples), Limit: 12, Alphabet: ui.Digits}
	apples.Changed = func() {
		count, problem := settings.AppleCount(apples.Text)
		if problem != nil {
			st.Notify(problem.Error())
		}
		apples.Text = strconv.Itoa(count)
		st.Change(func(s *settings.Settings) { s.Apples = count })
		c.Refresh()
	}
	name := ui.NameField(st.Settings.Name, func(name string) { st.Change(func(s *settings.Settings) { s.Name = name }) })

	controls := ui.Column(gfx.R(play.SidebarLeft, 103, play.SidebarWidth, 29), 1,
		st.Dial("Snake speed:", &st.Settings.Speed, 1, snake.MaxSpeed, 1),
		st.Dial("Snake growth:", &st.Settings.Growth, 2, snake.MaxGrowth, 2),
		&ui.Item{Label: "Number of apples:", Field: apples},
		st.Dial("Rivals:", &st.Settings.Rivals, 0, snake.MaxRivals, 1),
		st.Switch("Wide snake:", &st.Settings.Wide),
		&ui.Item{Label: "Name:", Field: name, ValueWidth: 17 * gfx.Small},
	)
	for _, item := range controls {
		item.Disabled = c.Playing
		if adjust := item.Adjust; adjust != nil {
			item.Adjust = func(by int) {
				adjust(by)
				c.Refresh()
			}
		}
	}
	buttons := ui.Row(gfx.R(play.SidebarLeft, 290, play.SidebarWidth, 36), 10, c.StartButton, c.PauseButton)
	menu := ui.NewMenu(st, gfx.Small, slices.Concat(controls, buttons)...)
	menu.ValueWidth = 11 * gfx.Small
	return play.Panel{Menu: menu, Name: name, Setup: func() match.Setup { return st.Settings.ClassicSnake(nil).SeatedAs(seated) }}
}
