package play

import (
	"math"
	"slices"
	"time"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

const (
	popTime   = 750 * time.Millisecond
	burstTime = 450 * time.Millisecond
	sparks    = 10
	popRise   = 16 // pixels
)

// Effects are score pop-ups and bursts of sparks. They live in fixed rings, so
// they allocate nothing, and they never touch the rules' generator.
type Effects struct {
	// Within is the area that pop-ups are kept inside.
	Within gfx.Rect
	// Flat keeps pop-ups still, so that Classic needs no frames between its steps.
	Flat bool
	// HidesFood, if set, reports whether a box covers any food. Pop-ups avoid such places.
	HidesFood func(gfx.Rect) bool

	pops      [12]pop
	bursts    [24]burst
	nextPop   int
	nextBurst int
}

type pop struct {
	at     gfx.Point
	points int
	text   string
	pen    gfx.Pen
	until  time.Duration
}

type burst struct {
	at    gfx.Point
	color gfx.Color
	reach int
	until time.Duration
}

// Pop shows points, or else a text, at a place.
func (f *Effects) Pop(st *ui.Stage, at gfx.Point, points int, text string) {
	pen := gfx.Ink(gfx.Small, gfx.White)
	if text != "" {
		pen.Color = st.Art.Accent
	}
	f.PopWith(st, pen, at, points, text)
}

// PopWith is Pop with a pen. Given both, it shows the text over the points.
func (f *Effects) PopWith(st *ui.Stage, pen gfx.Pen, at gfx.Point, points int, text string) {
	// Numbers on top of each other cannot be read, so only the larger stays. Of two alike, the newer does.
	for i := range f.pops {
		other := &f.pops[i]
		size := max(pen.Size, other.pen.Size)
		near := gfx.R(at.X, at.Y, 0, 0).Centred(8*size, 3*size)
		if st.Now >= other.until || !near.Has(other.at) {
			continue
		}
		if other.pen.Size > pen.Size {
			return
		}
		other.until = 0
	}
	f.pops[f.nextPop] = pop{at, points, text, pen, st.Now + popTime}
	f.nextPop = (f.nextPop + 1) % len(f.pops)
}

// Burst throws sparks some pixels from a place.
func (f *Effects) Burst(st *ui.Stage, at gfx.Point, color gfx.Color, reach int) {
	if st.Settings.ReducedMotion {
		return
	}
	f.bursts[f.nextBurst] = burst{at, color, reach, st.Now + burstTime}
	f.nextBurst = (f.nextBurst + 1) % len(f.bursts)
}

// Draw draws the effects that are still alive.
func (f *Effects) Draw(st *ui.Stage) { f.DrawAround(st, gfx.Rect{}) }

// DrawAround is Draw, keeping off the place that the player is watching.
func (f *Effects) DrawAround(st *ui.Stage, watched gfx.Rect) {
	for i := range f.bursts {
		b := &f.bursts[i]
		if st.Now < b.until {
			b.draw(st, i, watched)
			st.Animate()
		}
	}
	taken := make([]gfx.Rect, 0, len(f.pops)) // a constant size keeps it on the stack
	for i := range f.pops {                   // oldest first, so that a newer one makes way
		p := &f.pops[(f.nextPop+i)%len(f.pops)]
		if !st.ScheduleWake(p.until) {
			continue
		}
		rise := popRise
		if f.Flat || st.Settings.ReducedMotion {
			rise = 0
		}
		if path, found := f.findRoom(p.path(rise), watched, taken); found {
			p.draw(st, path, rise)
			taken = append(taken, path)
		}
	}
}

// path is all that a pop-up passes over as it rises.
func (p *pop) path(rise int) gfx.Rect {
	size := p.pen.Size
	box := gfx.R(p.at.X, p.at.Y, 0, 0).Centred(max(gfx.Length(p.text), digitsOf(p.points))*size, size)
	if p.text != "" && p.points > 0 {
		box.H += size + 4
	}
	return gfx.R(box.X, box.Y-rise*3/2, box.W, box.H+rise)
}

// findRoom looks near a box for a place that is clear of food and of other pop-ups.
func (f *Effects) findRoom(box, watched gfx.Rect, taken []gfx.Rect) (gfx.Rect, bool) {
	for _, down := range [...]int{0, -1, 1, -2, 2, -3, 3} {
		for _, across := range [...]int{0, -1, 1} {
			at := f.place(box.Moved(across*box.W/2, down*box.H/2), watched)
			if !slices.ContainsFunc(taken, at.Overlaps) && (f.HidesFood == nil || !f.HidesFood(at)) {
				return at, true
			}
		}
	}
	return gfx.Rect{}, false
}

func (p *pop) draw(st *ui.Stage, path gfx.Rect, rise int) {
	toGo := int(time.Duration(rise) * (p.until - st.Now) / popTime)
	box := gfx.R(path.X, path.Y+toGo, path.W, path.H-rise)
	if rise > 0 {
		st.Animate()
	}
	pen := p.pen.Centred().Outlined()
	if p.text != "" {
		st.Text(box.Centre().X, box.Y, pen, p.text)
	}
	if p.text == "" || p.points > 0 {
		st.Number(box.Centre().X, box.Bottom()-p.pen.Size, pen, p.points)
	}
}

func digitsOf(n int) int { return 1 + int(math.Log10(float64(max(n, 1)))) }

// place keeps a box on the board, and moves it above or below what is being watched, whichever is nearer and has room.
func (f *Effects) place(box, watched gfx.Rect) gfx.Rect {
	box.X = max(min(box.X, f.Within.Right()-box.W), f.Within.X)
	box.Y = max(min(box.Y, f.Within.Bottom()-box.H), f.Within.Y)
	if !box.Overlaps(watched) {
		return box
	}
	fitsAbove, fitsBelow := watched.Y-box.H >= f.Within.Y, watched.Bottom()+box.H <= f.Within.Bottom()
	if fitsAbove && (box.Centre().Y <= watched.Centre().Y || !fitsBelow) {
		box.Y = watched.Y - box.H
	} else {
		box.Y = watched.Bottom()
	}
	return box
}

func (b *burst) draw(st *ui.Stage, twist int, watched gfx.Rect) {
	left := float64(b.until-st.Now) / float64(burstTime)
	size := 1 + int(left*(3+float64(b.reach)/25))
	count := sparks + b.reach/6
	for i := range count {
		sin, cos := math.Sincos(float64(twist) + 2*math.Pi*float64(i)/float64(count))
		distance := float64(b.reach) * (1 - left*left) * (0.6 + 0.2*float64(i%3))
		spark := gfx.R(b.at.X+int(cos*distance)-size/2, b.at.Y+int(sin*distance)-size/2, size, size)
		if !spark.Overlaps(watched) {
			st.Fill(spark, b.color)
		}
	}
}
