package screens

import (
	"time"

	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const (
	sceneLeadIn = 600 * time.Millisecond
	sceneHold   = 1500 * time.Millisecond // on its last picture
	// A scene starts again only if someone has stirred this lately, so that an idle screen costs nothing.
	scenePatience = 15 * time.Second
)

// projector plays a scene over and over. With reduced motion, or left alone, it shows the scene's still picture.
type projector struct {
	st      *ui.Stage
	stage   func() play.Scene // makes it afresh
	scene   play.Scene
	resting bool
	next    int // in the script
	// The picture is on its way from one tick to the next between these times.
	from, until time.Duration
}

func newProjector(st *ui.Stage, stage func() play.Scene) *projector {
	p := &projector{st: st, stage: stage}
	p.rewind()
	return p
}

func (p *projector) isWatched() bool {
	return !p.st.Settings.ReducedMotion && p.st.Now < p.st.TouchedAt+scenePatience
}

func (p *projector) rewind() {
	p.scene, p.next, p.resting = p.stage(), 0, !p.isWatched()
	p.until = p.st.Now + sceneLeadIn
	p.from = p.until
	if p.resting {
		for _, c := range p.scene.Commands[:p.scene.Still] {
			_ = p.scene.Match.ApplyUnlogged(c) // a script has only what the rules take
		}
	}
}

func (p *projector) update() {
	st := p.st
	ended := p.next == len(p.scene.Commands)
	if (p.resting && p.isWatched()) || (!p.resting && ended && st.Now >= p.until+sceneHold) {
		p.rewind()
	}
	if p.resting {
		return
	}
	for ; p.next < len(p.scene.Commands) && st.Now >= p.until; p.next++ {
		c := p.scene.Commands[p.next]
		_ = p.scene.Match.ApplyUnlogged(c)
		if p.scene.Applied != nil {
			p.scene.Applied(c)
		}
		p.from = max(p.until, st.Now-p.scene.Pause(c)) // so a stall is not made up for
		p.until = p.from + p.scene.Pause(c)
	}
	if !st.ScheduleWake(p.until) {
		st.WakeAt(p.until + sceneHold)
	}
}

func (p *projector) draw() {
	progress := 1.0
	if now := p.st.Now; !p.resting && p.scene.Match.Clocked != nil && now >= p.from && now < p.until {
		progress = float64(now-p.from) / float64(p.until-p.from)
		p.st.Animate()
	}
	p.scene.Draw(progress)
}
