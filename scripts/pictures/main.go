//go:build linux

// Pictures makes the README's animation and the packages' screenshots, by
// watching the program play on a private desktop. Run it with `make pictures`.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

const (
	animationFile    = "docs/pictures/play.gif"
	screenshotFolder = "packaging/screenshots"
)

func main() {
	binary := flag.String("binary", "bin/snakepit", "the `program` to watch")
	flag.Parse()
	if err := run(*binary); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func run(binary string) error {
	if err := netrig.Isolate(); err != nil {
		return fmt.Errorf("the rooms need a network of their own: %w", err)
	}
	binary, err := filepath.Abs(binary) // the program starts in its own home
	if err != nil {
		return err
	}
	desktop, err := xrig.NewDesktop(960, 540)
	if err != nil {
		return err
	}
	defer desktop.Close()
	var film animation
	for _, s := range scenes() {
		frames, err := s.watch(desktop, binary)
		if err == nil {
			err = xrig.SavePNG(filepath.Join(screenshotFolder, s.name+".png"), frames[len(frames)/2])
		}
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		film.add(frames[:s.frames])
	}
	return film.write(animationFile)
}
