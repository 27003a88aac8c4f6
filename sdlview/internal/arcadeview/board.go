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
	hudHeight = 30
	// A crash is a moment's stillness, and then the body bursts from head to tail.
	stunTime    = 200 * time.Millisecond
	crumbleTime = 450 * time.Millisecond
)

func field() gfx.Rect { return gfx.R(0, hudHeight, gfx.Width, gfx.Height-hudHeight) }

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
	caption string
	scenery *gfx.Layer
	doors   []rules.Cell

	effects     play.Effects
	pens        [3]pen
	swallowedAt int // the step of the last bite, whose food shows until the head has glided over it
	bittenAt    time.Duration
	diedAt      time.Duration
	crumbled    int

	// What only a live game has.
	toBeat int
	ghost  *ghost
	pilot  *pilot.Pilot // in Spampede
	ending *ending
}

// Board makes the picture of a match.
func (a Arcade) Board(m *match.Match) *Board {
	b := &Board{st: a.Stage, match: m, game: m.Game.(*arcade.Game), look: a.Game.About().Look, swallowedAt: -1, bittenAt: -time.Hour, diedAt: a.Stage.Now}
	b.layOut()
	return b
}

func (b *Board) layOut() {
	level := b.game.Level()
	b.effects, b.pens = play.Effects{Within: field()}, [len(b.pens)]pen{}
	if level == b.level {
		return
	}
	b.level, b.world, b.caption = level, b.st.Art.World(level.World, b.look.Home), level.Name
	switch o := b.match.Setup.Options.(type) {
	case arcadegame.Campaign:
		if o.Level > 0 {
			b.caption = fmt.Sprintf("%d. %s", o.Level+b.game.Stage(), level.Name)
		}
	case arcadegame.Daily:
		b.caption += " " + o.Day.String()
	}
	b.Grid = art.GridFilling(field(), level.Rows, level.Cols)
	b.doors = append(level.Cells(rules.BrassDoor), level.Cells(rules.SilverDoor)...)
	world, area, tiles := b.world, b.Grid.Area(level.Rows, level.Cols), b.st.Art.Scenery(level, b.world, b.Grid)
	b.scenery = gfx.NewLayer(func(c *gfx.Canvas) {
		world.DrawBackdrop(c, field(), area)
		tiles.Draw(c)
	})
}

// Layout is all of the screen below the bar.
func (b *Board) Layout() play.Layout {
	return play.ArenaLayout(field(), b.Grid.Area(b.level.Rows, b.level.Cols))
}

func (b *Board) isDead() bool { return !b.match.Clocked.Alive(0) }

// Update bursts a crashed body, as time passes.
func (b *Board) Update() {
	if !b.isDead() {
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
	g := b.game
	if g.Phase() == arcade.Running || g.Phase() == arcade.Crashed {
		return play.Banner{}, g.Phase() == arcade.Crashed
	}
	standing, tally, mode := g.Standing(), g.Tally(), g.Options().Mode
	score, eaten := fmt.Sprintf("Final Score: %d", standing.Score), match.Count(tally.Eaten, b.look.FoodName)
	switch {
	case g.Phase() == arcade.Cleared:
		return play.Banner{Title: "Level clear!", Lines: [2]string{fmt.Sprintf("%d points", tally.Total())}, Happy: true, After: 300 * time.Millisecond}, true
	case mode == arcade.Daily:
		return play.Banner{Title: "Time!", Lines: [2]string{eaten, score}, Happy: tally.Eaten > 0}, true
	case standing.Outcome == rules.Win:
		return play.Banner{Title: "Victory!", Lines: [2]string{match.Count(g.Eaten(), b.look.FoodName) + " eaten", score}, Happy: true, After: 300 * time.Millisecond}, true
	case mode == arcade.Campaign:
		eaten = match.Count(g.Left(), b.look.FoodName) + " to go"
	}
	return play.Banner{Title: "Game Over", Lines: [2]string{eaten, score}, After: stunTime + crumbleTime}, true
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
	b.drawThings(progress)
	b.ghost.draw(b)
	b.drawCreatures(progress)
	b.drawPlayer(progress)
	b.drawBoss(progress)
	b.effects.Draw(st)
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
