// Package sdlview is the arcade's window and its event loop. Nothing outside
// it imports SDL.
package sdlview

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/jobs"
	"snakepit/internal/records"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/screens"
	"snakepit/sdlview/internal/ui"
)

const (
	// How long leaving waits for a slow disk, and for a sound device that hangs.
	diskPatience  = 2 * time.Second
	soundPatience = time.Second
	// How long after a signal a program that has not left is taken to be stuck.
	endingPatience = 12 * time.Second
	// The loop, the music, a computer player and the files must not wait for
	// each other's turn in Go's scheduler, however few cores there are.
	leastThreads = 4
)

// Run opens the window and returns when the player leaves. Call it on the
// program's main goroutine, which SDL binds to the main thread.
func Run(options launch.Options) error {
	if options.Diagnose != nil {
		diagnose(options)
		return nil
	}
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), leastThreads))
	signalled, stopListening := signal.NotifyContext(context.Background(), launch.EndingSignals()...)
	defer stopListening() // this cancels the context too, so what waits for it is stopped first
	returned := make(chan struct{})
	defer close(returned)
	stopWatching := context.AfterFunc(signalled, func() { exitIfStuck(returned, options.Stderr) })
	defer stopWatching()

	gfx.CacheComposeTable(options.Home.Cache)
	l, err := open(options, newClock())
	if err != nil {
		return err
	}
	leave := func() { l.jobs.Post(func() { l.st.PopTo(0) }) }
	launch.OnSignOut(leave)
	stopLeaving := context.AfterFunc(signalled, leave)
	defer stopLeaving()
	return l.run()
}

// exitIfStuck makes a signal end the program even while SDL waits for a display that does not answer.
func exitIfStuck(returned <-chan struct{}, stderr io.Writer) {
	select {
	case <-time.After(endingPatience):
		fmt.Fprintln(stderr, "snakepit: the display did not answer, so the latest changes may not be saved")
		os.Exit(1)
	case <-returned:
	}
}

// run turns the loop until the player leaves. A panic shuts SDL down too: on a
// console SDL has muted the keyboard, and only SDL_EVDEV_kbd_quit (SDL_evdev_kbd.c) gives it back.
func (l *loop) run() (err error) {
	hasDisplay := true
	defer func() {
		if hasDisplay {
			survivingLoss(l.releaseDevices) // at a logout, the display goes just after the signal
		}
	}()
	watchDisplay()
	hasDisplay = survivingLoss(func() {
		for err == nil && l.st.Top() != nil {
			err = l.turn(l.wait())
		}
	})
	if !hasDisplay {
		err = errDisplayLost
	}
	return errors.Join(err, l.keepWork())
}

// CheckControls finds a fault in the settings' keys and buttons, whose names only SDL knows.
func CheckControls(s settings.Settings) error {
	_, err := input.ParseBindings(s.Keys, s.Buttons)
	return err
}

func open(options launch.Options, clock clock) (*loop, error) {
	if err := gfx.StartVideo(); err != nil {
		return nil, err
	}
	window, err := gfx.Open(placeFor(options))
	if err != nil {
		sdl.Quit()
		return nil, err
	}
	st := ui.NewStage(window, options.Settings, options.Machine, options.Stderr)
	l := &loop{st: st, home: options.Home, jobs: jobs.New(newWake()), clock: clock, cursorShown: true, placeAt: clock() + placeRest}
	st.Catalogue = options.Words
	st.Hooks.Changed = func(before, after settings.Settings) {
		if after.Language != before.Language {
			var err error
			st.Catalogue, err = options.OpenLanguage(after.Language)
			st.Report("", err)
		}
		l.saveSettings(before, after)
	}
	l.records = records.NewKeeper(options.Home, l.jobs, st.Report)
	l.records.RecordTo = options.Record
	if options.Lab != nil {
		l.records.Share(options.Lab)
	}
	l.st.Report("", checkDisplay(options.Settings.Display))
	for _, problem := range options.Problems {
		l.st.Report("", problem)
	}
	if err := screens.Open(l.host(options), options); err != nil {
		return nil, errors.Join(err, l.close())
	}
	return l, nil
}

func (l *loop) host(options launch.Options) play.Host {
	user := session.User{Records: l.records, Jobs: l.jobs, Settings: &l.st.Settings, Lab: &l.st.Machine.Lab, Seed: options.Seed, Now: options.Now}
	return play.Host{Stage: l.st, User: user}
}

func (l *loop) saveSettings(before, after settings.Settings) {
	l.jobs.OnDisk(func() func() {
		kept, err := settings.Save(l.home, before, after)
		return func() {
			if kept != "" {
				l.st.Notify(l.st.F("The damaged settings file was kept as %s", kept))
			}
			l.st.ReportOnce(words.Mark("cannot save the settings"), err)
		}
	})
}

func (l *loop) close() error {
	defer l.releaseDevices()
	return l.keepWork()
}

// keepWork closes every screen, and waits for what they save.
func (l *loop) keepWork() error {
	l.jobs.StopWaking()
	l.st.PopTo(0)
	ctx, cancel := context.WithTimeout(context.Background(), diskPatience)
	defer cancel()
	if !l.records.Flush(ctx) {
		return errors.New("the disk did not answer in 2 s, so the latest changes may not be saved")
	}
	return l.records.Failure
}

func (l *loop) releaseDevices() {
	soundClosed := l.st.Audio.Close(soundPatience)
	l.st.Window.Close()
	if soundClosed {
		sdl.Quit()
	} else {
		sdl.VideoQuit() // which gives a console its keyboard back; Quit would wait for the sound
	}
}
