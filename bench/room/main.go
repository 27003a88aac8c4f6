//go:build linux

// Room has a lab of forty play a Cup, and one of thirty-two a Pit, on a clean bridge and on a lossy one,
// and prints Markdown tables.
//
//	go run ./bench/room -binary bin/snakepit
//	go run ./bench/room -parts lossy -rounds 1
//	go run ./bench/room -pit
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/bench/internal/target"
	"snakepit/internal/room"
	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

const mostLag = 300 * time.Millisecond

const cupParts, pitParts = "clean,lossy,steering", "pit-clean,pit-lossy"

const cleanTitle, lossyTitle = "on a clean bridge", "with 40±20 ms of delay and 2% loss, each way"

// options are the flags.
type options struct {
	binary, shots, parts string
	guests, rounds       int
	roundTime            time.Duration
}

func main() {
	if len(os.Args) == 5 && os.Args[1] == attendWord {
		target.Check(attend(os.Args[2], os.Args[3], os.Args[4]))
		return
	}
	target.Check(netrig.Isolate())
	var o options
	flag.StringVar(&o.binary, "binary", "bin/snakepit", "the game to measure")
	flag.StringVar(&o.shots, "shots", "", "a `folder` for a picture of the screen as each round ends")
	flag.StringVar(&o.parts, "parts", cupParts+","+pitParts, "which `parts` to measure")
	flag.BoolFunc("cup", "short for -parts "+cupParts, func(string) error { return flag.Set("parts", cupParts) })
	flag.BoolFunc("pit", "short for -parts "+pitParts, func(string) error { return flag.Set("parts", pitParts) })
	flag.IntVar(&o.guests, "guests", room.MaxPlayers, "how many play a Cup")
	flag.IntVar(&o.rounds, "rounds", 3, "how many rounds a Cup has")
	flag.DurationVar(&o.roundTime, "round-time", 20*time.Second, "how long each lasts")
	flag.Parse()
	target.Check(run(o))
}

func run(o options) (err error) {
	if o.binary, err = filepath.Abs(o.binary); err != nil { // programs start in their own home
		return err
	}
	loadBefore := gauge.Load()
	desktop, err := xrig.NewDesktop(1920, 1080)
	if err != nil {
		return err
	}
	defer desktop.Close()
	if err := desktop.Extend(); err != nil {
		return err
	}
	for part := range strings.SplitSeq(o.parts, ",") {
		switch part {
		case "clean":
			err = reportCup(o, desktop, netrig.Link{}, cleanTitle)
		case "lossy":
			err = reportCup(o, desktop, netrig.BadWiFi(), lossyTitle)
		case "steering":
			err = reportSteering(o, desktop)
		case "pit-clean":
			err = reportPit(o, netrig.Link{}, cleanTitle, 99.9)
		case "pit-lossy":
			err = reportPit(o, netrig.BadWiFi(), lossyTitle, 97)
		default:
			err = errors.New("the parts are " + cupParts + "," + pitParts)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", part, err)
		}
	}
	fmt.Printf("\n%s; Xvfb at 1920×1080, with no GPU. Load average %s before the run.\n", gauge.Hardware(), loadBefore)
	return nil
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
	fmt.Printf("| The wall's pictures a second, in its worst round | %.1f | ≥ 58 | %s |\n", pictures, target.Verdict(pictures >= 58))
	target.PrintRange("The host's peak resident memory, MiB", f.hostMiB, 0, 100)
	target.PrintRange("The busiest guest's traffic, both ways, kB/s", guestKB, 0, 10)
	return nil
}

func milliseconds(times []time.Duration, percentile int) float64 {
	return gauge.Percentile(times, percentile).Seconds() * 1000
}

func (o options) saveShot(desktop *xrig.Desktop, name string) error {
	if o.shots == "" {
		return nil
	}
	return xrig.SavePNG(filepath.Join(o.shots, name+".png"), desktop.Screen.Capture(desktop.Screen.Bounds))
}
