package play

import (
	"time"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// Fireworks are a few seconds of rockets, all over the screen.
type Fireworks struct {
	Effects
	launched int
}

// Launch sends up the rockets that are due, in a show that began at some time.
func (f *Fireworks) Launch(st *ui.Stage, began time.Duration) {
	const rockets, gap = 16, 350 * time.Millisecond
	if f.launched < rockets && !st.ScheduleWake(began+time.Duration(f.launched)*gap) {
		f.launched++
		// Two primes scatter the rockets, with no need of a generator.
		at := gfx.Point{X: 80 + f.launched*367%800, Y: 70 + f.launched*151%400}
		colors := [...]gfx.Color{st.Art.Accent, st.Art.Good, st.Art.Bad, st.Art.Text}
		f.Burst(st, at, colors[f.launched%len(colors)], 90)
	}
}
