//go:build !linux

package program

import "time"

// meter has only the clock to go by on this system.
type meter struct{ read time.Time }

func newMeter(int) *meter { return &meter{time.Now()} }

// spent is the time since it was last called. A long gap means that we were suspended, which is not the program's doing.
func (m *meter) spent() time.Duration {
	gap := time.Since(m.read)
	m.read = m.read.Add(gap)
	return min(gap, 2*longestGlance)
}

func (*meter) survey() (working bool) { return true }
