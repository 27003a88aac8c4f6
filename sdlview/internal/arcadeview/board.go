package arcadeview

import (
	"cmp"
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
	hudHeight = play.BarHeight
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
	nooses      []int // indexes of creatures
	swallowedAt int   // the step of the last bite, whose food shows until the head has glided over it
	bittenAt    time.Duration
	diedAt      time.Duration
	crumbled    int

	// What only a live game has.
	target *target
	ghost  *ghost
	pilot  *pilot.Pilot // in Spampede
	ending *ending
}

// Board makes the picture of a match.
func (a Arcade) Board(m *match.Match) *Board {
	b := &Board{st: a.Stage, match: m, game: m.Game.(*arcade.Game), look: a.Game.About().Look, swallowedAt: -1, bittenAt: -time.Hour, diedAt: a.Stage.Now}
	b.nooses = make([]int, 0, len(b.game.Creatures()))
	b.layOut()
	b.findNooses()
	return b
}

func (b *Board) layOut() {
	level := b.game.Level()
	b.effects, b.pens = play.Effects{Within: play.Field(), HidesFood: b.hidesFood}, [len(b.pens)]pen{}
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
	if gone := int(time.Duration(body.Len()) * min(max(since-stunTime, 0), crumbleTime) / crumbleTime); gone > b.crumbled {
		b.crumbled = gone
		b.effects.Burst(st, b.Grid.Rect(body.At(gone-1).Cell).Centre(), b.look.Skin(b.world).Color, b.Grid.Size)
	}
	if since < stunTime+crumbleTime {
		st.Animate()
	}
}

// Banner is what to say when the game has stopped.
func (b *Board) Banner() (play.Banner, bool) {
	st, g := b.st, b.game
	if g.Phase() == arcade.Running || g.Phase() == arcade.Crashed {
		return play.Banner{}, g.Phase() == arcade.Crashed
	}
	standing, tally, mode := g.Standing(), g.Tally(), g.Options().Mode
	score, eaten := st.F("Final Score: %d", standing.Score), b.look.CountFood(st, tally.Eaten)
	switch {
	case g.Phase() == arcade.Cleared:
		return play.Banner{Title: st.T("Level clear!"), Lines: [2]string{st.N(tally.Total(), "%d point", "%d points")}, Happy: true, After: 300 * time.Millisecond}, true
	case mode == arcade.Daily:
		medal := b.medals.earnedBy(standing.Score)
		// Translators: the time is up.
		return play.Banner{Title: st.T("Time!"), Lines: [2]string{cmp.Or(b.medals.verdict(st, standing.Score), eaten), score}, Happy: tally.Eaten > 0, Medal: medal}, true
	case standing.Outcome == rules.Win:
		return play.Banner{Title: st.T("Victory!"), Lines: [2]string{b.foodEaten(), score}, Happy: true, After: 300 * time.Millisecond}, true
	case mode == arcade.Campaign:
		eaten = b.foodLeft()
	}
	return play.Banner{Title: st.T("Game Over"), Lines: [2]string{st.T(causeOfCrash(g)) + "\n" + eaten, score}, After: stunTime + crumbleTime}, true
}

func (b *Board) foodEaten() string {
	if b.look.Audience == rules.ForSpampede {
		return b.st.N(b.game.Eaten(), "%d tin eaten", "%d tins eaten")
	}
	return b.st.N(b.game.Eaten(), "%d apple eaten", "%d apples eaten")
}

func (b *Board) foodLeft() string {
	if b.look.Audience == rules.ForSpampede {
		return b.st.N(b.game.Left(), "%d tin to go", "%d tins to go")
	}
	return b.st.N(b.game.Left(), "%d apple to go", "%d apples to go")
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
	b.drawPens()
	b.drawDanger(progress)
	b.ghost.draw(b)
	b.drawThings(progress)
	b.drawCreatures(progress)
	b.drawPlayer(progress)
	b.drawCoveredFood()
	b.drawNooses(progress)
	b.drawBoss(progress)
	b.effects.DrawAround(st, b.headRoom(progress))
	b.drawHUD(progress)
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

// motionOf is through for the player, who finishes the last step of a level.
func (b *Board) motionOf(m arcade.Motion, progress float64) float64 {
	if b.game.Phase() != arcade.Running {
		return 1
	}
	return through(m, progress)
}
