package screens

import (
	"time"

	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const (
	sceneLeadIn = 600 * time.Millisecond
	sceneHold   = 1500 * time.Millisecond // on its last picture
	// A scene starts again only if someone has pressed something within this time, so that an idle screen costs nothing.
	scenePatience = 15 * time.Second
)

// scenePlayer plays a scene over and over. With reduced motion, or left alone, it shows the scene's still picture.
type scenePlayer struct {
	st       *ui.Stage
	newScene func() play.Scene
	scene    play.Scene
	resting  bool
	next     int // in the script
	// The picture is on its way from one tick to the next between these times.
	from, until time.Duration
}

func newScenePlayer(st *ui.Stage, newScene func() play.Scene) *scenePlayer {
	p := &scenePlayer{st: st, newScene: newScene}
	p.rewind()
	return p
}

func (p *scenePlayer) isWatched() bool {
	return !p.st.Settings.ReducedMotion && p.st.Now < p.st.TouchedAt+scenePatience
}

func (p *scenePlayer) rewind() {
	p.scene, p.next, p.resting = p.newScene(), 0, !p.isWatched()
	p.until = p.st.Now + sceneLeadIn
	p.from = p.until
	if p.resting {
		for _, c := range p.scene.Commands[:p.scene.Still] {
			_ = p.scene.Match.ApplyUnlogged(c) // a scene's commands are all legal
		}
	}
}

func (p *scenePlayer) update() {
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
		p.from = max(p.until, st.Now-p.scene.Pause(c)) // after a stall, do not rush to catch up
		p.until = p.from + p.scene.Pause(c)
	}
	if !st.ScheduleWake(p.until) {
		st.WakeAt(p.until + sceneHold)
	}
}

func (p *scenePlayer) draw() {
	progress := 1.0
	if now := p.st.Now; !p.resting && p.scene.Match.Clocked != nil && now >= p.from && now < p.until {
		progress = float64(now-p.from) / float64(p.until-p.from)
		p.st.Animate()
	}
	p.scene.Draw(progress)
}
