package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
)

// Key names a setting in a file.
type Key string

// The keys that an admin can lock.
const (
	FullscreenKey    Key = "fullscreen"
	RotateKey        Key = "rotate"
	ThemeKey         Key = "theme"
	MuteKey          Key = "mute"
	MusicVolumeKey   Key = "music_volume"
	EffectsVolumeKey Key = "effects_volume"
	RumbleKey        Key = "rumble"
	ReducedMotionKey Key = "reduced_motion"
	SlowAssistKey    Key = "slow_assist"
	LanguageKey      Key = "language"
	KioskKey         Key = "kiosk"
	NetworkKey       Key = "network"
	GamesKey         Key = "games"
	sharedScoresKey  Key = "shared_scores"
)

// Title is a lockable setting's name on screen.
func (k Key) Title() string {
	return map[Key]string{
		FullscreenKey:    words.Mark("Fullscreen"),
		RotateKey:        words.Mark("Rotation"),
		ThemeKey:         words.Mark("Theme"),
		MuteKey:          words.Mark("Mute"),
		MusicVolumeKey:   words.Mark("Music volume"),
		EffectsVolumeKey: words.Mark("Effects volume"),
		RumbleKey:        words.Mark("Rumble"),
		ReducedMotionKey: words.Mark("Reduced motion"),
		SlowAssistKey:    words.Mark("Slow assist"),
		KioskKey:         words.Mark("Cabinet mode"),
		NetworkKey:       words.Mark("Network play"),
		GamesKey:         words.Mark("Choice of games"),
		sharedScoresKey:  words.Mark("Shared scores"),
		LanguageKey:      words.Mark("Language"),
	}[k]
}

const lockedKey Key = "locked"

var errNotAbsolute = errors.New("must be an absolute path")

func lockable() []Key {
	return []Key{
		FullscreenKey, RotateKey, ThemeKey, MuteKey, MusicVolumeKey, EffectsVolumeKey, RumbleKey,
		ReducedMotionKey, SlowAssistKey, LanguageKey, KioskKey, NetworkKey, GamesKey, sharedScoresKey,
	}
}

// Machine is what the admin has decided for everyone.
type Machine struct {
	Defaults     Settings
	SharedScores string // the lab's folder, or ""
	Levels       string // a folder of levels for everyone, or ""
	Room         string // the address of the lab's room, for a network that blocks the list
	Lab
	Live           *LiveLab // nil unless there is a folder of contests
	contestFolders []string
	locks          map[Key]string // the file that set each
}

// LoadMachine reads the machine's file and then, if trial is not "", one more.
// That one can add defaults and locks, but cannot touch what is locked.
func LoadMachine(path, trial string, check Check) (Machine, []error) {
	m := Machine{Defaults: Defaults(), locks: map[Key]string{}}
	var problems []error
	if path != "" {
		problems = m.read(path, check)
	}
	if trial != "" && !store.Exists(trial) {
		problems = append(problems, fmt.Errorf("%s: there is no such file", trial))
	} else if trial != "" {
		problems = append(problems, m.read(trial, check)...)
	}
	if len(m.contestFolders) > 0 {
		m.Live = &LiveLab{folders: m.contestFolders, base: m.Lab, list: os.ReadDir}
		problems = append(problems, m.Live.start(folderPatience)...)
		m.Lab = m.Live.Current()
	}
	return m, problems
}

func (m *Machine) read(path string, check Check) (problems []error) {
	doc, problems := readWithContests(path)
	if doc == nil {
		return problems
	}
	for _, key := range lockable() {
		if _, sets := doc.values[key]; sets && m.Locked(key) {
			problems = append(problems, doc.problem(key, fmt.Errorf("is locked by %s", m.locks[key])))
			delete(doc.values, key)
		}
	}
	var locked []Key
	problems = append(problems, doc.take(ownKey{lockedKey, &locked}, ownKey{sharedScoresKey, &m.SharedScores})...)
	if m.SharedScores != "" && !filepath.IsAbs(m.SharedScores) {
		m.SharedScores = ""
		problems = append(problems, doc.problem(sharedScoresKey, errNotAbsolute))
	}
	problems = append(problems, m.readLab(doc)...)
	// An admin writes version = 2 so that the first release ignores the keys that it lacks.
	// This release has them all, so it still reports an unknown key.
	if doc.values[versionKey] == int64(2) {
		delete(doc.values, versionKey)
	}
	refused, wrong := doc.applyTo(&m.Defaults, check)
	return slices.Concat(problems, wrong, m.lock(doc, locked, refused))
}

// lock adds a file's locks. The refused keys are those whose values in it were wrong.
func (m *Machine) lock(doc *document, keys, refused []Key) (problems []error) {
	for _, written := range keys {
		key := keyOf(string(written))
		if !slices.Contains(lockable(), key) {
			problems = append(problems, doc.problem(lockedKey, fmt.Errorf("%q is not a key that can be locked", textfile.Printable(string(key)))))
			continue
		}
		if m.Locked(key) {
			continue
		}
		m.locks[key] = doc.path
		if slices.Contains(refused, key) {
			strict := fieldsOf(new(strictest(doc)))[key]
			fieldsOf(&m.Defaults)[key].Set(strict)
			problems = append(problems, doc.problem(key, fmt.Errorf("is locked at %v until it is mended", strict)))
		}
	}
	return problems
}

// strictest is what a lock with a wrong value takes, since it was meant to
// restrict: off, silent, English, and only the games that are named rightly.
func strictest(doc *document) Settings {
	s := Settings{Fullscreen: true, Kiosk: true, Mute: true, ReducedMotion: true, Language: words.English}
	_ = decodeInto(doc.values[GamesKey], &s.Games) // the fault is reported already, and the items that are text are kept
	s.Games = slices.DeleteFunc(s.Games, func(game match.GameID) bool { return games.Check(game) != nil })
	return s
}

// Locked reports whether the admin has fixed a setting.
func (m Machine) Locked(key Key) bool { return m.locks[key] != "" }

// Locks lists the locked keys.
func (m Machine) Locks() []Key {
	return slices.DeleteFunc(lockable(), func(key Key) bool { return !m.Locked(key) })
}

// Enforce puts every locked setting back, and lists those that were different.
func (m Machine) Enforce(s *Settings) (overruled []Key) {
	fixed, fields := fieldsOf(&m.Defaults), fieldsOf(s)
	for _, key := range m.Locks() {
		if field, isSetting := fields[key]; isSetting && !equal(field, fixed[key]) {
			field.Set(fixed[key])
			overruled = append(overruled, key)
		}
	}
	s.Fullscreen = s.Fullscreen || (s.Kiosk && !m.Locked(FullscreenKey))
	return overruled
}
