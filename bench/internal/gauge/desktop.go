//go:build linux

package gauge

import (
	"fmt"
	"time"

	"golang.org/x/sys/unix"

	"snakepit/internal/testrig/xrig"
)

// NewDesktop starts the desktop on which every window is measured, ready for Draws and Tap.
func NewDesktop() (*xrig.Desktop, error) {
	desktop, err := xrig.NewDesktop(1920, 1080)
	if err != nil {
		return nil, err
	}
	if err := desktop.Extend(); err != nil {
		desktop.Close()
		return nil, err
	}
	return desktop, nil
}

// PrintConditions ends a report with the machine, its desktop, and how busy it was.
func PrintConditions(loadBefore string) {
	fmt.Printf("\n%s; Xvfb at 1920×1080, with no GPU. Load average %s before the run and %s after.\n", hardware(), loadBefore, Load())
}

// Poll calls done, a short gap apart, until it is true. It reports false if the patience runs out first.
func Poll(gap, patience time.Duration, done func() bool) bool {
	// time.Sleep rounds up to a millisecond, and spinning would take a core from the game.
	nap := unix.NsecToTimespec(gap.Nanoseconds())
	for start := time.Now(); time.Since(start) < patience; {
		if done() {
			return true
		}
		_ = unix.Nanosleep(&nap, nil) // a signal only shortens it
	}
	return false
}
