package play

import (
	"time"

	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// The steps of a podium are shown one at a time, from the third to the first.
const podiumBeat = 900 * time.Millisecond

// Finisher is someone on a podium.
type Finisher struct {
	Name  string
	Rank  int
	Score string
	Skin  art.Skin
}

// Podium shows the first three of a match or an event.
type Podium struct {
	Finishers []Finisher // best first

	began     time.Duration
	shown     int
	fireworks Fireworks
}

// NewPodium begins the show.
func NewPodium(st *ui.Stage, finishers []Finisher) *Podium {
	return &Podium{Finishers: finishers[:min(len(finishers), 3)], began: st.Now}
}

// Done reports whether the winner is on show.
func (p *Podium) Done() bool { return p.shown == len(p.Finishers) }

func (p *Podium) shownAt(place int) time.Duration {
	return p.began + time.Duration(len(p.Finishers)-place)*podiumBeat - podiumBeat/2
}

// Update brings on the next finisher, when it is time.
func (p *Podium) Update(st *ui.Stage) {
	for !p.Done() && !st.ScheduleWake(p.shownAt(len(p.Finishers)-1-p.shown)) {
		p.shown++
		if p.Done() {
			st.Sound(sounds.Victory)
		} else {
			st.Sound(sounds.Medal)
		}
	}
	if p.Done() {
		p.fireworks.Launch(st, p.shownAt(0))
	}
}

// Draw draws the steps, standing on the bottom of an area.
func (p *Podium) Draw(st *ui.Stage, area gfx.Rect) {
	const rise, side = 400 * time.Millisecond, 2 * art.Tile
	width := area.W / 3
	for place := len(p.Finishers) - p.shown; place < len(p.Finishers); place++ {
		f := p.Finishers[place]
		medal := arcade.GoldMedal - arcade.Medal(min(max(f.Rank, 1), 3)-1)
		full := (area.H - 110) * (4 + 2*int(medal)) / 10
		height := full
		left := p.shownAt(place) + rise - st.Now
		if left > 0 && !st.Settings.ReducedMotion {
			height -= int(time.Duration(full) * left / rise)
			st.Animate()
		}
		column := [...]int{1, 0, 2}[place] // the winner is in the middle
		step := gfx.R(area.X+column*width+4, area.Bottom()-height, width-8, height)
		middle, color := step.Centre().X, art.MedalColor(medal)
		st.Box(step, color.Mix(st.Art.Back, 72), color)
		length := min(step.W/side-1, 7)
		st.DrawStraight(f.Skin, gfx.R(middle-length*side/2, step.Y-side-2, side, side), length)
		size := max(min(width/max(gfx.Length(f.Name), 1)/4*4, 32), gfx.Small)
		st.Text(middle, step.Y-side-size-14, gfx.Ink(size, f.Skin.Color).Centred().Shadowed().Within(width), f.Name)
		if height == full {
			st.Number(middle+2, step.Y+14, gfx.Ink(gfx.Huge, color).Centred().Shadowed(), f.Rank)
			st.Text(middle, step.Y+66, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(step.W), f.Score)
		}
	}
	p.fireworks.Draw(st)
}
