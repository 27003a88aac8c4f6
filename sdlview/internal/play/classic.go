package play

import (
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// ClassicLook draws the parts of a Classic board as the settings say: in flat colours, or in a world's tiles.
type ClassicLook struct {
	st    *ui.Stage
	world *art.World // nil for flat colours
	room  func(*gfx.Canvas)
}

// NewClassicLook lays out a room on a grid.
func NewClassicLook(st *ui.Stage, room *rules.Level, grid art.Grid) ClassicLook {
	look := ClassicLook{st: st}
	if chosen := st.Settings.ClassicLook; chosen != settings.FlatLook {
		look.world = st.Art.DarkWorld(rules.World(chosen), rules.Garden)
		look.room = st.Art.Scenery(room, look.world, grid).Draw
		return look
	}
	flat := gfx.NewLayer(func(c *gfx.Canvas) {
		c.Fill(grid.Area(room.Rows, room.Cols), gfx.Black)
		for _, wall := range room.Cells(rules.Wall) {
			c.Fill(grid.Rect(wall), st.Art.Wall)
		}
	})
	look.room = func(c *gfx.Canvas) { c.Layer(flat) }
	return look
}

// DrawRoom draws the floor and the walls.
func (l ClassicLook) DrawRoom() { l.room(l.st.Canvas) }

// DrawApple draws an apple.
func (l ClassicLook) DrawApple(at gfx.Rect) {
	if l.world == nil {
		l.st.Tinted(l.st.Art.Disc, 0, at, l.st.Art.Apple)
	} else {
		l.st.Sprite(l.world.Apple, 0, at)
	}
}

// DrawSpam draws a morsel of spam.
func (l ClassicLook) DrawSpam(at gfx.Rect) {
	if l.world == nil {
		l.st.Fill(at, l.st.Art.Spam)
	} else {
		l.st.Sprite(l.st.Art.Tin, 0, at)
	}
}

// SnakeColor is that of the player's snake.
func (l ClassicLook) SnakeColor() gfx.Color {
	if l.world == nil {
		return l.st.Art.Snake
	}
	return l.world.Snake.Color
}

// DrawSnake draws the player's snake, or a rival.
func (l ClassicLook) DrawSnake(grid art.Grid, body *rules.Body, rival bool) {
	switch {
	case l.world == nil && rival:
		l.drawBlocks(grid, body, l.st.Art.Rival)
	case l.world == nil:
		l.drawBlocks(grid, body, l.st.Art.Snake)
	case rival:
		grid.DrawBody(l.st.Canvas, body, l.world.Rival, art.Pose{Glide: art.Tile})
	default:
		grid.DrawBody(l.st.Canvas, body, l.world.Snake, art.Pose{Glide: art.Tile})
	}
}

// DrawCentipede draws the centipede.
func (l ClassicLook) DrawCentipede(grid art.Grid, body *rules.Body) {
	if l.world == nil {
		l.drawBlocks(grid, body, l.st.Art.Snake)
	} else {
		grid.DrawBody(l.st.Canvas, body, l.st.Art.Centipede, art.Pose{Glide: art.Tile})
	}
}

// drawBlocks draws a body as flat blocks, and two eyes.
func (l ClassicLook) drawBlocks(grid art.Grid, body *rules.Body, color gfx.Color) {
	for i := range body.Len() {
		l.st.Fill(grid.Rect(body.At(i).Cell), color)
	}
	head, unit := body.Head(), grid.Size/5
	ahead, aside := rules.Cell{}.Toward(head.Ahead), rules.Cell{}.Toward(head.Ahead.Right())
	for _, side := range [...]int{-1, 1} {
		eye := grid.Rect(head.Cell).Centred(unit, unit)
		l.st.Fill(eye.Moved((ahead.Col+side*aside.Col)*unit, (ahead.Row+side*aside.Row)*unit), gfx.Black)
	}
}

// ClassicGhost is a recorded game of Classic, kept step for step with a live one. Its zero value is no ghost.
type ClassicGhost struct{ rival *replay.Cursor }

// NewClassicGhost follows a session with the recording that it races, if any.
func NewClassicGhost(s *session.Session) ClassicGhost {
	if s == nil || s.Rival == nil {
		return ClassicGhost{}
	}
	rival, err := s.Rival.Cursor()
	if err != nil {
		return ClassicGhost{}
	}
	s.Match.Listen(func(match.Command) {
		rival.StepWhile(func() bool { return rival.Match.Standing().Steps < s.Match.Standing().Steps })
	})
	return ClassicGhost{rival}
}

// GhostGame is the recording as it stands, or nil if there is none or it has run out.
func (g ClassicGhost) GhostGame() match.Game {
	if g.rival == nil || g.rival.Ended() {
		return nil
	}
	return g.rival.Match.Game
}

// DrawGhost draws a body as beads, so that it is not mistaken for something to avoid.
func DrawGhost(st *ui.Stage, grid art.Grid, body *rules.Body) {
	for i := range body.Len() {
		bead := grid.Rect(body.At(i).Cell).Inset(grid.Size * min(i, 1) / 4)
		st.Tinted(st.Art.Disc, 0, bead, st.Art.Dim.Alpha(190))
	}
}

// Where the sidebar of a Classic board is.
const (
	SidebarLeft  = 540
	SidebarWidth = 410
)

// Sidebar is what stands beside a Classic board: the title, the score, room
// for the controls, and the best scores.
type Sidebar struct {
	stage   *ui.Stage
	records *records.Keeper
	match   *match.Match
	table   match.Table
}

// NewSidebar makes the sidebar of a match.
func NewSidebar(host Host, m *match.Match) Sidebar {
	host.Records.Load()
	return Sidebar{host.Stage, host.Records, m, m.Setup.Table()}
}

// Beside is the layout of a board that has the sidebar beside it.
func Beside(board gfx.Rect) Layout {
	return Layout{Area: board, Aside: gfx.R(SidebarLeft, 110, SidebarWidth, 215), Counter: gfx.R(SidebarLeft+SidebarWidth/2-50, 390, 100, 56)}
}

// Update does nothing: a Classic board has no effects that need it.
func (Sidebar) Update() {}

// DrawSidebar draws all but the controls.
func (s Sidebar) DrawSidebar() {
	st, colors := s.stage, s.stage.Art
	st.Text(SidebarLeft+8, 20, st.Heading(gfx.Large), games.Title(s.table.Game))
	mode := "Classic"
	if !s.match.Setup.MayRank() {
		mode = "Does not rank"
	}
	st.Text(SidebarLeft+SidebarWidth-8, 30, gfx.Ink(gfx.Small, colors.Dim).Righted(), mode)
	st.Box(gfx.R(SidebarLeft, 56, SidebarWidth, 40), colors.Back, colors.Edge)
	x := st.Text(SidebarLeft+12, 69, gfx.Ink(gfx.Normal, colors.Text), "Score: ")
	st.Number(x, 69, gfx.Ink(gfx.Normal, colors.Accent), s.match.Standing().Score)
	tables := s.records.Tables()
	if s.table.IsContest() && s.records.Lab != nil {
		tables = s.records.Lab.Tables
	}
	drawBest(st, gfx.R(SidebarLeft, 335, SidebarWidth, 162), tables[s.table], s.match.Setup.RunID())
}

// drawBest draws the top of a table in a panel, marking the row of the run with the given seed.
func drawBest(st *ui.Stage, area gfx.Rect, rows []records.Score, seed uint64) {
	st.Panel(area)
	inner := area.Inset(12)
	st.Text(inner.X, inner.Y, gfx.Ink(gfx.Small, st.Art.Accent), "Best scores")
	for i := range (inner.H - 16) / 20 {
		y, pen := inner.Y+24+20*i, gfx.Ink(gfx.Small, st.Art.Text)
		if i >= len(rows) {
			pen.Color = st.Art.Edge
			st.Text(inner.Right(), y, pen.Righted(), "---")
		} else {
			if rows[i].Seed == seed {
				pen.Color = st.Art.Good
			}
			end := st.Number(inner.Right(), y, pen.Righted(), rows[i].Points)
			st.Text(inner.X+30, y, pen.Within(end-inner.X-30-7*gfx.Small), rows[i].Name)
		}
		st.Number(inner.X+14, y, pen.Righted(), i+1)
	}
}
