//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/bench/internal/target"
	"snakepit/internal/room"
	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

// A guest's steering is as quick as play alone if it is no more than this behind.
const steeringAllowance = 4.0 // ms

// The first seconds of a round are left out: every computer plans at once, and the stall may pause the game.
const openingTime = 3 * time.Second

// reportSteering times the same presses on the same level, alone and then as a guest on a bad link.
// The others play in both, so that the machine is as busy.
func reportSteering(o options, desktop *xrig.Desktop) error {
	period := o.roundTime
	o.rounds, o.roundTime = 2, period+openingTime+2*time.Second
	pack, err := xrig.NewHome()
	if err != nil {
		return err
	}
	defer pack.Remove()
	level := filepath.Join(pack.Dir, "field.txt")
	if err := os.WriteFile(level, []byte(field()), 0o644); err != nil {
		return err
	}
	c, err := newClass(o, netrig.BadWiFi())
	if err != nil {
		return err
	}
	defer c.close()
	if _, err := c.host(xrig.Home.Command, "--no-window", "--pack", pack.Dir, "--rounds", "2", "--round-time", o.roundTime.String()); err != nil {
		return err
	}
	watcher, err := c.attend(c.Host, "Watcher", watchWord)
	if err != nil {
		return err
	}
	if _, err := c.seatComputers(c.Guests[1:]); err != nil {
		return err
	}
	steer := func(args ...string) ([]time.Duration, error) {
		p, err := c.start(c.Guests[0], desktop.Command, o.binary, append(args, "--scale=1")...)
		if err != nil {
			return nil, err
		}
		defer func() { _ = p.Stop() }() // a failure shows in the figures
		window, err := desktop.AwaitWindow(p)
		if err != nil {
			return nil, err
		}
		for line := range watcher {
			if line.Phase == room.Playing {
				delays, err := timeSteering(desktop, window, period)
				return delays, errors.Join(err, o.saveShot(desktop, "steering-"+args[0]))
			}
		}
		return nil, errors.New("no round began\n" + c.complaints())
	}
	guest, err := steer("room", "join", c.Host.Address, "--code", code, "--name", "Player")
	if err != nil {
		return fmt.Errorf("as a guest: %w", err)
	}
	alone, err := steer("play", "snake", "--level", level)
	if err != nil {
		return fmt.Errorf("alone: %w", err)
	}

	fmt.Printf("\nSteering, among %d on the lossy bridge: %d presses as a guest, and %d alone. Load average %s.\n\n%s\n",
		o.guests, len(guest), len(alone), gauge.Load(), target.Heading)
	for _, row := range []struct {
		name       string
		percentile int
	}{{"median", 50}, {"90th percentile", 90}} {
		ours, usual := milliseconds(guest, row.percentile), milliseconds(alone, row.percentile)
		target.PrintRow("A guest's key press to changed pixels, "+row.name+", ms",
			fmt.Sprintf("%.1f", ours), fmt.Sprintf("≤ %.1f alone, + %g", usual, steeringAllowance), ours <= usual+steeringAllowance)
	}
	return nil
}

// field is an open level that fills the window.
func field() string {
	wall := strings.Repeat("#", 32) + "\n"
	half := strings.Repeat("#"+strings.Repeat(".", 30)+"#\n", 7)
	return "game: snake\nfood: 40\n\n" + wall + half + "#....>" + strings.Repeat(".", 25) + "#\n" + half + wall
}

// readFooter is a row of pixels through the text under the board, in a window at --scale=1.
func readFooter(screen *xrig.Screen, window image.Rectangle) (row [960]xrig.Color) {
	const y = 524
	for x := range row {
		row[x] = screen.At(window.Min.Add(image.Pt(x, y)))
	}
	return row
}

// timeSteering times the press that starts the level, until its prompt leaves the footer, and then retries.
// A later press would not do: by the rules, a turn waits for the snake's next step.
func timeSteering(desktop *xrig.Desktop, window *xrig.Window, period time.Duration) (delays []time.Duration, _ error) {
	time.Sleep(openingTime)
	bounds, err := window.Bounds()
	if err != nil {
		return nil, err
	}
	prompt := readFooter(desktop.Screen, bounds)
	await := func(shown bool) error {
		done := func() bool { return (readFooter(desktop.Screen, bounds) == prompt) == shown }
		if !gauge.Poll(100*time.Microsecond, 2*time.Second, done) {
			return fmt.Errorf("the game paused or stopped after %d presses", len(delays))
		}
		return nil
	}
	for began := time.Now(); time.Since(began) < period; {
		pressed := time.Now()
		desktop.Tap(xrig.Up)
		if err := await(false); err != nil {
			return nil, err
		}
		delays = append(delays, time.Since(pressed))
		time.Sleep(50 * time.Millisecond)
		desktop.Tap(xrig.U)
		if err := await(true); err != nil {
			return nil, err
		}
		// The host allows five tries a second, and uneven gaps cannot fall into step with a frame clock.
		time.Sleep(200*time.Millisecond + rand.N(17*time.Millisecond))
	}
	return delays, nil
}
