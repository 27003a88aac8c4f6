//go:build linux

package main

// scene is a situation in which a program is measured.
type scene string

const (
	windowLaunch     scene = "launch in a window"
	fullscreenLaunch scene = "launch fullscreen"
	classicPlay      scene = "Classic play"
	arcadePlay       scene = "Arcade play"
	stillScreen      scene = "still screen"
	stillMuted       scene = "still screen, muted"
)

// subject is a program to measure: one column of the table. It need not have every scene.
type subject struct {
	name   string
	binary string
	scenes map[scene]recipe
}

// recipe says how to start a program so that it shows a scene with no input.
type recipe struct {
	args   []string
	config map[string]string // files' contents, by their paths under XDG_CONFIG_HOME
}

// subjects lists the columns. To compare another program, add it here.
func subjects(snakepit string) []subject {
	// A seed makes every run the same game, and the computer keeps it going.
	play := func(flags ...string) recipe {
		return recipe{args: append([]string{"play", "snake", "--scale=1", "--seed=1", "--players=computer"}, flags...)}
	}
	return []subject{{
		name: "snakepit", binary: snakepit,
		scenes: map[scene]recipe{
			windowLaunch:     {args: []string{"--scale=1"}},
			fullscreenLaunch: {args: []string{"--fullscreen"}},
			classicPlay:      play("--apples=100"),
			arcadePlay:       play("--level=10"),
			stillScreen:      {args: []string{"--scale=1"}, config: map[string]string{"snakepit/config.toml": "music_volume = 0\n"}},
			stillMuted:       {args: []string{"--scale=1", "--mute"}},
		},
	}}
}
