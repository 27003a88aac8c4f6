package sdlview

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/sdlview/internal/audio"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

// diagnose describes the machine's devices, and shows no window.
func diagnose(options launch.Options) {
	say := options.Diagnose
	defer sdl.Quit()
	var version sdl.Version
	sdl.GetVersion(&version)
	say("SDL", "%d.%d.%d", version.Major, version.Minor, version.Patch)

	if err := gfx.StartVideo(); err != nil {
		say("display", "none: %v", err)
	} else {
		driver, _ := sdl.GetCurrentVideoDriver()
		displays, _ := sdl.GetNumVideoDisplays()
		for display := range displays {
			mode, _ := sdl.GetDesktopDisplayMode(display)
			say("display", "%dx%d at %d Hz, through %s (--display %d)", mode.W, mode.H, mode.RefreshRate, driver, display)
		}
		say("renderer", "%s", gfx.ProbeRenderer())
	}
	say("audio", "%s", audio.Probe())

	pads := input.New(nil, func(input.Event) {})
	if err := pads.StartPads(); err != nil {
		say("gamepad", "%v", err)
		return
	}
	_, mappings, _ := options.Home.PadMappings() // the game reports a file that it cannot read
	pads.AddMappings(append(mappings, options.Settings.Sticks...))
	for index := range sdl.NumJoysticks() {
		state := "ready"
		if !sdl.IsGameController(index) {
			state = "press one of its buttons in the game to set it up"
		}
		say("gamepad", "%s: %s", sdl.JoystickNameForIndex(index), state)
	}
	if sdl.NumJoysticks() == 0 {
		say("gamepad", "none")
	}
}
