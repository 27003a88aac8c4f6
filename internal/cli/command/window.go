package command

import (
	"errors"
	"math"
	"os"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame/dotsnet"
	"snakepit/internal/room"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/internal/words"
)

// TrialVariable names a further machine file, for an admin to try out.
const TrialVariable = "SNAKEPIT_SYSTEM_CONFIG"

// LoadMachine reads the admin's settings.
func (w World) LoadMachine() (settings.Machine, []error) {
	return settings.LoadMachine(w.MachineFile, os.Getenv(TrialVariable), w.CheckControls)
}

// ScreenFlags are the flags of every command that opens the window.
type ScreenFlags struct {
	Scale      *float64           `placeholder:"X" help:"Open a window of X times 960x540, from 0.6 to 8."`
	Fullscreen bool               `xor:"screen" help:"Fill the screen."`
	Windowed   bool               `xor:"screen" help:"Open in a window."`
	Display    *int               `placeholder:"N" help:"Open on this display, counted from 0. The doctor command lists them."`
	Rotate     *settings.Rotation `placeholder:"DEGREES" help:"Turn the picture clockwise by 0, 90, 180 or 270 degrees."`
	Theme      *settings.Theme    `placeholder:"NAME" help:"Colours: arcade, blue, colour-blind or high-contrast."`
	Language   *string            `placeholder:"CODE|FILE" help:"The window's language: en, es, fr, de, pt_BR, pl or uk, or a .po file to try."`
}

func (f ScreenFlags) check() error {
	if f.Scale != nil && (*f.Scale < 0.6 || *f.Scale > 8 || math.IsNaN(*f.Scale)) {
		return Usagef("--scale must be 0.6 to 8, not %v", *f.Scale)
	}
	if f.Display != nil && (*f.Display < 0 || *f.Display > settings.LastDisplay) {
		return Usagef("--display must be 0 to %d, not %d", settings.LastDisplay, *f.Display)
	}
	if f.Rotate != nil {
		if err := f.Rotate.Check(); err != nil {
			return Usagef("--rotate %v", err)
		}
	}
	if f.Language != nil && !words.IsFile(*f.Language) {
		if err := words.Check(*f.Language); err != nil {
			return Usagef("--language %v; a catalogue to try must end in .po", err)
		}
	}
	return nil
}

// WindowFlags are the flags of a window in which to play.
type WindowFlags struct {
	Seed        *uint64 `placeholder:"N" help:"Deal the same boards every time. Such games do not rank."`
	ScreenFlags `embed:""`
	Mute        bool   `help:"Make no sound."`
	Kiosk       bool   `help:"For a cabinet: fullscreen, with no Quit, settings or editor. Ctrl+Alt+End leaves."`
	Record      string `placeholder:"FILE" help:"Write the game's replay when it ends, or when the program exits."`
}

// Options reads the settings and puts the flags over them.
func (f WindowFlags) Options(w World) (launch.Options, error) {
	if err := f.check(); err != nil {
		return launch.Options{}, err
	}
	o := launch.Options{
		Home: store.UserHome(), Stderr: w.Stderr, Now: time.Now,
		Seed: f.Seed, Record: f.Record, Browse: dotsnet.Browse, FindRooms: room.Browse,
	}
	if f.Scale != nil {
		o.Scale = math.Floor(*f.Scale*5+1e-9) / 5 // rounded down to a fifth
	}
	if f.Language != nil && !words.IsFile(*f.Language) {
		f.Language = new(words.CodeFor(*f.Language))
	}
	o.Machine, o.Problems = w.LoadMachine()
	chosen, problems := settings.Load(o.Home, o.Machine.Defaults, w.CheckControls)
	o.Settings = chosen
	o.Problems = append(o.Problems, problems...)
	s := &o.Settings
	o.Machine.Enforce(s) // in silence: the user's file may be older than the lock

	s.Fullscreen = f.Fullscreen || (s.Fullscreen && !f.Windowed && f.Scale == nil)
	s.Kiosk = s.Kiosk || f.Kiosk
	s.Mute = s.Mute || f.Mute
	Override(&s.Theme, f.Theme)
	Override(&s.Rotate, f.Rotate)
	Override(&s.Display, f.Display)
	Override(&s.Language, f.Language)
	for _, key := range o.Machine.Enforce(s) {
		// Translators: %s is a key of the settings file, such as theme. A flag is an option on the command line.
		o.Problems = append(o.Problems, words.Say("%s is locked on this machine, so its flag is ignored", key))
	}
	o.FindLanguage()
	return o, nil
}

// CheckAllowed refuses what is turned off on this machine.
func CheckAllowed(o launch.Options) error {
	switch {
	case len(o.Settings.Games) == 0:
		return errors.Join(append(o.Problems, errors.New("every game is turned off on this machine"))...)
	case (o.Network != nil || o.HostRoom != nil || o.JoinRoom != nil) && !o.Settings.Network:
		return errors.New("network play is turned off on this machine")
	case o.Play != nil:
		return o.Settings.Allows(o.Play.Kind().Game)
	case o.Replay != nil:
		return o.Settings.Allows(o.Replay.Setup.Kind().Game)
	}
	return nil
}

// Open opens the window, unless what it would show is turned off.
func (w World) Open(o launch.Options) error {
	if err := CheckAllowed(o); err != nil {
		return err
	}
	if folder := o.SharedFolder(); folder.Dir != "" {
		o.Lab = folder
		if live := o.Machine.Live; live != nil {
			o.Lab = launch.LiveFolder{Folder: folder, Live: live}
		}
	}
	return w.OpenWindow(o)
}
