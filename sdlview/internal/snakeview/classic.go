package snakeview

import (
	"slices"
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/rules/snake"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// The board is 30 cells square, with a wall round it and a black border round that.
const boardSide = 34 * art.Tile

// classicBoard is the picture of Classic.
type classicBoard struct {
	game *snake.Game
	st   *ui.Stage
	play.Sidebar
	play.ClassicGhost
	grid    art.Grid
	look    play.ClassicLook
	effects play.Effects
}

func newClassicBoard(host play.Host, m *match.Match) *classicBoard {
	b := &classicBoard{game: m.Game.(*snake.Game), st: host.Stage, Sidebar: play.NewSidebar(host, m)}
	field := classicArea().Inset(2 * art.Tile)
	b.grid = art.Grid{X: field.X, Y: field.Y, Size: art.Tile}
	const walled = boardSide/art.Tile - 2
	b.look = play.NewClassicLook(b.st, art.Walled(walled, walled), art.Grid{X: field.X - art.Tile, Y: field.Y - art.Tile, Size: art.Tile})
	b.effects = play.Effects{Within: field, Flat: true}
	return b
}

func classicArea() gfx.Rect { return gfx.R(15, 15, boardSide, boardSide) }

func (*classicBoard) Layout() play.Layout { return play.Beside(classicArea()) }

func (b *classicBoard) Applied(match.Command) {
	eaten := 0
	var first snake.Event
	for _, event := range b.game.Events() {
		switch event.Kind {
		case snake.Died:
			b.st.Sound(sounds.Crash)
		case snake.Ate:
			eaten++
			if eaten == 1 {
				first = event
			}
		}
	}
	// A wide head eats several at once, and their numbers would overlap.
	if eaten > 0 {
		b.st.Sound(sounds.Eat)
		b.effects.Pop(b.st, b.grid.Rect(first.Cell).Centre(), eaten*first.Points, "")
	}
}

func (b *classicBoard) Banner() (play.Banner, bool) {
	return play.ClassicBanner(b.st, b.game.Standing(), b.st.T("You win!"), b.st.T("You lose"))
}

func (b *classicBoard) Draw(float64) {
	st, colors, player := b.st, b.st.Art, b.game.Players()[0]
	st.Needs.Tune = sounds.Classic
	st.Fill(gfx.Whole(), colors.Panel)
	st.Outline(classicArea(), art.Tile, gfx.Black)
	b.look.DrawRoom()

	if b.game.Options().Wide {
		b.drawFlanks(player.Body())
	}
	if ghost, racing := b.GhostGame().(*snake.Game); racing {
		play.DrawGhost(st, b.grid, ghost.Players()[0].Body())
	}
	for i := range b.game.Apples().Len() {
		b.look.DrawApple(b.grid.Rect(b.game.Apples().At(i)))
	}
	for _, rival := range b.game.Rivals() {
		b.look.DrawSnake(b.grid, rival.Body(), true)
	}
	b.look.DrawSnake(b.grid, player.Body(), false)
	b.effects.Draw(st)

	b.DrawSidebar()
	const right = play.SidebarLeft + play.SidebarWidth
	b.look.DrawApple(gfx.R(right-85, 68, art.Tile, art.Tile))
	st.Number(right-62, 69, gfx.Ink(gfx.Normal, colors.Text), b.game.Apples().Len())
}

// drawFlanks draws a wide snake's harmless width, darker than its spine.
func (b *classicBoard) drawFlanks(body *rules.Body) {
	for i := range body.Len() {
		first, last := b.game.Footprint(0, body.At(i).Cell)
		corner := b.grid.Rect(first)
		square := gfx.R(corner.X, corner.Y, (last.Col-first.Col+1)*art.Tile, (last.Row-first.Row+1)*art.Tile)
		b.st.Fill(square, b.look.SnakeColor().Mix(gfx.Black, 50))
	}
}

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
			st.Notify(st.Explain(problem))
		}
		apples.Text = strconv.Itoa(count)
		st.Change(func(s *settings.Settings) { s.Apples = count })
		c.Refresh()
	}
	name := ui.NameField(st.Settings.Name, func(name string) { st.Change(func(s *settings.Settings) { s.Name = name }) })

	controls := ui.Column(gfx.R(play.SidebarLeft, 103, play.SidebarWidth, 29), 1,
		st.Dial(st.T("Snake speed:"), &st.Settings.Speed, 1, snake.MaxSpeed, 1),
		st.Dial(st.T("Snake growth:"), &st.Settings.Growth, 2, snake.MaxGrowth, 2),
		&ui.Item{Label: st.T("Number of apples:"), Field: apples},
		st.Dial(st.T("Rivals:"), &st.Settings.Rivals, 0, snake.MaxRivals, 1),
		st.Switch(st.T("Wide snake:"), &st.Settings.Wide),
		&ui.Item{Label: st.T("Name:"), Field: name, ValueWidth: 17 * gfx.Small},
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
