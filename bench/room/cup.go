//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/internal/room"
	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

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

// counters only ever rise.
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
	// The big screen is itself a watcher on the host's machine, so this one is sent each command with it.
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
