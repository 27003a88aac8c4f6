package settings

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
)

// Check judges the settings that this package cannot, such as SDL's names for keys. It may be nil.
type Check func(Settings) error

// applyTo sets each setting that the file gets right, and reports the others.
func (d *document) applyTo(s *Settings, check Check) (refused []Key, problems []error) {
	problems = slices.Clone(d.notes)
	fields := fieldsOf(s)
	for _, key := range slices.Sorted(maps.Keys(d.values)) {
		if _, known := fields[key]; !known {
			if key != versionKey && !d.isNewer() {
				problems = append(problems, d.problem(key, errors.New("unknown key")))
			}
			continue
		}
		if err := s.set(key, d.values[key], check); err != nil {
			refused = append(refused, key)
			problems = append(problems, d.problem(key, err))
		}
	}
	s.Name = match.CleanName(s.Name)
	return refused, problems
}

// set gives a setting a TOML value, unless it is wrong.
func (s *Settings) set(key Key, written any, check Check) error {
	field := fieldsOf(s)[key]
	value := reflect.New(field.Type()).Elem()
	if err := decodeValue(written, value); err != nil {
		return err
	}
	if err := checkValue(key, value, check); err != nil {
		return err
	}
	field.Set(value)
	return nil
}

// checkValue judges one setting, with every other at its default.
func checkValue(key Key, value reflect.Value, check Check) error {
	trial := Defaults()
	fieldsOf(&trial)[key].Set(value)
	if err := trial.check(); err != nil || check == nil {
		return err
	}
	return check(trial)
}

// fieldsOf gives each setting by its key.
func fieldsOf(s *Settings) map[Key]reflect.Value {
	fields := map[Key]reflect.Value{}
	for field, value := range reflect.ValueOf(s).Elem().Fields() {
		fields[Key(field.Tag.Get("toml"))] = value
	}
	return fields
}

func equal(a, b reflect.Value) bool { return reflect.DeepEqual(a.Interface(), b.Interface()) }

// Load reads the user's settings over the given ones. Whatever is
// wrong with the file is reported, and the rest is used.
func Load(h store.Home, s Settings, check Check) (Settings, []error) {
	doc, err := readDocument(h.SettingsFile())
	if err != nil {
		return s, []error{fmt.Errorf("%w; using the default settings", err)}
	}
	_, problems := doc.applyTo(&s, check)
	if doc.isNewer() {
		problems = append(problems, fmt.Errorf("%s: %w, so changes will not be saved", doc.path, replay.ErrNewer))
	}
	return s, problems
}
