package art

import (
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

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
