package play

import (
	"snakepit/internal/games/arcadegame"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// Look is how a game shows a level that is not being played.
type Look struct {
	Audience rules.Audience
	Home     rules.World // for levels that name none
	Food     func(*art.World) *gfx.Sheet
	Skin     func(*art.World) art.Skin
	// Grid makes the screen on which a pack's level is chosen.
	Grid func(arcadegame.Pack) ui.Screen
}

// CountFood says how much food a level has.
func (look Look) CountFood(st *ui.Stage, n int) string {
	if look.Audience == rules.ForSpampede {
		// Translators: tins of spam, which the centipede eats.
		return st.N(n, "%d tin", "%d tins")
	}
	return st.N(n, "%d apple", "%d apples")
}

// LevelText translates the name or the hint of a built-in level. A player's own words stay as they are.
func LevelText(st *ui.Stage, text string) string {
	if st.Catalogue == nil || !arcadegame.IsBuiltinText(text) {
		return text
	}
	return st.T(text)
}

// DrawLevel draws a level's map, food and heads on a grid.
func (look Look) DrawLevel(st *ui.Stage, level *rules.Level, grid art.Grid) {
	world := st.Art.World(level.World, look.Home)
	st.Art.Scenery(level, world, grid).Draw(st.Canvas)
	for _, c := range level.Find(func(t rules.Tile) bool { return t != rules.Floor && t != rules.Wall }) {
		tile, at := level.At(c), grid.Rect(c)
		if tile == rules.Lair && c != level.Cells(rules.Lair)[0] { // the boss starts in the first
			st.Outline(gfx.R(at.X, at.Y, 2*grid.Size, 2*grid.Size), 1, st.Art.Accent)
		} else {
			look.DrawTile(st, level, tile, at)
		}
	}
	for _, head := range level.Starts() {
		piece := art.Piece{Ahead: head.Ahead, Behind: head.Behind, Nose: art.Tile, Tail: art.Tile}
		st.Sprite(look.Skin(world).Sheet, piece.Variant(), grid.Rect(head.Cell))
	}
}

// DrawTile draws a tile that is not part of the scenery as it looks when a level begins.
func (look Look) DrawTile(st *ui.Stage, level *rules.Level, tile rules.Tile, at gfx.Rect) {
	world := st.Art.World(level.World, look.Home)
	switch tile {
	case rules.Food:
		st.Sprite(look.Food(world), 0, at)
	case rules.GuardedFood:
		st.Tinted(look.Food(world), 0, at.Inset(at.W/5), gfx.White.Alpha(90))
	case rules.BrassKey, rules.BrassDoor, rules.SilverKey, rules.SilverDoor:
		st.Sprite(st.Art.Fitting, uint32(tile), at)
	case rules.Mouse:
		st.Sprite(st.Art.Mouse, art.Walking(rules.East, false), at)
	case rules.RowBeetle:
		st.Sprite(st.Art.Beetle, art.Walking(rules.East, false), at)
	case rules.ColBeetle:
		st.Sprite(st.Art.Beetle, art.Walking(rules.South, false), at)
	case rules.Hunter:
		st.Sprite(world.Rival.Sheet, art.Piece{Ahead: rules.East, Behind: rules.West, Nose: art.Tile, Tail: art.Tile}.Variant(), at)
	case rules.Lair:
		st.Sprite(st.Art.Boss, art.BossVariant(level.Boss, art.Calm), gfx.R(at.X, at.Y, 2*at.W, 2*at.H))
	}
}

// DrawPreview draws a level and its title on the right of a menu screen.
func (look Look) DrawPreview(st *ui.Stage, level *rules.Level) {
	frame := gfx.R(305, 76, 644, 344)
	world := st.Art.World(level.World, look.Home)
	st.Box(frame, world.Backdrop, world.Stone)
	look.DrawLevel(st, level, art.GridFilling(frame.Inset(2), level.Rows, level.Cols))
	DrawTitle(st, gfx.R(frame.X, 432, frame.W-130, gfx.Normal), level.Name, level.Author)
	st.Text(frame.Right(), 435, gfx.Ink(gfx.Small, st.Art.Dim).Righted().Within(124), look.CountFood(st, level.FoodCount()))
}

// DrawTitle draws a level's or a pack's title on a line, and its author in what room is left.
func DrawTitle(st *ui.Stage, line gfx.Rect, title, author string) {
	x := st.Text(line.X, line.Y, gfx.Ink(gfx.Normal, st.Art.Accent).Within(line.W), title) + gfx.Small
	pen := gfx.Ink(gfx.Small, st.Art.Text).Within(line.Right() - x)
	if author != "" && pen.Width >= 6*pen.Size {
		// Translators: after a level's name; %s is its author.
		st.Text(x, line.Y+gfx.Normal-pen.Size-1, pen, st.F("by %s", author))
	}
}
