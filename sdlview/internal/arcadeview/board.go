package arcadeview

import (
	"fmt"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/pilot"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	// A crash is a moment's stillness, and then the body bursts from head to tail. After the last life it stays.
	stunTime    = 200 * time.Millisecond
	crumbleTime = 450 * time.Millisecond
)

// Board is the picture of a game.
type Board struct {
	Grid art.Grid
	// InRoom leaves the right of the bar to a room's clock and standings.
	InRoom  bool
	st      *ui.Stage
	match   *match.Match
	game    *arcade.Game
	look    *play.Look
	level   *rules.Level
	world   *art.World
	name    string // the level's, as it is shown
	caption string
	scenery *gfx.Layer
	doors   []rules.Cell
	medals  medalScores
	journey journey // in Endless

	effects     play.Effects
	pens        [3]pen
	nooses      []int // the indexes of the creatures that are nearly shut in
	swallowedAt int   // the step of the last bite, whose food shows until the head has glided over it
	bittenAt    time.Duration
	diedAt      time.Duration
	crumbled    int // how many segments of a crashed body have burst

	// What only a live game has.
	target *target
	ghost  *ghost
	pilot  *pilot.Pilot // in Spampede
	ending *ending
}

// Board makes the picture of a match.
func (a Arcade) Board(m *match.Match) *Board {
	b := &Board{
		st: a.Stage, match: m, game: m.Game.(*arcade.Game), look: a.Game.About().Look,
		swallowedAt: -1, bittenAt: -time.Hour, diedAt: a.Stage.Now,
	}
	b.nooses = make([]int, 0, len(b.game.Creatures()))
	b.layOut()
	b.findNooses()
	return b
}

// layOut clears the effects, and sets the board up for the game's level if that has changed.
func (b *Board) layOut() {
	level := b.game.Level()
	b.effects = play.Effects{Within: play.Field(), HidesFood: b.hidesFood}
	clear(b.pens[:])
	if level == b.level {
		return
	}
	b.level = level
	b.name = b.translate(level.Name)
	b.caption = b.name
	b.medals = medalScores{}
	switch o := b.match.Setup.Options.(type) {
	case arcadegame.Campaign:
		b.medals = medalScoresOf(level)
		if o.Level > 0 {
			b.caption = fmt.Sprintf("%d. %s", o.Level+b.game.Stage(), b.name)
		}
	case arcadegame.Daily:
		b.medals = medalScoresOf(level)
		b.caption = fmt.Sprintf("%s, %s", b.name, play.DayAndMonth(b.st.Catalogue, o.Day))
	}
	b.Grid = art.GridFitting(play.Field(), level.Rows, level.Cols)
	b.doors = append(level.Cells(rules.BrassDoor), level.Cells(rules.SilverDoor)...)
	b.setWorld(b.st.Art.World(level.World, b.look.Home))
	b.travel()
}

// translate is for the level's name or hint. Outside a campaign the rules made the level, so its words are never a player's.
func (b *Board) translate(text string) string {
	if b.game.Options().Mode == arcade.Campaign {
		return play.LevelText(b.st, text)
	}
	return b.st.T(text)
}

func (b *Board) setWorld(world *art.World) {
	area, tiles := b.cells(), b.st.Art.Scenery(b.level, world, b.Grid)
	b.world = world
	b.scenery = gfx.NewLayer(func(c *gfx.Canvas) {
		world.DrawBackdrop(c, play.Field(), area)
		tiles.Draw(c)
	})
}

func (b *Board) cells() gfx.Rect { return b.Grid.Area(b.level.Rows, b.level.Cols) }

// Layout is the screen between the bar and the footer. The result of a lost game goes in the half that the crash is not in.
func (b *Board) Layout() play.Layout {
	area := play.Field()
	if b.isLost() {
		area.W /= 2
		if b.Grid.Rect(b.game.Body().At(0).Cell).Centre().X < area.W {
			area.X = area.W
		}
	}
	return play.ArenaLayout(area, b.cells())
}

func (b *Board) isLost() bool { return b.game.Standing().Outcome == rules.Lose }

func (b *Board) isDead() bool { return !b.match.Clocked.Alive(0) }

// Update bursts a crashed body, as time passes.
func (b *Board) Update() {
	if !b.isDead() || b.game.Phase() == arcade.Over {
		return
	}
	st, body, since := b.st, b.game.Body(), b.st.Now-b.diedAt
	crumbling := min(max(since-stunTime, 0), crumbleTime)
	gone := int(time.Duration(body.Len()) * crumbling / crumbleTime)
	if gone > b.crumbled {
		b.crumbled = gone
		b.effects.Burst(st, b.Grid.Rect(body.At(gone-1).Cell).Centre(), b.look.Skin(b.world).Color, b.Grid.Size)
	}
	if since < stunTime+crumbleTime {
		st.Animate()
	}
}

// Draw draws the whole screen.
func (b *Board) Draw(progress float64) {
	st := b.st
	if b.ending != nil {
		b.ending.draw()
		return
	}
	st.Needs.Tune, st.Needs.Energy = b.world.Tune, energyOf(b.game.Chain())
	st.Layer(b.scenery)
	if b.pilot != nil {
		b.pilot.DrawFloor(b.Grid)
	}
	b.drawPlay(progress)
	b.drawHUD(progress)
}

// drawPlay draws all that goes on top of the scenery, from the floor up.
func (b *Board) drawPlay(progress float64) {
	b.drawPens()
	b.drawDanger(progress)
	b.ghost.draw(b)
	b.drawThings(progress)
	b.drawCreatures(progress)
	b.drawPlayer(progress)
	b.drawCoveredFood()
	b.drawNooses(progress)
	b.drawBoss(progress)
	b.effects.DrawAround(b.st, b.headRoom(progress))
}

// energyOf builds the music up with the chain.
func energyOf(chain arcade.Chain) sounds.Energy {
	switch multiplier := chain.Multiplier(); {
	case multiplier == arcade.MaxMultiplier:
		return sounds.Soaring
	case multiplier >= 5:
		return sounds.Band
	case multiplier >= 2:
		return sounds.Trio
	}
	return sounds.Duet
}

// through is how far a motion has got, from 0 to 1, some way through a beat.
func through(m arcade.Motion, progress float64) float64 {
	if m.Beats == 0 {
		return 1
	}
	return min((float64(m.Beats-m.Left)+progress)/float64(m.Beats), 1)
}

// motionOf is like through, but once play has stopped it shows every step as finished.
func (b *Board) motionOf(m arcade.Motion, progress float64) float64 {
	if b.game.Phase() != arcade.Running {
		return 1
	}
	return through(m, progress)
}
