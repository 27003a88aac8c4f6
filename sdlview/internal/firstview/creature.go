package firstview

import (
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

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

// follow notes what a step did to a body. One that stood still or swapped ends does not glide.
func (c *creature) follow(body *rules.Body) {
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

// kill begins the death animation.
func (a *arena) kill(c *creature) {
	c.dead, c.diedAt = true, a.st.Now
	a.effects.Burst(a.st, a.Rect(c.body.Head().Cell).Centre(), gfx.White, 30)
}

// crumble bursts a killed body from head to tail, as time passes. After the last life it stays.
func (a *arena) crumble(c *creature, color gfx.Color) {
	if !c.dead || (a.match.Standing().Over() && a.match.Setup.Kind().Mode != match.Party) {
		return
	}
	since := a.st.Now - c.diedAt
	crumbling := min(max(since-stunTime, 0), crumbleTime)
	gone := int(time.Duration(c.body.Len()) * crumbling / crumbleTime)
	if gone > c.crumbled {
		c.crumbled = gone
		a.effects.Burst(a.st, a.Rect(c.body.At(gone-1).Cell).Centre(), color, 18)
	}
	if since < deathTime {
		a.st.Animate()
	}
}

// drawCreature draws a body gliding, or what is left of it.
func (a *arena) drawCreature(c *creature, skin art.Skin, glide int) {
	pose := art.Pose{Glide: glide, Dead: c.dead, Hidden: c.crumbled, Stride: 2*c.strides + 2*glide/(art.Tile+1)}
	if !c.moved {
		pose.Glide, pose.Stride = art.Tile, 0
	}
	if pose.Hidden < c.body.Len() {
		a.DrawBody(a.st.Canvas, c.body, skin, pose)
	}
}

// pointOut rings a head that has yet to move, so that the player can find it, and reports whether it did.
func (a *arena) pointOut(c *creature, color gfx.Color) bool {
	if c.strides > 0 || c.dead {
		return false
	}
	head := c.body.Head()
	a.st.Outline(a.Rect(head.Cell).Inset(-5), 2, color)
	arrow := a.Rect(head.Toward(head.Ahead).Toward(head.Ahead)).Centre()
	a.st.Text(arrow.X+1, arrow.Y-7, gfx.Ink(gfx.Normal, color).Centred(), play.Arrow(head.Ahead))
	return true
}
