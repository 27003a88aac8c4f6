//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"sync"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/internal/testrig/xrig"
)

// settleTime lets a program finish starting before a scene is watched.
const settleTime = 2 * time.Second

// A menu is idle once any opening animation has ended.
const menuRestTime = 3 * time.Second

// meter measures programs, one at a time.
type meter struct {
	options
	desktop *xrig.Desktop
}

// reading is what was measured in one scene, or why nothing was.
type reading struct {
	median, p99, drift time.Duration // of launches, key presses, steps or the gaps between pictures
	cpuPercent         float64       // of one core
	pssMiB             float64
	drawsPerSecond     float64
	picturesPerSecond  float64
	err                error
}

func readingOf(delays []time.Duration) reading {
	return reading{median: gauge.Percentile(delays, 50), p99: gauge.Percentile(delays, 99)}
}

// results are readings by program and scene.
type results map[string]map[scene]reading

// running is a program that has been brought to a scene.
type running struct {
	recipe
	pid    int
	window *xrig.Window
	bounds image.Rectangle
}

// observer takes a reading of a running program.
type observer func(running) (reading, error)

func (m meter) measure(subjects []subject) results {
	all := results{}
	for _, s := range subjects {
		all[s.id] = map[scene]reading{}
	}
	m.timeLaunches(subjects, all)
	once := func(observe observer) func(subject, scene) (reading, error) {
		return func(s subject, sc scene) (reading, error) { return m.visit(s, sc, observe) }
	}
	for _, group := range []struct {
		scenes []scene
		read   func(subject, scene) (reading, error)
	}{
		{[]scene{classicPlay, arcadePlay, pitPlay}, once(m.watchPlay)},
		{stillScenes(), once(m.watch)},
		{[]scene{keyPresses}, once(m.timeKeys)},
		{[]scene{arcadeStarts}, once(m.timeStarts)},
		{[]scene{pitTurns}, once(m.timeTurns)},
		{[]scene{fastSteps}, m.timeSteps},
	} {
		for _, s := range subjects {
			for _, sc := range group.scenes {
				if _, has := s.scenes[sc]; has {
					r, err := group.read(s, sc)
					r.err = err
					all[s.id][sc] = r
				}
			}
		}
	}
	return all
}

// timeLaunches launches the programs in turn, so that noise falls on all alike.
// Each keeps its home, and a first round that is not counted fills its caches.
func (m meter) timeLaunches(subjects []subject, all results) {
	var stages []*stage
	for _, s := range subjects {
		for _, sc := range []scene{windowLaunch, fullscreenLaunch} {
			if _, has := s.scenes[sc]; !has {
				continue
			}
			st, err := newStage(m.desktop, s, sc)
			all[s.id][sc] = reading{err: err}
			if err == nil {
				defer st.close()
				stages = append(stages, st)
			}
		}
	}
	times := map[*stage][]time.Duration{}
	for round := range 1 + m.launches {
		for _, st := range stages {
			if all[st.id][st.scene].err != nil {
				continue
			}
			took, err := m.timeLaunch(st, round == 0)
			if err != nil {
				all[st.id][st.scene] = reading{err: err}
			} else if round > 0 {
				times[st] = append(times[st], took)
				all[st.id][st.scene] = reading{median: gauge.Percentile(times[st], 50)}
			}
			time.Sleep(50 * time.Millisecond) // the server and the window manager clear up
		}
	}
}

func (m meter) timeLaunch(st *stage, warmUp bool) (time.Duration, error) {
	process, launched, err := st.launch()
	if err != nil {
		return 0, err
	}
	defer stop(process)
	err = st.awaitPicture(process)
	took := time.Since(launched)
	if err == nil && warmUp {
		err = m.saveShot(st, m.desktop.Screen.Bounds)
		time.Sleep(time.Second)
	}
	return took, err
}

// visit starts a program in a new home, brings it to a scene, observes it and ends it.
func (m meter) visit(s subject, sc scene, observe observer) (reading, error) {
	st, err := newStage(m.desktop, s, sc)
	if err != nil {
		return reading{}, err
	}
	defer st.close()
	process, _, err := st.launch()
	if err != nil {
		return reading{}, err
	}
	defer stop(process)

	if st.dialog {
		if err := st.awaitPicture(process); err != nil {
			return reading{}, err
		}
		time.Sleep(settleTime)
		if err := m.desktop.Press(0, "Return"); err != nil {
			return reading{}, err
		}
	}
	program := running{recipe: st.recipe, pid: process.PID()}
	if program.window, err = m.desktop.AwaitWindow(process); err != nil {
		return reading{}, err
	}
	if len(st.keys) > 0 {
		if err := m.desktop.Press(200*time.Millisecond, st.keys...); err != nil {
			return reading{}, err
		}
	}
	if st.turnEvery > 0 {
		stopSteering := m.steer(st.turnEvery)
		defer stopSteering()
	}
	if st.scene == stillMenu {
		time.Sleep(menuRestTime)
	}
	time.Sleep(st.countdown + settleTime)
	if program.bounds, err = program.window.Bounds(); err != nil {
		return reading{}, err
	}
	r, err := observe(program)
	return r, errors.Join(err, m.saveShot(st, program.bounds))
}

// squareKey is the key for a turn on a way round a square.
func squareKey(turn int) xrig.Key {
	return [...]xrig.Key{xrig.Up, xrig.Right, xrig.Down, xrig.Left}[turn%4]
}

// steer keeps a snake going round a square until it is told to stop.
func (m meter) steer(turnEvery time.Duration) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var steering sync.WaitGroup
	steering.Go(func() {
		ticks := time.Tick(turnEvery)
		for turn := 0; ; turn++ {
			select {
			case <-ticks:
				m.desktop.Tap(squareKey(turn))
			case <-ctx.Done():
				return
			}
		}
	})
	return func() { cancel(); steering.Wait() }
}

func (m meter) saveShot(st *stage, area image.Rectangle) error {
	if m.shots == "" {
		return nil
	}
	return xrig.SavePNG(filepath.Join(m.shots, fmt.Sprintf("%s-%s.png", st.id, st.scene)), m.desktop.Screen.Capture(area))
}

// watch measures a program's CPU and draws over the period, and its memory at the end.
func (m meter) watch(program running) (r reading, _ error) {
	start := time.Now()
	before, err := gauge.CPUTime(program.pid)
	if err != nil {
		return r, err
	}
	draws, err := program.window.Draws(m.period)
	if err != nil {
		return r, err
	}
	after, err := gauge.CPUTime(program.pid)
	if err != nil {
		return r, err
	}
	seconds := time.Since(start).Seconds()
	r.cpuPercent = 100 * (after - before).Seconds() / seconds
	r.drawsPerSecond = float64(len(draws)) / seconds
	r.picturesPerSecond, r.p99 = gauge.PictureRate(draws, time.Since(start))
	r.pssMiB, err = gauge.PSSMiB(program.pid)
	return r, err
}

// watchPlay is watch, but refuses the figures of a game that has stopped.
func (m meter) watchPlay(program running) (reading, error) {
	r, err := m.watch(program)
	if err != nil {
		return r, err
	}
	if program.inPlay != nil {
		return r, program.inPlay(m.desktop.Screen, program.bounds)
	}
	for range 6 {
		if draws, err := program.window.Draws(500 * time.Millisecond); err != nil || len(draws) > 0 {
			return r, err
		}
	}
	return r, errors.New("the game ended or paused while it was being measured")
}
