//go:build linux

// Pictures makes the README's animation and the packages' screenshots, by
// watching the program play on a private desktop. Run it with `make pictures`.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

const (
	animationFile    = "docs/pictures/play.gif"
	screenshotFolder = "packaging/screenshots"
)

// A scene is a stretch of one run of the program.
type scene struct {
	name   string // of its screenshot
	args   string
	after  time.Duration // from when the window opens
	frames int           // in the animation
}

func scenes() []scene {
	return []scene{
		{"title", "", 2 * time.Second, 0},
		{"arcade", "play snake --level 6 --players hard", 6 * time.Second, 44},
		{"boss", "play snake --level 20 --players hard", 8500 * time.Millisecond, 56},
		{"party", "play snake --mode party --arena 3 --players hard,hard,medium,hard", 9 * time.Second, 40},
		{"spampede", "play spampede --level 5 --players hard", 8 * time.Second, 36},
		{"dots", "play dots --rows 5 --cols 5 --players hard,medium --names Ann,Bob", 19 * time.Second, 28},
	}
}

func main() {
	if err := netrig.Isolate(); err != nil {
		fmt.Fprintln(os.Stderr, "pictures: network play is off:", err)
	}
	binary := flag.String("binary", "bin/snakepit", "the `program` to watch")
	flag.Parse()
	if err := run(*binary); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func run(binary string) error {
	binary, err := filepath.Abs(binary)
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

// watch plays the scene in a new home, and returns at least one frame.
func (s scene) watch(desktop *xrig.Desktop, binary string) ([]*image.RGBA, error) {
	home, err := xrig.NewHome()
	if err != nil {
		return nil, err
	}
	defer home.Remove()
	game, err := xrig.Start(desktop.Command(home, binary, strings.Fields(s.args+" --seed 1 --fullscreen")...))
	if err != nil {
		return nil, err
	}
	if _, err := desktop.AwaitWindow(game); err != nil {
		return nil, fmt.Errorf("%w\n%s", errors.Join(err, game.Stop()), game.Stderr())
	}
	start := time.Now().Add(s.after)
	frames := make([]*image.RGBA, max(s.frames, 1))
	for i := range frames {
		time.Sleep(time.Until(start.Add(time.Duration(i) * frameTime)))
		frames[i] = desktop.Screen.Capture(desktop.Screen.Bounds)
	}
	return frames, game.Stop()
}
