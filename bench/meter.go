//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"

	"snakepit/internal/xrig"
)

// settleTime lets a countdown end and the music start before a scene is watched.
const settleTime = 3 * time.Second

// meter measures programs, one at a time.
type meter struct {
	desktop  *xrig.Desktop
	launches int
	period   time.Duration
}

// reading is what was measured in one scene.
type reading struct {
	firstPicture time.Duration
	cpuPercent   float64 // of one core
	pssMiB       float64
	draws        int
}

func (m meter) measure(s subject) (map[scene]reading, error) {
	readings := map[scene]reading{}
	for scene, recipe := range s.scenes {
		var err error
		switch scene {
		case windowLaunch, fullscreenLaunch:
			readings[scene], err = m.medianLaunch(s.binary, recipe)
		case classicPlay, arcadePlay:
			readings[scene], err = m.run(s.binary, recipe, m.watchPlay)
		default:
			readings[scene], err = m.run(s.binary, recipe, m.watch)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", scene, err)
		}
	}
	return readings, nil
}

// observer takes a reading of a program that was launched at the given time.
type observer func(p *xrig.Process, launched time.Time) (reading, error)

// run starts a program in a new home, observes it and ends it.
func (m meter) run(binary string, r recipe, observe observer) (reading, error) {
	home, err := xrig.NewHome()
	if err != nil {
		return reading{}, err
	}
	defer home.Remove()
	for name, text := range r.config {
		path := filepath.Join(home.Config(), name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			return reading{}, err
		}
	}
	if err := xrig.Await(m.checkBlank); err != nil {
		return reading{}, err
	}

	launched := time.Now()
	process, err := xrig.Start(m.desktop.Command(home, binary, r.args...))
	if err != nil {
		return reading{}, err
	}
	result, err := observe(process, launched)
	_ = process.Stop() // not every program exits 0 on SIGTERM
	if err != nil {
		return reading{}, fmt.Errorf("%w\n%s", err, process.Stderr())
	}
	return result, nil
}

func (m meter) medianLaunch(binary string, r recipe) (reading, error) {
	times := make([]time.Duration, m.launches)
	for i := range times {
		launch, err := m.run(binary, r, m.timeFirstPicture)
		if err != nil {
			return reading{}, err
		}
		times[i] = launch.firstPicture
	}
	slices.Sort(times)
	return reading{firstPicture: times[len(times)/2]}, nil
}

func (m meter) timeFirstPicture(_ *xrig.Process, launched time.Time) (reading, error) {
	for !m.showsPicture() {
		if time.Since(launched) > xrig.Patience {
			return reading{}, errors.New("no picture appeared")
		}
		time.Sleep(time.Millisecond)
	}
	return reading{firstPicture: time.Since(launched)}, nil
}

// showsPicture reports whether the middle of the screen has several
// colours, which neither the desktop nor an empty window has.
func (m meter) showsPicture() bool {
	const reach, step = 150, 10
	screen := m.desktop.Screen
	middle := screen.Bounds.Size().Div(2)
	var colors []xrig.Color
	for y := -reach; y <= reach; y += step {
		for x := -reach; x <= reach; x += step {
			if c := screen.At(middle.Add(image.Pt(x, y))); !slices.Contains(colors, c) {
				colors = append(colors, c)
			}
		}
	}
	return len(colors) > 2 // two may be an empty window, half painted over the desktop
}

func (m meter) checkBlank() error {
	if m.showsPicture() {
		return errors.New("the last program's picture is still on the screen")
	}
	return nil
}

// watch measures a program once it has settled.
func (m meter) watch(p *xrig.Process, _ time.Time) (r reading, _ error) {
	window, err := m.desktop.AwaitWindow(p)
	if err != nil {
		return r, err
	}
	time.Sleep(settleTime)

	start := time.Now()
	before, err := cpuTime(p.PID())
	if err != nil {
		return r, err
	}
	if r.draws, err = window.CountDraws(m.period); err != nil {
		return r, err
	}
	after, err := cpuTime(p.PID())
	if err != nil {
		return r, err
	}
	r.cpuPercent = 100 * (after - before).Seconds() / time.Since(start).Seconds()
	r.pssMiB, err = pssMiB(p.PID())
	return r, err
}

// watchPlay is watch, but refuses the flattering figures of a game that has stopped.
func (m meter) watchPlay(p *xrig.Process, launched time.Time) (reading, error) {
	r, err := m.watch(p, launched)
	if err != nil {
		return r, err
	}
	window, err := m.desktop.AwaitWindow(p)
	if err != nil {
		return r, err
	}
	draws, err := window.CountDraws(settleTime)
	if err == nil && draws == 0 {
		err = errors.New("the game ended or paused while it was being measured")
	}
	return r, err
}
