package play

import (
	"strings"

	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// Sketch makes a small level for a picture, from rows of tiles with white space between them.
func Sketch(world rules.World, tiles string) *rules.Level {
	rows := strings.Fields(tiles)
	return &rules.Level{World: world, Rows: len(rows), Cols: len(rows[0]), Tiles: []rules.Tile(strings.Join(rows, "")), Interval: 220, Growth: 1}
}

// DrawSketch draws a Sketch as large as it fits, and returns its grid, for bodies to be posed on.
func (look Look) DrawSketch(st *ui.Stage, area gfx.Rect, world rules.World, tiles string) art.Grid {
	level := Sketch(world, tiles)
	grid := art.GridFilling(area, level.Rows, level.Cols)
	look.DrawLevel(st, level, grid)
	return grid
}

// DrawPosed draws a body that lies from its tail's cell along a path of ^ > v <.
func DrawPosed(st *ui.Stage, grid art.Grid, skin art.Skin, row, col int, path string) {
	grid.DrawBody(st.Canvas, art.Posed(rules.Cell{Row: row, Col: col}, path), skin, art.Pose{Glide: art.Tile})
}

// DrawFlatRoom draws a room in Classic's flat colours, and returns a grid of 24 columns and 12 rows in its middle.
func DrawFlatRoom(st *ui.Stage, area gfx.Rect) art.Grid {
	st.Fill(area, st.Art.Wall)
	st.Fill(area.Inset(art.Tile), gfx.Black)
	return art.GridIn(area, 12, 24, art.Tile)
}

// DrawFlatBody is DrawPosed in one flat colour.
func DrawFlatBody(st *ui.Stage, grid art.Grid, row, col int, path string) {
	body := art.Posed(rules.Cell{Row: row, Col: col}, path)
	for i := range body.Len() {
		st.Fill(grid.Rect(body.At(i).Cell), st.Art.Snake)
	}
}
