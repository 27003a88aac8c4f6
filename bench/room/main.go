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
	"strings"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/bench/internal/target"
	"snakepit/internal/room"
	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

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
	desktop, err := gauge.NewDesktop()
	if err != nil {
		return err
	}
	defer desktop.Close()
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
	gauge.PrintConditions(loadBefore)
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
