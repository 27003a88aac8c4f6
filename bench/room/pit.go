//go:build linux

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/bench/internal/target"
	"snakepit/internal/replay"
	"snakepit/internal/room"
	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
	"snakepit/rules/party"
)

const (
	pitGuests, pitRounds = 2 * party.PitSeats, 2
	longestHeat          = 90 * time.Second
	// A guest is frozen for long enough that the host gives its snake to a computer, and then hangs up.
	freezeTime = 8 * time.Second
	// A gap between beats that has grown by no more than this has not been delayed.
	gapAllowance = 50.0 // ms
)

// pitFigures are the readings of one Pit.
type pitFigures struct {
	logs      []*heatLog // the frozen guest's is last
	digests   []uint64   // of the host's replays
	frozenAt  time.Time
	busyCores float64
}

// playPit has people play heats and a final that the real program hosts. One is frozen for a while in the first round.
func playPit(o options, link netrig.Link) (f pitFigures, _ error) {
	o.guests, o.rounds, o.roundTime = pitGuests, pitRounds, longestHeat
	replays, err := xrig.NewHome()
	if err != nil {
		return f, err
	}
	defer replays.Remove()
	c, err := newClass(o, link)
	if err != nil {
		return f, err
	}
	defer c.close()
	host, err := c.host(xrig.Home.Command, "--no-window", "--event", "pit", "--rounds", fmt.Sprint(o.rounds), "--replays", replays.Dir)
	if err != nil {
		return f, err
	}
	guests := make([]<-chan news, o.guests)
	for i, m := range c.Guests {
		if guests[i], err = c.attend(m, fmt.Sprint("Guest ", i+1), personWord); err != nil {
			return f, err
		}
	}
	for line := range guests[0] {
		if line.Phase == room.Playing {
			break
		}
	}
	if err := f.freeze(c.processes[len(c.processes)-1]); err != nil {
		return f, err
	}
	for _, lines := range guests {
		for line := range lines {
			if line.Pit != nil {
				f.logs = append(f.logs, line.Pit)
			}
		}
	}
	if len(f.logs) != o.guests {
		return f, fmt.Errorf("only %d guests saw the end\n%s", len(f.logs), c.complaints())
	}
	if err := host.Wait(); err != nil {
		return f, err
	}
	f.digests, err = readDigests(replays.Dir)
	return f, err
}

// freeze lets a guest play for a time, and then stops its process for as long, so that it reads nothing.
func (f *pitFigures) freeze(guest *xrig.Process) error {
	before, errBefore := gauge.MachineCPUTime()
	time.Sleep(freezeTime)
	after, errAfter := gauge.MachineCPUTime()
	f.busyCores = float64(after-before) / float64(freezeTime)
	f.frozenAt = time.Now()
	errStop := syscall.Kill(guest.PID(), syscall.SIGSTOP)
	time.Sleep(freezeTime)
	return errors.Join(errBefore, errAfter, errStop, syscall.Kill(guest.PID(), syscall.SIGCONT))
}

// readDigests plays a folder's replays, whose names put them in the order of rounds and heats.
func readDigests(dir string) (digests []uint64, _ error) {
	files, _ := filepath.Glob(filepath.Join(dir, "*.replay")) // the pattern is well formed
	if len(files) != 2*pitRounds {
		return nil, fmt.Errorf("the host kept %d heats, not %d", len(files), 2*pitRounds)
	}
	for _, file := range files {
		run, err := replay.Load(file)
		if err != nil {
			return nil, err
		}
		m, err := run.Verify()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		digests = append(digests, m.Game.(*party.Game).Digest())
	}
	return digests, nil
}

// longestGaps has each guest's longest wait for a beat, of those that overlap a period.
func longestGaps(logs []*heatLog, from time.Time, period time.Duration) (gaps []time.Duration) {
	for _, log := range logs {
		var longest int64
		for i := 1; i < len(log.Beats); i++ {
			if log.Beats[i] > from.UnixNano() && log.Beats[i-1] < from.Add(period).UnixNano() {
				longest = max(longest, log.Beats[i]-log.Beats[i-1])
			}
		}
		gaps = append(gaps, time.Duration(longest))
	}
	return gaps
}

func reportPit(o options, link netrig.Link, title string, leastPercent float64) error {
	f, err := playPit(o, link)
	if err != nil {
		return err
	}
	var agreed, mends int
	for _, log := range f.logs {
		mends += log.Mends
		if slices.Equal(log.Digests, f.digests) {
			agreed++
		}
	}
	others := f.logs[:pitGuests-1]
	var turns tally
	for _, log := range others {
		turns.add(log.Turns)
	}
	judged := turns.Landed + turns.Missed + turns.Bumped
	landed := 100 * float64(turns.Landed) / float64(judged)
	fmt.Printf("\nA Pit of %d, %s. %.2f cores were busy. Load average %s.\n", pitGuests, title, f.busyCores, gauge.Load())
	fmt.Printf("Of %d turns, %d missed, and %d more because a shield had stopped the snake. Not among them are %d whose snake died first; as misses they would leave %.2f%%.\n\n%s\n",
		judged, turns.Missed, turns.Bumped, turns.Died, 100*float64(turns.Landed)/float64(judged+turns.Died), target.Heading)
	target.PrintRange("Guests whose heats all end as the host's replays do", float64(agreed), pitGuests, pitGuests)
	target.PrintRange("Times that a guest was mended", float64(mends), 0, 0)
	target.PrintRow("Turns that land on the intended cell, %", fmt.Sprintf("%.2f", landed), fmt.Sprint("≥ ", leastPercent), landed >= leastPercent)
	// The median shows a host that waits, which delays every guest, and hides a lost packet, which delays one.
	before := milliseconds(longestGaps(others, f.frozenAt.Add(-freezeTime), freezeTime), 50)
	during := milliseconds(longestGaps(others, f.frozenAt, freezeTime), 50)
	target.PrintRow("The median guest's longest gap between beats while one is frozen, ms",
		fmt.Sprintf("%.0f", during), fmt.Sprintf("≤ %.0f before, + %g", before, gapAllowance), during <= before+gapAllowance)
	return nil
}
