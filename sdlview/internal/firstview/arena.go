// Package firstview shows replays of the first edition's Arcade and Party, which nobody plays now.
package firstview

import (
	"fmt"
	"time"

	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const (
	stunTime    = 350 * time.Millisecond
	crumbleTime = 700 * time.Millisecond
	deathTime   = stunTime + crumbleTime
)

// arena is the part of an Arcade board that the games share: the scenery of
// the current level, the effects, and the bar above.
type arena struct {
	*art.Scenery
	Effects play.Effects
	Level   *rules.Level

	st      *ui.Stage
	match   *match.Match
	home    rules.World
	first   int // the number in the campaign of the first level, or 0
	number  int // in the campaign, or 0
	caption string
}

// newArena makes an arena. Levels that name no world are shown in home.
func newArena(st *ui.Stage, m *match.Match, home rules.World) *arena {
	a := &arena{st: st, match: m, home: home}
	if campaign, isOne := m.Setup.Options.(firstedition.Arcade); isOne {
		a.first = campaign.Level
	}
	a.Effects.Within = a.Area()
	return a
}

// Area is the screen between the bar and the footer.
func (a *arena) Area() gfx.Rect { return play.Field() }

// Layout is that of an arena.
func (a *arena) Layout() play.Layout {
	return play.ArenaLayout(a.Area(), a.Grid.Area(a.Level.Rows, a.Level.Cols))
}

// Show lays out a level, the stage-th of the match, unless it is showing.
func (a *arena) Show(level *rules.Level, stage int) {
	if level == a.Level {
		return
	}
	a.Level, a.caption = level, play.LevelText(a.st, level.Name)
	if a.first > 0 {
		a.number = a.first + stage
		a.caption = fmt.Sprintf("%d. %s", a.number, a.caption)
	}
	grid := art.GridIn(a.Area(), level.Rows, level.Cols, min(art.Tile, a.Area().H/level.Rows))
	a.Scenery = a.st.Art.Scenery(level, a.st.Art.World(level.World, a.home), grid)
}

// DrawScenery starts the picture.
func (a *arena) DrawScenery() {
	st := a.st
	st.Needs.Tune = a.World.Tune
	st.Fill(a.Area(), a.World.Backdrop)
	// The frame shows where an open edge wraps.
	st.Outline(a.Grid.Area(a.Level.Rows, a.Level.Cols).Inset(-2), 1, a.World.Stone.Mix(a.World.Backdrop, 55))
	a.Draw(st.Canvas)
}

// DrawBar draws the empty bar.
func (a *arena) DrawBar() {
	a.st.Fill(gfx.R(0, 0, gfx.Width, play.BarHeight), a.st.Art.Panel)
	a.st.Fill(gfx.R(0, play.BarHeight-2, gfx.Width, 2), a.World.Stone)
}

// DrawHUD draws the bar with the score, the level, the food left and the lives.
func (a *arena) DrawHUD(food *gfx.Sheet, left, lives int) {
	st := a.st
	a.DrawBar()
	st.Text(10, 9, gfx.Ink(gfx.Small, st.Art.Dim).Within(64), st.T("SCORE"))
	st.Number(78, 7, gfx.Ink(gfx.Normal, st.Art.Accent), a.match.Standing().Score)
	st.Text(215, 9, gfx.Ink(gfx.Small, st.Art.Text).Within(250), a.caption)
	st.Sprite(food, 0, gfx.R(480, 6, art.Tile, art.Tile))
	st.Number(502, 7, gfx.Ink(gfx.Normal, st.Art.Text), left)
	for i := range lives {
		st.Sprite(st.Art.Heart, 0, gfx.R(575+17*i, 6, art.Tile, art.Tile))
	}
}

// Ending is the banner of a finished Arcade match.
func (a *arena) Ending(lost string) play.Banner {
	standing := a.match.Standing()
	score := a.st.F("Final Score: %d", standing.Score)
	if standing.Outcome != rules.Win {
		return play.Banner{Title: a.st.T("Game Over"), Lines: [2]string{lost, score}, After: deathTime}
	}
	feat := a.st.T("The last level is yours!")
	if a.number == 0 {
		feat = a.st.T("You cleared the level!")
	}
	return play.Banner{Title: a.st.T("Victory!"), Lines: [2]string{feat, score}, Happy: true, After: 400 * time.Millisecond}
}

// Cleared is the banner between two levels.
func (a *arena) Cleared(title string, next *rules.Level) play.Banner {
	// Translators: %s is the name of the next level.
	lines := [2]string{a.st.F("Score: %d", a.match.Standing().Score), a.st.F("Next: %s", play.LevelText(a.st, next.Name))}
	return play.Banner{Title: title, Lines: lines, Happy: true, After: 300 * time.Millisecond}
}

// creature is what the picture remembers about one body.
type creature struct {
	body     *rules.Body
	head     rules.Cell
	moved    bool
	strides  int
	diedAt   time.Duration
	dead     bool
	crumbled int
}

// Follow notes what a step did to a body. One that stood still or swapped ends does not glide.
func (c *creature) Follow(body *rules.Body) {
	if body != c.body {
		*c = creature{body: body, head: body.Head().Cell}
		return
	}
	neck, _ := body.Trail()
	if body.Len() > 1 {
		neck = body.At(1)
	}
	c.moved = neck.Cell == c.head && body.Head().Cell != c.head
	c.head = body.Head().Cell
	if c.moved {
		c.strides++
	}
}

// Kill begins the death animation.
func (a *arena) Kill(c *creature) {
	c.dead, c.diedAt = true, a.st.Now
	a.Effects.Burst(a.st, a.Rect(c.body.Head().Cell).Centre(), gfx.White, 30)
}

// Crumble bursts a killed body from head to tail, as time passes. After the last life it stays.
func (a *arena) Crumble(c *creature, color gfx.Color) {
	if !c.dead || (a.match.Standing().Over() && a.match.Setup.Kind().Mode != match.Party) {
		return
	}
	since := a.st.Now - c.diedAt
	if gone := int(time.Duration(c.body.Len()) * min(max(since-stunTime, 0), crumbleTime) / crumbleTime); gone > c.crumbled {
		c.crumbled = gone
		a.Effects.Burst(a.st, a.Rect(c.body.At(gone-1).Cell).Centre(), color, 18)
	}
	if since < deathTime {
		a.st.Animate()
	}
}

// DrawCreature draws a body gliding, or what is left of it.
func (a *arena) DrawCreature(c *creature, skin art.Skin, glide int) {
	pose := art.Pose{Glide: glide, Dead: c.dead, Hidden: c.crumbled, Stride: 2*c.strides + 2*glide/(art.Tile+1)}
	if !c.moved {
		pose.Glide, pose.Stride = art.Tile, 0
	}
	if pose.Hidden < c.body.Len() {
		a.DrawBody(a.st.Canvas, c.body, skin, pose)
	}
}

// PointOut rings a head that has yet to move, so that the player can find it, and reports whether it did.
func (a *arena) PointOut(c *creature, color gfx.Color) bool {
	if c.strides > 0 || c.dead {
		return false
	}
	head := c.body.Head()
	a.st.Outline(a.Rect(head.Cell).Inset(-5), 2, color)
	arrow := a.Rect(head.Toward(head.Ahead).Toward(head.Ahead)).Centre()
	a.st.Text(arrow.X+1, arrow.Y-7, gfx.Ink(gfx.Normal, color).Centred(), play.Arrow(head.Ahead))
	return true
}

// NewBoard makes the picture of a match.
func NewBoard(st *ui.Stage, m *match.Match) play.Board {
	switch kind := m.Setup.Kind(); {
	case kind.Game == spampedegame.ID:
		return newSpampedeBoard(st, m)
	case kind.Mode == match.Party:
		return partyBoard{newSnakeBoard(st, m)}
	}
	return newSnakeBoard(st, m)
}
