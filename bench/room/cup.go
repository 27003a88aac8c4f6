//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/internal/room"
	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

// cupFigures are the readings of one Cup. Each rate is that of its worst round.
type cupFigures struct {
	comparison
	trips             []time.Duration
	lossPercent       float64
	picturesPerSecond float64
	hostMiB           float64
	hostCPUPercent    float64
	guestKBPerSecond  float64 // of the busiest guest
	load              string  // as the last round ended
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
			err = f.readRound(c, host, window, line.Round)
			if err == nil && o.shots != "" {
				err = xrig.SavePNG(filepath.Join(o.shots, fmt.Sprintf("wall-%d.png", line.Round)), desktop.Screen.Capture(desktop.Screen.Bounds))
			}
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
func (f *cupFigures) readRound(c *class, host *xrig.Process, window *xrig.Window, round int) error {
	began := time.Now()
	cpuBefore, bytesBefore, err := readCounters(c, host)
	if err != nil {
		return err
	}
	draws, err := window.Draws(c.roundTime)
	if err != nil {
		return err
	}
	cpu, bytes, err := readCounters(c, host)
	if err != nil {
		return err
	}
	took := time.Since(began)
	pictures, _ := gauge.PictureRate(draws, took)
	if round == 1 || pictures < f.picturesPerSecond {
		f.picturesPerSecond = pictures
	}
	f.hostCPUPercent = max(f.hostCPUPercent, 100*(cpu-cpuBefore).Seconds()/took.Seconds())
	for i := range bytes {
		f.guestKBPerSecond = max(f.guestKBPerSecond, float64(bytes[i]-bytesBefore[i])/1000/took.Seconds())
	}
	f.load = gauge.Load()
	return nil
}

// readCounters gives the host's CPU time so far, and each guest's traffic.
func readCounters(c *class, host *xrig.Process) (cpu time.Duration, bytes []int, err error) {
	bytes = make([]int, len(c.Guests))
	for i, m := range c.Guests {
		if bytes[i], err = m.Traffic(); err != nil {
			return 0, nil, err
		}
	}
	cpu, err = gauge.CPUTime(host.PID())
	return cpu, bytes, err
}
