//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/bench/internal/target"
	"snakepit/internal/room"
	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

// mostLag is how far the wall may be behind a guest.
const mostLag = 300 * time.Millisecond

// cupFigures are the readings of one Cup.
type cupFigures struct {
	comparison
	trips       []time.Duration
	lossPercent float64
	rounds      []roundFigures
	hostMiB     float64
}

// roundFigures are the rates while one round's clock ran.
type roundFigures struct {
	pictures             float64
	guestKB              float64 // of the busiest guest
	hostCores, busyCores float64 // the host's CPU time, and the whole machine's
}

// counters are running totals, read before and after a round.
type counters struct {
	hostCPU, machineCPU time.Duration
	bytes               []int // of each guest
}

// playCup has computers play a Cup that the real program hosts, on its big screen.
func playCup(o options, desktop *xrig.Desktop, link netrig.Link) (f cupFigures, _ error) {
	c, err := newClass(o, link)
	if err != nil {
		return f, err
	}
	defer c.close()
	if err := f.readLinks(c.Lab); err != nil {
		return f, err
	}
	host, err := c.host(desktop.Command, "--fullscreen", "--rounds", fmt.Sprint(o.rounds), "--round-time", o.roundTime.String())
	if err != nil {
		return f, err
	}
	window, err := desktop.AwaitWindow(host)
	if err != nil {
		return f, err
	}
	// The wall's lag is taken at a watcher on the host's machine, which gets each command when the big screen does.
	watcher, err := c.attend(c.Host, "Watcher", watchWord)
	if err != nil {
		return f, err
	}
	<-watcher // it is in the lobby
	guests, err := c.seatComputers(c.Guests)
	if err != nil {
		return f, err
	}

	seen := map[int]map[string]*diary{} // by round
	for line := range watcher {
		switch line.Phase {
		case room.Playing:
			err = errors.Join(f.readRound(c, host, window), o.saveShot(desktop, fmt.Sprint("wall-", line.Round)))
		case room.Results:
			seen[line.Round] = line.Diaries
		}
		if err != nil {
			return f, err
		}
	}
	for name, lines := range guests {
		for line := range lines {
			f.add(line.Diaries[name], seen[line.Round][name])
		}
	}
	if len(seen) != o.rounds || len(f.lags) == 0 {
		return f, fmt.Errorf("the Cup ended after %d rounds\n%s", len(seen), c.complaints())
	}
	if f.missing > 0 {
		fmt.Fprint(os.Stderr, c.complaints()) // of stopped tries and lost connections
	}
	f.hostMiB, err = gauge.PeakMiB(host.PID())
	return f, err
}

func (f *cupFigures) readLinks(lab *netrig.Lab) (err error) {
	const count = 50
	if f.trips, err = lab.Echo(count, 100*time.Millisecond); err != nil {
		return err
	}
	if len(f.trips) == 0 {
		return fmt.Errorf("no guest reaches %s", lab.Host.Address)
	}
	f.lossPercent = 100 - 100*float64(len(f.trips))/float64(count*len(lab.Guests))
	return nil
}

// readRound watches a round that has just begun, to its end.
func (f *cupFigures) readRound(c *class, host *xrig.Process, window *xrig.Window) error {
	began := time.Now()
	before, err := readCounters(c, host)
	if err != nil {
		return err
	}
	draws, err := window.Draws(c.roundTime)
	if err != nil {
		return err
	}
	after, err := readCounters(c, host)
	if err != nil {
		return err
	}
	took := time.Since(began)
	r := roundFigures{
		hostCores: float64(after.hostCPU-before.hostCPU) / float64(took),
		busyCores: float64(after.machineCPU-before.machineCPU) / float64(took),
	}
	r.pictures, _ = gauge.PictureRate(draws, took)
	for i := range after.bytes {
		r.guestKB = max(r.guestKB, float64(after.bytes[i]-before.bytes[i])/1000/took.Seconds())
	}
	f.rounds = append(f.rounds, r)
	return nil
}

func readCounters(c *class, host *xrig.Process) (now counters, err error) {
	now.bytes = make([]int, len(c.Guests))
	for i, m := range c.Guests {
		if now.bytes[i], err = m.Traffic(); err != nil {
			return now, err
		}
	}
	if now.hostCPU, err = gauge.CPUTime(host.PID()); err != nil {
		return now, err
	}
	now.machineCPU, err = gauge.MachineCPUTime()
	return now, err
}

func reportCup(o options, desktop *xrig.Desktop, link netrig.Link, title string) error {
	f, err := playCup(o, desktop, link)
	if err != nil {
		return err
	}
	fmt.Printf("\nA Cup of %d, %s. Echoes took %.1f ms at the median and %.1f ms at the 99th percentile, and %.1f%% were lost.\n",
		o.guests, title, milliseconds(f.trips, 50), milliseconds(f.trips, 99), f.lossPercent)
	pictures, guestKB := f.rounds[0].pictures, 0.0
	for i, r := range f.rounds {
		fmt.Printf("Round %d: %.1f pictures a second; %.2f cores were busy, %.2f with the host.\n", i+1, r.pictures, r.busyCores, r.hostCores)
		pictures, guestKB = min(pictures, r.pictures), max(guestKB, r.guestKB)
	}
	late := slices.DeleteFunc(slices.Clone(f.lags), func(lag time.Duration) bool { return lag <= mostLag })
	fmt.Printf("Of %d commands, %d took over %v to reach the wall. %d results were above 0. Load average %s.\n\n%s\n",
		len(f.lags), len(late), mostLag, f.scored, gauge.Load(), target.Heading)
	results := float64(o.guests * o.rounds)
	target.PrintRange("Results that equal the host's", float64(f.agreed), results, results)
	target.PrintRange("Commands that never reached the wall", float64(f.missing), 0, 0)
	target.PrintRange("The wall is behind, median, s", milliseconds(f.lags, 50)/1000, 0, mostLag.Seconds())
	target.PrintRange("The wall is behind, 99th percentile, s", milliseconds(f.lags, 99)/1000, 0, mostLag.Seconds())
	target.PrintRange("The wall is behind, at most, s", milliseconds(f.lags, 100)/1000, 0, mostLag.Seconds())
	target.PrintRow("The wall's pictures a second, in its worst round", fmt.Sprintf("%.1f", pictures), "≥ 58", pictures >= 58)
	target.PrintRange("The host's peak resident memory, MiB", f.hostMiB, 0, 100)
	target.PrintRange("The busiest guest's traffic, both ways, kB/s", guestKB, 0, 10)
	return nil
}
