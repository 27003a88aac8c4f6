// Package settings is a player's choices, the admin's defaults and locks, and their files.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"snakepit/internal/games"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/settings/action"
	"snakepit/internal/words"
	"snakepit/rules/dots"
	"snakepit/rules/party"
	"snakepit/rules/snake"
)

// MaxVolume is the loudest setting.
const MaxVolume = 10

// LastDisplay is the highest number that a display can have.
const LastDisplay = 63

// SDL opens no larger window.
const longestWindowSide = 16384

// The sizes of a box in Dots, in logical pixels.
const (
	SmallestBox = 20
	LargestBox  = 120
)

// Settings are a player's choices. Each field is one key of the settings file,
// so a new setting is a field here, with a line in Defaults and check if it needs one.
// Slices and maps in it are replaced whole, never changed in place, so a copy
// can be handed to another thread.
type Settings struct {
	Fullscreen    bool           `toml:"fullscreen"`
	Rotate        Rotation       `toml:"rotate"`
	Theme         Theme          `toml:"theme"`
	ClassicLook   Look           `toml:"classic_look"`
	Mute          bool           `toml:"mute"`
	EffectsVolume int            `toml:"effects_volume"`
	MusicVolume   int            `toml:"music_volume"`
	Name          string         `toml:"name"`
	Kiosk         bool           `toml:"kiosk"`
	Network       bool           `toml:"network"`
	Games         []match.GameID `toml:"games"`
	Rumble        bool           `toml:"rumble"`
	ReducedMotion bool           `toml:"reduced_motion"`
	SlowAssist    bool           `toml:"slow_assist"`
	Ghost         bool           `toml:"ghost"`
	SnakePattern  Pattern        `toml:"snake_pattern"`

	Language   string   `toml:"language"` // "" follows the system
	LargeText  bool     `toml:"large_text"`
	Steering   Steering `toml:"steering"`
	ScanPace   int      `toml:"scan_pace"` // milliseconds on each stop
	DashToggle bool     `toml:"dash_toggle"`
	DeadZone   int      `toml:"dead_zone"` // percent of a stick's travel

	// Where the window last stood. A size of 0 is chosen to suit the desktop.
	Display      int `toml:"display"`
	WindowWidth  int `toml:"window_width"`
	WindowHeight int `toml:"window_height"`

	// Controls that differ from the defaults, by action, and the mappings of sticks that were set up.
	Keys    map[action.Action][]string `toml:"keys"`
	Buttons map[action.Action]string   `toml:"buttons"`
	Sticks  []string                   `toml:"sticks"`

	Speed  int  `toml:"speed"`
	Growth int  `toml:"growth"`
	Apples int  `toml:"apples"`
	Rivals int  `toml:"rivals"`
	Wide   bool `toml:"wide"`

	PartyRounds  int          `toml:"party_rounds"`
	PartyPickups bool         `toml:"party_pickups"`
	PartySkill   match.Player `toml:"party_skill"`

	DotsRows    int            `toml:"dots_rows"`
	DotsCols    int            `toml:"dots_cols"`
	DotsBox     int            `toml:"dots_box"`   // 0 to suit the board
	DotsFirst   int            `toml:"dots_first"` // the seat that starts, from 1; 0 for each in turn
	DotsPlayers []match.Player `toml:"dots_players"`
	DotsNames   []string       `toml:"dots_names"`
	DotsLessons []string       `toml:"dots_lessons"` // the ids of those that are done
}

// Defaults are the settings of a first launch.
func Defaults() Settings {
	return Settings{
		Fullscreen: true, Network: true, Rumble: true, Ghost: true, EffectsVolume: 7, MusicVolume: 5,
		Games: games.All(), ScanPace: 1200, DeadZone: 50,
		Speed: snake.DefaultSpeed, Growth: snake.DefaultGrowth, Apples: snake.DefaultApples,
		PartyRounds: party.DefaultRounds, PartyPickups: true, PartySkill: match.Medium,
		DotsRows: 8, DotsCols: 8, DotsFirst: 1, DotsPlayers: []match.Player{match.Human, match.Human},
	}
}

