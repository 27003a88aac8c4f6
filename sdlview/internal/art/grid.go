package art

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

// Grid places a board's cells on the canvas.
type Grid struct {
	X, Y int
	Size int // of a cell
}

// GridIn centres a board in an area, on whole multiples of 5 so that its tiles
// meet exactly at every scale.
func GridIn(area gfx.Rect, rows, cols, size int) Grid {
	r := area.Centred(cols*size, rows*size)
	if size%5 != 0 {
		return Grid{r.X, r.Y, size}
	}
	return Grid{r.X / 5 * 5, r.Y / 5 * 5, size}
}

const largestCell = 4 * Tile

// GridFilling is the largest grid for a board in an area.
func GridFilling(area gfx.Rect, rows, cols int) Grid {
	return GridIn(area, rows, cols, max(min(area.W/cols, area.H/rows, largestCell)/5*5, 5))
}

// GridFitting is GridFilling to the last pixel, for a board that would lose too much by rounding its cells down.
func GridFitting(area gfx.Rect, rows, cols int) Grid {
	return GridIn(area, rows, cols, max(min(area.W/cols, area.H/rows, largestCell), 1))
}

// Rect is where a cell is.
func (g Grid) Rect(c rules.Cell) gfx.Rect {
	return gfx.R(g.X+c.Col*g.Size, g.Y+c.Row*g.Size, g.Size, g.Size)
}

// Area is where a board of some size is.
func (g Grid) Area(rows, cols int) gfx.Rect { return gfx.R(g.X, g.Y, cols*g.Size, rows*g.Size) }

// Scenery is a level's floor, and all on it that never changes.
type Scenery struct {
	Grid
	World *World
	layer *gfx.Layer
}

// Scenery lays out a level in a world.
func (s *Set) Scenery(l *rules.Level, world *World, grid Grid) *Scenery {
	return &Scenery{grid, world, gfx.NewLayer(func(canvas *gfx.Canvas) {
		for row := 0; row < l.Rows; row += 2 {
			for col := 0; col < l.Cols; col += 2 {
				c := rules.Cell{Row: row, Col: col}
				variant, at := floorVariant(c), grid.Rect(c)
				if col == l.Cols-1 {
					variant |= floorOneColumn
				}
				if row == l.Rows-1 {
					variant |= floorOneRow
				}
				canvas.Sprite(world.Floor, variant, gfx.R(at.X, at.Y, 2*at.W, 2*at.H))
			}
		}
		for _, c := range l.Find(func(t rules.Tile) bool { return t == rules.Wall }) {
			canvas.Sprite(world.Wall, wallVariant(l, c), grid.Rect(c))
		}
		for _, c := range l.Find(rules.Tile.IsPortal) {
			canvas.Sprite(s.Portal, uint32(l.At(c)-'0'), grid.Rect(c))
		}
		for _, c := range l.Find(func(t rules.Tile) bool { _, isGate := t.Gate(); return isGate || t == rules.BonusSpot }) {
			canvas.Sprite(s.Fitting, uint32(l.At(c)), grid.Rect(c))
		}
	})}
}

// Draw adds the scenery to a picture.
func (s *Scenery) Draw(c *gfx.Canvas) { c.Layer(s.layer) }

// Pose is how a body is shown between two steps.
type Pose struct {
	Glide  int // pixels into its last step, 0 to Tile
	Dead   bool
	Hidden int // segments left out, from the head
	Stride int
	Faint  bool
}

// Figure is a body of any edition's rules.
type Figure interface {
	Len() int
	At(i int) rules.Segment
	Trail() (rules.Segment, bool)
}

// DrawBody draws a snake or centipede part of the way through its last step:
// the head is still coming into its cell, and the tail still leaving one.
func (g Grid) DrawBody(c *gfx.Canvas, body Figure, skin Skin, pose Pose) {
	tint := gfx.White
	if pose.Faint {
		tint = tint.Alpha(90)
	}
	g.drawPieces(c, body, skin, pose, tint, 0)
}

// DrawRim draws a body's silhouette a little larger than it, for the body to go on top.
func (g Grid) DrawRim(c *gfx.Canvas, body Figure, silhouette *gfx.Sheet, pose Pose, color gfx.Color) {
	g.drawPieces(c, body, Skin{Sheet: silhouette}, pose, color, min(1+g.Size/5, 4))
	if pose.Faint { // or the rim would show through it
		g.drawPieces(c, body, Skin{Sheet: silhouette}, pose, gfx.Black, 0)
	}
}

func (g Grid) drawPieces(c *gfx.Canvas, body Figure, skin Skin, pose Pose, tint gfx.Color, swell int) {
	trail, moved := body.Trail()
	last, tailGlide := body.Len()-1, 0
	if moved && pose.Glide < Tile {
		last, tailGlide = last+1, pose.Glide
	}
	for i := pose.Hidden; i <= last; i++ {
		segment := trail
		if i < body.Len() {
			segment = body.At(i)
		}
		piece := Piece{
			Ahead: segment.Ahead, Behind: segment.Behind, Dead: pose.Dead,
			Nose: i*Tile + pose.Glide, Tail: (last-i+1)*Tile - tailGlide,
			Stride: skin.Legs && (segment.Row+segment.Col+pose.Stride)%2 == 0,
		}
		c.Tinted(skin.Sheet, piece.Variant(), g.Rect(segment.Cell).Inset(-swell), tint)
	}
}

// Posed lays a body from its tail's cell along a path of ^ > v <, for posters.
func Posed(tail rules.Cell, path string) *rules.Body {
	first, _ := rules.Tile(path[0]).Heading()
	body := rules.NewBody(rules.NewRoom(1, len(path)+1), tail, first)
	for _, step := range []byte(path) {
		d, _ := rules.Tile(step).Heading()
		body.Advance(body.Head().Toward(d), d)
	}
	return body
}

// Walled is an empty level with a wall around it, for posters.
func Walled(rows, cols int) *rules.Level {
	l := &rules.Level{Rows: rows, Cols: cols, Tiles: make([]rules.Tile, rows*cols)}
	for i := range l.Tiles {
		l.Tiles[i] = rules.Floor
		if row, col := i/cols, i%cols; row == 0 || row == rows-1 || col == 0 || col == cols-1 {
			l.Tiles[i] = rules.Wall
		}
	}
	return l
}
