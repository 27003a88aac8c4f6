package spampedeview

import (
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/session"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/pilot"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const classicCell = 10

// classicBoard is the picture of Classic.
type classicBoard struct {
	st    *ui.Stage
	pilot *pilot.Pilot
	game  *spampede.Game
	play.Sidebar
	play.ClassicGhost
	grid art.Grid
	look play.ClassicLook
}

// newClassicBoard makes the picture of a match. The session is nil for a match that is only being watched.
func newClassicBoard(host play.Host, m *match.Match, s *session.Session) *classicBoard {
	game := m.Game.(*spampede.Game)
	b := &classicBoard{
		st: host.Stage, game: game, pilot: pilot.New(host.Stage, m, s),
		ClassicGhost: play.NewClassicGhost(s), Sidebar: play.NewSidebar(host, m),
	}
	b.grid = art.Grid{X: classicArea().X, Y: classicArea().Y, Size: classicCell}
	b.look = play.NewClassicLook(b.st, game.Level(), b.grid)
	return b
}

func classicArea() gfx.Rect { return gfx.R(20, 100, 50*classicCell, 30*classicCell) }

func (*classicBoard) Layout() play.Layout     { return play.Beside(classicArea()) }
func (b *classicBoard) Applied(match.Command) { pilot.Sound(b.st, b.game.Event()) }

func (b *classicBoard) Banner() (play.Banner, bool) {
	standing := b.game.Standing()
	return play.ClassicBanner(b.st, standing, b.st.T("You win! The maze is full."), pilot.Consolation(b.st, standing.Steps))
}

func (b *classicBoard) Draw(float64) {
	st, colors, area := b.st, b.st.Art, classicArea()
	st.Needs.Tune = sounds.Pantry
	st.Fill(gfx.Whole(), colors.Panel)
	b.DrawSidebar()
	b.look.DrawRoom()
	b.pilot.DrawFloor(b.grid)
	if ghost, racing := b.GhostGame().(*spampede.Game); racing {
		play.DrawGhost(st, b.grid, ghost.Body())
	}
	for i := range b.game.Spam().Len() {
		b.look.DrawSpam(b.grid.Rect(b.game.Spam().At(i)))
	}
	b.look.DrawCentipede(b.grid, b.game.Body())

	st.DrawStraight(colors.Centipede, gfx.R(50, 35, 30, 30), 13)
	st.Sprite(colors.Tin, 0, gfx.R(470, 35, 30, 30))
	b.pilot.DrawBeside(area)
}

// Parts makes the board and the controls of a live game of Classic.
func (g Game) Parts(s *session.Session) play.Parts {
	board := newClassicBoard(g.Host, s.Match, s)
	return play.Parts{Board: board, Controls: board.pilot}
}

// Panel makes Classic's buttons.
func (g Game) Panel(c *play.Console, seated match.Setup) play.Panel {
	buttons := ui.Column(gfx.R(play.SidebarLeft, 120, play.SidebarWidth, 54), 12, c.StartButton, c.PauseButton, ui.Button(g.Stage.T("Reset"), c.Reset))
	setup := match.Setup{Options: spampedegame.Classic{}}.SeatedAs(seated)
	return play.Panel{Menu: ui.NewMenu(g.Stage, gfx.Large, buttons...), Setup: func() match.Setup { return setup }}
}
