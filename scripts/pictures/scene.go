//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"snakepit/internal/testrig/xrig"
)

// roomAddress is on the loopback of the script's own network namespace.
const roomAddress = "127.0.0.1:7438"

// A scene is a stretch of one run of the program.
type scene struct {
	name   string
	args   string
	after  time.Duration // from when the window is open and any guests have been started
	frames int           // in the animation
	guests []string      // the computers that join the room that args opens
}

func scenes() []scene {
	pit := slices.Repeat([]string{"medium", "easy"}, 8)
	// In a Cup two of a stronger computer play alike, so a wall of them would show one game many times.
	cup := append([]string{"hard", "medium"}, slices.Repeat([]string{"easy"}, 10)...)
	return []scene{
		{name: "title", args: "--seed 1", after: 2 * time.Second},
		{name: "arcade", args: "play snake --seed 1 --level 6 --players hard", after: 6 * time.Second, frames: 44},
		{name: "boss", args: "play snake --seed 1 --level 20 --players hard", after: 8500 * time.Millisecond, frames: 56},
		{name: "party", args: "play snake --seed 1 --mode party --arena 3 --players hard,hard,medium,hard", after: 9 * time.Second, frames: 40},
		{name: "pit", args: "room host --event pit", after: 16 * time.Second, frames: 32, guests: pit},
		{name: "cup", args: "room host --event cup", after: 19 * time.Second, frames: 40, guests: cup},
		{name: "spampede", args: "play spampede --seed 1 --level 5 --players hard", after: 8 * time.Second, frames: 36},
		{name: "dots", args: "play dots --seed 1 --rows 5 --cols 5 --players hard,medium --names Ann,Bob", after: 19 * time.Second, frames: 28},
	}
}

func (s scene) isRoom() bool { return len(s.guests) > 0 }

// watch plays the scene, and returns at least one frame.
func (s scene) watch(desktop *xrig.Desktop, binary string) ([]*image.RGBA, error) {
	home, err := xrig.NewHome()
	if err != nil {
		return nil, err
	}
	defer home.Remove()
	args := s.args + " --fullscreen"
	if s.isRoom() {
		args += fmt.Sprintf(" --listen %s --no-code --start-at %d", roomAddress, len(s.guests))
	}
	game, err := xrig.Start(desktop.Command(home, binary, strings.Fields(args)...))
	if err != nil {
		return nil, err
	}
	var frames []*image.RGBA
	if _, err = desktop.AwaitWindow(game); err == nil {
		frames, err = s.film(desktop.Screen, binary)
	}
	if err := errors.Join(err, game.Stop()); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, game.Stderr())
	}
	return frames, nil
}

// film starts the scene's guests, and copies the screen once for each frame.
func (s scene) film(screen *xrig.Screen, binary string) ([]*image.RGBA, error) {
	if s.isRoom() {
		if err := xrig.AwaitListener(roomAddress); err != nil {
			return nil, err
		}
	}
	names := strings.Fields("Ada Bo Cleo Dev Eli Fay Gus Hana Ivo Jo Kim Lev Mia Noor Omar Pia")
	for i, player := range s.guests {
		leave, err := join(binary, names[i], player)
		if err != nil {
			return nil, err
		}
		defer leave()
	}
	start := time.Now().Add(s.after)
	frames := make([]*image.RGBA, max(s.frames, 1))
	for i := range frames {
		time.Sleep(time.Until(start.Add(time.Duration(i) * frameTime)))
		frames[i] = screen.Capture(screen.Bounds)
	}
	return frames, nil
}

// join starts a guest: a computer with no window, in a home of its own.
func join(binary, name, player string) (leave func(), _ error) {
	home, err := xrig.NewHome()
	if err != nil {
		return nil, err
	}
	guest, err := xrig.Start(home.Command(binary, "room", "join", roomAddress, "--no-window", "--name", name, "--players", player))
	if err != nil {
		home.Remove()
		return nil, err
	}
	return func() {
		_ = guest.Stop() // it is stopped in the middle of a round, so its status means nothing
		home.Remove()
	}, nil
}
