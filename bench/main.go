//go:build linux

// Bench measures how light the game is, on a private X desktop, and prints a
// Markdown table.
//
//	go run ./bench -binary bin/snakepit
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"snakepit/internal/xrig"
)

func main() {
	binary := flag.String("binary", "bin/snakepit", "the game to measure")
	launches := flag.Int("launches", 9, "how many launches to take the median of")
	period := flag.Duration("period", 10*time.Second, "how long to watch each scene")
	flag.Parse()
	if *launches < 1 || *period < time.Second || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "bench: takes only flags, with -launches at least 1 and -period at least 1s")
		os.Exit(2)
	}
	if err := run(*binary, *launches, *period); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(binary string, launches int, period time.Duration) error {
	binary, err := filepath.Abs(binary) // programs start in their own home
	if err != nil {
		return err
	}
	desktop, err := xrig.NewDesktop(1920, 1080)
	if err != nil {
		return err
	}
	defer desktop.Close()

	m := meter{desktop, launches, period}
	var columns []column
	for _, s := range subjects(binary) {
		readings, err := m.measure(s)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		columns = append(columns, column{s.name, readings})
	}
	_, err = fmt.Print(table(columns))
	return err
}
