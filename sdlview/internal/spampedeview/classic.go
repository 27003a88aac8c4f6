package spampedeview

import (
	"fmt"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const classicCell = 10

// classicBoard is the picture of Classic.
type classicBoard struct {
	pilot
	game *spampede.Game
	play.Sidebar
	play.ClassicGhost
	grid art.Grid
	look play.ClassicLook
}

func newClassicBoard(host play.Host, m *match.Match) *classicBoard {
	game := m.Game.(*spampede.Game)
	b := &classicBoard{game: game, pilot: pilot{st: host.Stage, game: firstGame{game}}, Sidebar: play.NewSidebar(host, m)}
	b.grid = art.Grid{X: classicArea().X, Y: classicArea().Y, Size: classicCell}
	b.look = play.NewClassicLook(b.st, game.Level(), b.grid)
	return b
}

func classicArea() gfx.Rect { return gfx.R(20, 100, 50*classicCell, 30*classicCell) }

func (*classicBoard) Layout() play.Layout     { return play.Beside(classicArea()) }
func (b *classicBoard) Applied(match.Command) { sound(b.st, b.game.Event()) }

func (b *classicBoard) Banner() (play.Banner, bool) {
	standing := b.game.Standing()
	if !standing.Over() {
		return play.Banner{}, false
	}
	won, words := standing.Outcome == rules.Win, consolation(standing.Steps)
	if won {
		words = "You win! The maze is full."
	}
	return play.Banner{Title: "Game Over", Lines: [2]string{words, fmt.Sprintf("Final Score: %d", standing.Score)}, Happy: won}, true
}

func (b *classicBoard) Draw(float64) {
	st, colors, area := b.st, b.st.Art, classicArea()
	st.Needs.Tune = sounds.Pantry
	st.Fill(gfx.Whole(), colors.Panel)
	b.DrawSidebar()
	b.look.DrawRoom()
	b.seeker.draw(st, b.grid, b.seeking())
	for i := range b.game.Spam().Len() {
		b.look.DrawSpam(b.grid.Rect(b.game.Spam().At(i)))
	}
	if ghost, racing := b.GhostGame().(*spampede.Game); racing {
		play.DrawGhost(st, b.grid, ghost.Body())
	}
	b.look.DrawCentipede(b.grid, b.game.Body())

	st.DrawStraight(colors.Centipede, gfx.R(50, 35, 30, 30), 13)
	st.Sprite(colors.Tin, 0, gfx.R(470, 35, 30, 30))
	b.drawStatus(gfx.R(area.X, area.Bottom()+12, area.W, 32))
	b.drawPrompts(area.Right(), area.Bottom()+60)
}

func (g Game) console(seated match.Setup) *play.Console {
	st, c := g.Stage, play.NewConsole(g.Host, g)
	c.Setup = func() match.Setup { return match.Setup{Options: match.SpampedeClassic{}}.SeatedAs(seated) }
	first := gfx.R(play.SidebarLeft, 120, play.SidebarWidth, 54)
	c.Menu = ui.NewMenu(st, gfx.Large, ui.Column(first, 12, c.StartButton, c.PauseButton, ui.Button("Reset", c.Reset))...)
	return c
}
