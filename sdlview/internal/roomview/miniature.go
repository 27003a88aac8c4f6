package roomview

import (
	"fmt"

	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Cells at least this large are drawn with the game's own tiles, and smaller ones as flat blocks.
const leastTile = 10

// miniatures draws one level many times over, small.
type miniatures struct {
	st    *ui.Stage
	level *rules.Level
	look  *play.Look
	world *art.World
	plan  *gfx.Sheet // a pixel for each cell
}

func newMiniatures(st *ui.Stage, level *rules.Level, look *play.Look) miniatures {
	world := st.Art.DarkWorld(level.World, look.Home)
	floor, wall := st.Art.Back.Mix(world.Stone, 10), world.Stone.Mix(st.Art.Back, 35)
	plan := gfx.NewSheet(fmt.Sprint("plan ", level.Hash(), floor, wall), level.Cols, level.Rows, func(p *gfx.Picture, _ uint32) {
		p.Shade(func(x, y int) gfx.Color {
			if level.At(rules.Cell{Row: y, Col: x}) == rules.Wall {
				return wall
			}
			return floor
		})
	})
	return miniatures{st, level, look, world, plan}
}

// fit is the largest board in an area. If it is large enough for tiles, its cells are all one size.
func (m miniatures) fit(area gfx.Rect) gfx.Rect {
	rows, cols := m.level.Rows, m.level.Cols
	if size := min(area.W/cols, area.H/rows); size >= leastTile {
		return art.GridFilling(area, rows, cols).Area(rows, cols)
	}
	width := min(area.W, area.H*cols/rows)
	return area.Centred(width, width*rows/cols)
}

func (m miniatures) hasTiles(board gfx.Rect) bool { return board.W/m.level.Cols >= leastTile }

func (m miniatures) grid(board gfx.Rect) art.Grid {
	return art.Grid{X: board.X, Y: board.Y, Size: board.W / m.level.Cols}
}

func (m miniatures) cell(board gfx.Rect, c rules.Cell) gfx.Rect {
	x, y := c.Col*board.W/m.level.Cols, c.Row*board.H/m.level.Rows
	return gfx.R(board.X+x, board.Y+y, (c.Col+1)*board.W/m.level.Cols-x, (c.Row+1)*board.H/m.level.Rows-y)
}

// drawGround draws what never changes.
func (m miniatures) drawGround(c *gfx.Canvas, board gfx.Rect) {
	if m.hasTiles(board) {
		m.st.Art.Scenery(m.level, m.world, m.grid(board)).Draw(c)
	} else {
		c.Sprite(m.plan, 0, board)
	}
}

// drawGame draws all that moves, some way from 0 to 1 through a beat.
func (m miniatures) drawGame(board gfx.Rect, g *arcade.Game, skin art.Skin, progress float64) {
	st, tiles := m.st, m.hasTiles(board)
	thing := func(sheet *gfx.Sheet, variant uint32, color gfx.Color, at gfx.Rect) {
		if tiles {
			st.Sprite(sheet, variant, at)
		} else {
			st.Fill(at, color)
		}
	}
	margin := 0
	if !tiles && m.grid(board).Size >= 5 {
		margin = 1 // so that blocks of food do not run together
	}
	for c := range g.Food().All() {
		thing(m.look.Food(m.world), 0, st.Art.Bad.Mix(st.Art.Back, 45), m.cell(board, c).Inset(margin))
	}
	creatures := g.Creatures()
	for i := range creatures {
		c, sheet := &creatures[i], st.Art.Beetle
		if c.Kind == arcade.Mouse {
			sheet = st.Art.Mouse
		}
		for j := 0; j < c.Len() && !c.Gone; j++ {
			thing(sheet, art.Walking(c.At(j).Ahead, false), st.Art.Dim, m.cell(board, c.At(j).Cell))
		}
	}
	if boss := g.Boss(); boss.Alive() {
		at := m.cell(board, boss.Corner)
		thing(st.Art.Boss, art.BossVariant(boss.Kind, art.Calm), st.Art.Warm, gfx.R(at.X, at.Y, arcade.BossSide*at.W, arcade.BossSide*at.H))
	}
	done := 1.0
	if motion := g.Motion(); motion.Beats > 0 && g.Phase() == arcade.Running {
		done = min((float64(motion.Beats-motion.Left)+progress)/float64(motion.Beats), 1)
	}
	if tiles {
		m.grid(board).DrawBody(st.Canvas, g.Body(), skin, art.Pose{Glide: play.Glide(done), Dead: g.Phase() == arcade.Crashed})
		return
	}
	body := g.Body()
	for i := 1; i < body.Len(); i++ {
		st.Fill(m.cell(board, body.At(i).Cell), skin.Color)
	}
	st.Fill(glidingHead(board, m.cell(board, body.At(0).Cell), rules.Cell{}.Toward(body.At(0).Behind), done).Inset(-1), gfx.White)
}

// glidingHead is a head on its way from the cell behind. One that has wrapped round an edge stays on the board.
func glidingHead(board, head gfx.Rect, back rules.Cell, done float64) gfx.Rect {
	head = head.Moved(int((1-done)*float64(back.Col*head.W)), int((1-done)*float64(back.Row*head.H)))
	head.X = min(max(head.X, board.X), board.Right()-head.W)
	head.Y = min(max(head.Y, board.Y), board.Bottom()-head.H)
	return head
}
