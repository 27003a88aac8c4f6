//go:build linux

package main

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"time"

	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

// stage is a home made ready for one scene of one program.
type stage struct {
	subject
	recipe
	scene   scene
	desktop *xrig.Desktop
	home    xrig.Home
	beside  *xrig.Process // a second process that the scene needs: a session bus, or a room's host
}

func newStage(desktop *xrig.Desktop, s subject, sc scene) (*stage, error) {
	home, err := xrig.NewHome()
	if err != nil {
		return nil, err
	}
	st := &stage{subject: s, recipe: s.scenes[sc], scene: sc, desktop: desktop, home: home}
	for _, files := range []map[string]string{st.subject.files, st.recipe.files} {
		for name, text := range files {
			path := filepath.Join(home.Dir, name)
			err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644))
		}
	}
	if err == nil && st.prepare != nil {
		err = st.prepare(home)
	}
	if err == nil && s.needsBus {
		st.beside, err = home.StartBus()
	}
	if err == nil && st.host != nil {
		err = st.startHost()
	}
	if err != nil {
		st.close()
		return nil, err
	}
	return st, nil
}

func (st *stage) startHost() (err error) {
	if !netrig.Isolated() {
		return errors.New("a room needs a network namespace of its own")
	}
	if st.beside, err = xrig.Start(st.home.Command(st.binary, st.host...)); err != nil {
		return err
	}
	return xrig.AwaitListener(pitAddress)
}

func (st *stage) close() {
	if st.beside != nil {
		stop(st.beside)
	}
	st.home.Remove()
}

// launch starts the program on an empty desktop, and says when.
func (st *stage) launch() (*xrig.Process, time.Time, error) {
	err := xrig.Await(func() error {
		if showsPicture(st.desktop.Screen) {
			return errors.New("the last program's picture is still on the screen")
		}
		return nil
	})
	if err != nil {
		return nil, time.Time{}, err
	}
	cmd := st.desktop.Command(st.home, st.binary, st.args...)
	cmd.Env = append(cmd.Env, st.env...)
	launched := time.Now()
	process, err := xrig.Start(cmd)
	return process, launched, err
}

func (st *stage) awaitPicture(p *xrig.Process) error {
	for start := time.Now(); !showsPicture(st.desktop.Screen); time.Sleep(time.Millisecond) {
		if time.Since(start) > xrig.Patience {
			return errors.New("no picture appeared\n" + p.Stderr())
		}
	}
	return nil
}

// stop ignores the status, because not every program exits 0 on SIGTERM.
func stop(p *xrig.Process) { _ = p.Stop() }

// showsPicture reports whether the middle of the screen has several
// colours, which neither the desktop nor an empty window has.
func showsPicture(screen *xrig.Screen) bool {
	const reach, step = 90, 3 // inside the frame of the smallest window
	middle := screen.Bounds.Size().Div(2)
	var colors []xrig.Color
	for y := -reach; y <= reach; y += step {
		for x := -reach; x <= reach; x += step {
			if c := screen.At(middle.Add(image.Pt(x, y))); !slices.Contains(colors, c) {
				colors = append(colors, c)
			}
		}
		if len(colors) > 2 { // two may be an empty window, half painted over the desktop
			return true
		}
	}
	return false
}
