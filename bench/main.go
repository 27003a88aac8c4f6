//go:build linux

// Bench measures the game beside its peers, on a private X desktop, and prints
// a Markdown table.
//
//	go run ./bench -binary bin/snakepit
//	go run ./bench -rows play,still -programs snakepit,vonsh-tuned -period 3s
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakepit/bench/internal/gauge"
	"snakepit/bench/internal/target"
	"snakepit/internal/testrig/netrig"
)

// options are the flags.
type options struct {
	binary, shots            string
	rows, programs           []string
	launches, presses, steps int
	period                   time.Duration
}

func main() {
	if err := netrig.Isolate(); err != nil {
		fmt.Fprintln(os.Stderr, "bench: network play is off:", err)
	}
	o := options{rows: []string{launchRows, fullscreenRows, playRows, arcadeRows, pitRows, stillRows, keyRows, stepRows}}
	for _, s := range subjects("") {
		o.programs = append(o.programs, s.id)
	}
	flag.StringVar(&o.binary, "binary", "bin/snakepit", "the game to measure")
	flag.StringVar(&o.shots, "shots", "", "a `folder` for a picture of each scene as its measurement ends")
	flag.IntVar(&o.launches, "launches", 9, "how many launches to take the median of")
	flag.IntVar(&o.presses, "presses", 400, "how many key presses to time")
	flag.IntVar(&o.steps, "steps", 1000, "how many steps to time")
	flag.DurationVar(&o.period, "period", 8*time.Second, "how long to watch each scene")
	subsetFlag("rows", &o.rows)
	subsetFlag("programs", &o.programs)
	flag.Parse()
	if min(o.launches, o.presses, o.steps) < 1 || o.period < time.Second || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "bench: takes only flags, with counts of at least 1 and -period at least 1s")
		os.Exit(2)
	}
	target.Check(run(o))
}

// subsetFlag defines a flag that narrows a list of names.
func subsetFlag(name string, chosen *[]string) {
	all := *chosen
	flag.Func(name, "only some `names` of "+strings.Join(all, ","), func(value string) error {
		*chosen = strings.Split(value, ",")
		for _, one := range *chosen {
			if !slices.Contains(all, one) {
				return fmt.Errorf("%q is not one of %s", one, strings.Join(all, ", "))
			}
		}
		return nil
	})
}

// run prints the table. A figure that cannot be measured gets a note under it, and if it is snakepit's, fails the run.
func run(o options) error {
	binary, err := filepath.Abs(o.binary) // programs start in their own home
	if err != nil {
		return err
	}
	loadBefore := gauge.Load()
	desktop, err := gauge.NewDesktop()
	if err != nil {
		return err
	}
	defer desktop.Close()

	chosen := slices.DeleteFunc(subjects(binary), func(s subject) bool { return !slices.Contains(o.programs, s.id) })
	for _, s := range chosen {
		maps.DeleteFunc(s.scenes, func(sc scene, _ recipe) bool { return !isNeeded(o.rows, s.id, sc) })
	}
	chosen = slices.DeleteFunc(chosen, func(s subject) bool { return len(s.scenes) == 0 })
	results := meter{o, desktop}.measure(chosen)
	fmt.Print(table(chosen, o.rows, results))
	gauge.PrintConditions(loadBefore)
	for _, r := range results[snakepit] {
		if r.err != nil {
			return errors.New("some of snakepit's figures are missing")
		}
	}
	return nil
}
