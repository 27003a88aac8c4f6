// Package pace spaces the pictures of an animation evenly, and draws fewer on
// a machine that falls behind.
package pace

import "time"

const (
	plainRate = 60 // pictures a second with no GPU
	leastRate = 20
	// The rate is judged over this many pictures, so that one slow picture changes nothing.
	sample = 30
)

// Pacer says when each picture is due. Its zero value suits a machine with no GPU.
type Pacer struct {
	refresh int  // of a display that a GPU keeps step with, or 0
	lavish  bool // see Set
	skipped int  // refreshes left out between two pictures
	moving  bool
	next    time.Duration

	// Of the pictures in this sample: all, the late or slow, and those quick enough for a higher rate.
	shown, behind, easy int
	easySamples         int // in a row
	slowdowns           int
}

// Set gives the rate of the display that a GPU draws for, or 0 if there is no GPU.
// Drawing may take a third of the time, or if lavish, all of it.
func (p *Pacer) Set(hertz int, lavish bool) {
	if hertz != p.refresh || lavish != p.lavish {
		*p = Pacer{refresh: hertz, lavish: lavish}
	}
}

// Due reports whether it is time for a picture.
func (p *Pacer) Due(now time.Duration) bool { return !p.moving || now >= p.next }

// Next is when the next picture is due.
func (p *Pacer) Next() time.Duration { return p.next }

// Stop notes that nothing moves, so the next picture may come at any time.
func (p *Pacer) Stop() { p.moving = false }

// Shown notes that the picture that was due was begun at a time, and how long it took.
func (p *Pacer) Shown(at, cost time.Duration) {
	if p.wasWithheld(cost) {
		p.moving, p.next = false, at+cost
		return
	}
	if p.refresh > 0 {
		cost = 0 // it is mostly the wait for the display
	}
	if p.lavish {
		cost /= 3
	}
	late := p.moving && at-p.next > p.gap(p.skipped)/2
	if late || !p.moving {
		p.next = at
	}
	p.judge(late, cost)
	p.moving, p.next = true, p.next+p.gap(p.skipped)
}

// wasWithheld reports whether a picture waited for a display that did not want it, which says
// nothing of the GPU. Wayland never asks a covered window for one, and Wayland_GLES_SwapWindow
// (SDL_waylandopengles.c) gives up after ten refreshes, or in later versions after 50 ms.
func (p *Pacer) wasWithheld(cost time.Duration) bool {
	return p.refresh > 0 && cost >= min(8*p.gap(0), 45*time.Millisecond)
}

// gap is the time between two pictures, with so many refreshes left out.
func (p *Pacer) gap(skipped int) time.Duration {
	rate := plainRate
	if p.refresh > 0 {
		rate = p.refresh + 1 // a little early, so that the display sets the pace
	}
	return time.Duration(skipped+1) * time.Second / time.Duration(rate)
}

// judge counts a picture, and at the end of each sample lowers or raises the rate.
func (p *Pacer) judge(late bool, cost time.Duration) {
	switch {
	case late || cost > p.gap(p.skipped)/3:
		p.behind++
	case cost < p.gap(p.skipped-1)/4:
		p.easy++
	}
	p.shown++
	if p.shown < sample {
		return
	}
	switch {
	case p.behind > sample/2 && p.gap(p.skipped+1) <= time.Second/leastRate:
		p.skipped++
		p.slowdowns++
		p.easySamples = 0
	case p.easy < sample*9/10:
		p.easySamples = 0
	case p.easySamples < 1<<min(p.slowdowns, 8): // each slowdown doubles the wait, or the rate would see-saw
		p.easySamples++
	default:
		p.skipped--
		p.easySamples = 0
	}
	p.shown, p.behind, p.easy = 0, 0, 0
}