// check finds a value that is out of range.
func (s Settings) check() error {
	if s.Growth%2 != 0 {
		return fmt.Errorf("must be 2, 4, 6, 8 or 10, not %d", s.Growth)
	}
	if s.PartySkill < match.Easy || s.PartySkill > match.Hard {
		return errors.New("must be easy, medium or hard")
	}
	if len(s.Games) == 0 {
		return errors.New("must list at least one game")
	}
	for _, game := range s.Games {
		if err := games.Check(game); err != nil {
			return err
		}
	}
	if len(s.DotsPlayers) < 2 || len(s.DotsPlayers) > dots.MaxSeats || slices.Contains(s.DotsPlayers, match.Remote) {
		return errors.New("must list 2 to 4 of human, easy, medium, hard and expert")
	}
	for _, name := range s.DotsNames {
		if err := match.CheckName(name); err != nil {
			return err
		}
	}
	return cmp.Or(
		s.Rotate.Check(),
		checkLanguage(s.Language),
		within(s.ScanPace, QuickestScan, SlowestScan),
		within(s.DeadZone, LeastDeadZone, MostDeadZone),
		within(s.Display, 0, LastDisplay),
		within(s.WindowWidth, 0, longestWindowSide),
		within(s.WindowHeight, 0, longestWindowSide),
		within(s.PartyRounds, 1, party.MaxRounds),
		within(s.DotsRows, 1, dots.MaxSide),
		within(s.DotsCols, 1, dots.MaxSide),
		within(cmp.Or(s.DotsBox, SmallestBox), SmallestBox, LargestBox),
		within(s.DotsFirst, 0, dots.MaxSeats),
		within(s.EffectsVolume, 0, MaxVolume),
		within(s.MusicVolume, 0, MaxVolume),
		within(s.Speed, 1, snake.MaxSpeed),
		within(s.Growth, 2, snake.MaxGrowth),
		within(s.Apples, 0, snake.MaxApples),
		within(s.Rivals, 0, snake.MaxRivals),
		match.CheckName(s.Name),
	)
}

// checkLanguage accepts any .po file, whose faults are reported when it is opened.
func checkLanguage(choice string) error {
	if choice == "" || words.IsFile(choice) {
		return nil
	}
	return words.Check(choice)
}

func within(value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("must be %d to %d, not %d", least, most, value)
	}
	return nil
}

// AppleCount reads a number of apples. Anything else gives the default, and a
// sentence that says so.
func AppleCount(text string) (int, error) {
	count, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || count < 0 || count > snake.MaxApples {
		return snake.DefaultApples, words.Say("the number of apples must be 0 to %d, not %s: using %d", snake.MaxApples, fmt.Sprintf("%.12q", text), snake.DefaultApples)
	}
	return count, nil
}

// ClassicSnake is the game of Snake Pit Classic that the settings describe.
func (s Settings) ClassicSnake(players []match.Player) match.Setup {
	options := snakegame.Classic{Speed: s.Speed, Growth: s.Growth, Apples: s.Apples, Rivals: s.Rivals, Wide: s.Wide}
	return match.Setup{Options: options, Players: players}
}

// Dots is the game of Dots that the settings describe.
func (s Settings) Dots() match.Setup {
	first := max(s.DotsFirst-1, 0) % max(len(s.DotsPlayers), 1)
	setup := match.Setup{Options: dotsgame.Options{Rows: s.DotsRows, Cols: s.DotsCols, First: first}, Players: s.DotsPlayers}
	for _, name := range s.DotsNames[:min(len(s.DotsNames), len(s.DotsPlayers))] {
		setup.Names = append(setup.Names, match.CleanName(name))
	}
	return setup
}

// NetworkName is what other machines call this player.
func (s Settings) NetworkName() string { return cmp.Or(s.Name, "Player") }

// RoomName is what a room calls this player. With no name chosen it is the account's,
// so that a class of newcomers can be told apart without typing anything.
func (s Settings) RoomName() string {
	if s.Name != "" || s.Kiosk {
		return s.NetworkName()
	}
	return cmp.Or(match.CleanName(cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"))), s.NetworkName())
}

// Allows refuses a game that is turned off.
func (s Settings) Allows(game match.GameID) error {
	if !slices.Contains(s.Games, game) {
		return words.Say("%s is turned off on this machine", games.Title(game))
	}
	return nil
}
