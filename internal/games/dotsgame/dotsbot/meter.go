package dotsbot

import "context"

// pollEvery is the work between two looks at the context: about a millisecond at most.
const pollEvery = 1 << 13

// meter counts the positions that a search visits, and stops it.
type meter struct {
	ctx      context.Context
	work     int
	budget   int
	nextPoll int
	stopped  bool // values returned since it was set mean nothing
}

func (m *meter) spend(work int) {
	m.work += work
	if m.work >= m.nextPoll {
		m.nextPoll = m.work + pollEvery
		m.stopped = m.stopped || m.work > m.budget || m.ctx.Err() != nil
	}
}
