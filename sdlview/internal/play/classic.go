package play

import (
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
