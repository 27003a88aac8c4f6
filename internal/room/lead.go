package room

import (
	"slices"
	"time"
)

const (
	// A guest asks the host for the time this often: quickly at first, to set its clock, and then
	// just often enough to show that it is still there.
	askEarly, askInPlay = 200 * time.Millisecond, 700 * time.Millisecond
	keptSamples         = 24
	// leadMargin is for the two machines' own delays.
	leadMargin = 25 * time.Millisecond
	// A sample this much lower than all before means that the host has stalled, and put its clock back.
	setBack = 200 * time.Millisecond
)

// leadClock is a guest's clock in the Pit. It runs ahead of the host's by the time that a message takes,
// and some to spare, so that a turn which is in time on the guest's screen is in time at the host.
type leadClock struct {
	samples []time.Duration // the host's time when a question arrived, less the guest's when it left
	target  time.Duration
	offset  time.Duration // goes to the target little by little, so that the snake does not jump
	askAt   time.Duration
	readAt  time.Duration
}

func (c *leadClock) note(sample time.Duration) {
	if len(c.samples) > 0 && sample < slices.Min(c.samples)-setBack {
		c.samples = nil
	}
	c.samples = append(c.samples[max(len(c.samples)-keptSamples+1, 0):], sample)
	// Lead by a slow trip, plus half the spread. The very slowest are ignored: those are lost packets that
	// TCP sent again, and leading by that much would show every other snake far in the past.
	sorted := slices.Sorted(slices.Values(c.samples))
	quick, slow := sorted[len(sorted)*15/100], sorted[len(sorted)*80/100]
	c.target = slow + (slow-quick)/2 + leadMargin
}

// read is the time in the round, or false until the host has first answered.
func (c *leadClock) read(now time.Duration) (time.Duration, bool) {
	most := (now - c.readAt) / 20 // so the clock runs at most 5% fast or slow
	c.readAt = now
	gap := c.target - c.offset
	if gap.Abs() > setBack || now+c.target < 0 { // far out, or in the countdown, when a jump does not show
		c.offset = c.target
	} else {
		c.offset += min(max(gap, -most), most)
	}
	return now + c.offset, len(c.samples) > 0
}
