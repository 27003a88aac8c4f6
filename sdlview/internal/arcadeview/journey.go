package arcadeview

import (
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// In Endless the world changes at each multiple of this length. It changes the picture and the tune, not the rules.
const milestoneLength = 15

// journey is how far an Endless snake has come through the worlds.
type journey struct {
	passed int // milestones
	next   *art.World
	words  string
}

// route is the worlds in their order, each with the sentence that leads to it.
var route = [...]struct {
	world   rules.World
	heading string
}{
	{rules.Garden, words.Mark("Next: the Garden, at length %d")},
	{rules.Temple, words.Mark("Next: the Temple, at length %d")},
	{rules.Circuit, words.Mark("Next: the Circuit, at length %d")},
	{rules.Pantry, words.Mark("Next: the Pantry, at length %d")},
}

// worldAfter goes round the worlds. The Garden comes again after dark.
func worldAfter(set *art.Set, milestones int) *art.World {
	world := route[milestones%len(route)].world
	if milestones >= len(route) {
		return set.DarkWorld(world, world)
	}
	return set.World(world, world)
}

// travel gives an Endless board the world for its snake's length, and reports whether that is a new one.
func (b *Board) travel() bool {
	passed := b.game.Body().Len() / milestoneLength
	if b.game.Options().Mode != arcade.Endless || (b.journey.next != nil && passed == b.journey.passed) {
		return false
	}
	next := passed + 1
	heading := b.st.F(route[next%len(route)].heading, next*milestoneLength)
	b.journey = journey{passed: passed, next: worldAfter(b.st.Art, next), words: heading}
	b.setWorld(worldAfter(b.st.Art, passed))
	return true
}

// drawJourney shows the way to the next milestone: a snake that grows toward a piece of that world's wall.
func (b *Board) drawJourney() {
	const left = 10
	st, y := b.st, play.Footer().Centre().Y
	first := gfx.R(left, y-art.Tile/2, art.Tile, art.Tile)
	st.Fill(gfx.R(left, y-1, milestoneLength*art.Tile, 3), st.Art.Edge)
	st.DrawStraight(b.world.Snake, first, 1+b.game.Body().Len()%milestoneLength)
	goal := gfx.R(left+milestoneLength*art.Tile+4, y-art.Tile+1, 2*art.Tile, 2*art.Tile)
	st.Sprite(b.journey.next.Wall, 0, goal)
	st.Text(goal.Right()+12, footerTextY, footerPen(st, st.Art.Text).Within(520), b.journey.words)
}
