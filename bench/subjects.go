//go:build linux

package main

import (
	"errors"
	"image"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"snakepit/internal/testrig/xrig"
)

// The programs that targets refer to.
const (
	snakepit   = "snakepit"
	vonsh      = "vonsh"
	vonshTuned = "vonsh-tuned"
)

// busiestLevel is the built-in level of Snake Pit with the most on it.
const busiestLevel = 29

// pitAddress is where a guest finds its room.
const pitAddress = "127.0.0.1:7438"

// scene is a situation in which a program is measured.
type scene string

const (
	windowLaunch     scene = "launch"
	fullscreenLaunch scene = "fullscreen"
	classicPlay      scene = "play" // a peer's only kind of play
	arcadePlay       scene = "arcade"
	pitPlay          scene = "pit"
	pitTurns         scene = "turns"
	stillMenu        scene = "menu"
	stillPause       scene = "pause"
	stillDots        scene = "dots"
	keyPresses       scene = "keys"
	arcadeStarts     scene = "starts"
	fastSteps        scene = "steps"
)

// subject is a program to measure: one column of the table. It need not have every scene.
type subject struct {
	id, title string
	binary    string
	env       []string
	files     map[string]string // contents, by path under the home
	needsBus  bool
	scenes    map[scene]recipe
	note      string // what a reader must know to compare its figures
}

// recipe says how to bring a program to a scene and keep it there.
type recipe struct {
	args      []string
	files     map[string]string
	prepare   func(xrig.Home) error // makes what files cannot spell out
	host      []string              // the arguments of a second copy, which runs beside it
	dialog    bool                  // it opens with one, which Return accepts
	keys      []string              // pressed once the window is open
	countdown time.Duration         // before the game moves
	turnEvery time.Duration         // steers the snake round a square
	// inPlay is for a program that keeps drawing after its game has ended.
	inPlay func(screen *xrig.Screen, window image.Rectangle) error
}

// subjects lists the columns. To compare another program, add it here.
func subjects(binary string) []subject {
	return []subject{
		snakepitSubject(binary),
		vonshSubject(vonsh, "vonsh as shipped"),
		vonshSubject(vonshTuned, "vonsh tuned", "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0"),
		nibblesSubject(),
		ksquaresSubject(),
	}
}

func snakepitSubject(binary string) subject {
	// A seed makes every run the same game.
	play := func(game string, flags ...string) []string {
		return append([]string{"play", game, "--scale=1", "--seed=1"}, flags...)
	}
	noMusic := map[string]string{".config/snakepit/config.toml": "music_volume = 0\n"}
	arcade := recipe{
		args:      []string{"play", "snake", "--fullscreen", "--seed=1", "--players=hard", "--level=" + strconv.Itoa(busiestLevel)},
		prepare:   storeGhost,
		countdown: 2 * time.Second,
	}
	pit := recipe{
		host:      []string{"room", "host", "--no-window", "--listen=" + pitAddress, "--no-code", "--event=pit", "--fill=16", "--start-at=1"},
		args:      []string{"room", "join", pitAddress, "--name=Player", "--fullscreen"},
		countdown: 6 * time.Second,
	}
	circling := pit
	circling.turnEvery = 400 * time.Millisecond
	return subject{
		id: snakepit, title: snakepit, binary: binary,
		scenes: map[scene]recipe{
			windowLaunch:     {args: []string{"--scale=1"}},
			fullscreenLaunch: {args: []string{"--fullscreen"}},
			classicPlay:      {args: play("snake", "--players=computer", "--apples=100")},
			arcadePlay:       arcade,
			pitPlay:          circling,
			pitTurns:         pit,
			stillMenu:        {args: []string{"--scale=1"}, files: noMusic},
			stillPause:       {args: play("snake"), files: noMusic, keys: []string{"Up", "p"}},
			stillDots:        {args: play("dots"), files: noMusic},
			keyPresses:       {args: play("snake", "--speed=1", "--apples=1")},
			arcadeStarts:     {args: []string{"play", "snake", "--fullscreen", "--seed=1", "--level=" + strconv.Itoa(busiestLevel)}, prepare: storeGhost},
			fastSteps:        {args: play("snake", "--players=computer", "--speed=10", "--apples=150", "--growth=2")},
		},
	}
}

func vonshSubject(id, title string, env ...string) subject {
	return subject{
		id: id, title: title, binary: findGame("vonsh"), env: env,
		scenes: map[scene]recipe{
			windowLaunch: {},
			classicPlay:  {keys: []string{"space"}, turnEvery: 600 * time.Millisecond, inPlay: showsOnlyGrass},
			stillMenu:    {keys: []string{"z"}},
		},
	}
}

// showsOnlyGrass fails on vonsh's title, pause and "game over", which are all written in the middle of its field.
func showsOnlyGrass(screen *xrig.Screen, window image.Rectangle) error {
	const spritePixels = 3 * 16 * 16 // a short snake and its food
	middle := window.Min.Add(window.Size().Div(2))
	others := 0
	for c, count := range screen.Count(image.Rect(-120, -60, 120, 60).Add(middle)) {
		if red, green, blue := uint8(c>>16), uint8(c>>8), uint8(c); green < 100 || green <= blue || green < red {
			others += count
		}
	}
	if others > spritePixels {
		return errors.New("the game was not in play")
	}
	return nil
}

func nibblesSubject() subject {
	return subject{
		id: "gnome-nibbles", title: "gnome-nibbles", binary: findGame("gnome-nibbles"), needsBus: true,
		env: []string{"GSETTINGS_BACKEND=keyfile", "CANBERRA_DRIVER=alsa"},
		files: map[string]string{
			".config/glib-2.0/settings/keyfile": "[org/gnome/nibbles]\nfirst-run=false\n",
			".asoundrc":                         "pcm.!default { type null }\n",
		},
		scenes: map[scene]recipe{
			windowLaunch: {},
			classicPlay:  {args: []string{"--start"}, countdown: 3 * time.Second, turnEvery: 400 * time.Millisecond},
			stillMenu:    {},
		},
		note: "has sound effects but no music.",
	}
}

func ksquaresSubject() subject {
	return subject{
		id: "ksquares", title: "ksquares", binary: findGame("ksquares"), needsBus: true,
		env: []string{"ALSOFT_DRIVERS=null"},
		scenes: map[scene]recipe{
			windowLaunch: {},
			classicPlay:  {args: []string{"--demo"}},
			stillDots:    {dialog: true},
		},
		note: "is turn-based and has no music. Its play is its own demo, between computers.",
	}
}

// findGame also looks where Debian keeps games, which is not on root's PATH.
func findGame(name string) string {
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	return filepath.Join("/usr/games", name)
}
