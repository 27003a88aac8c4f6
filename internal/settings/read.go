package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/textfile"
)

const settingsVersion = 1

func settingsLimit() textfile.Limit { return textfile.Limit{Kind: "a settings file", Bytes: 64 << 10} }

// document is a settings file, parsed but not yet understood.
type document struct {
	path   string
	lines  []string
	values map[string]any // by key in lower case; TOML's own types
}

// damagedError is a file that exists and cannot be understood at all.
type damagedError struct{ error }

// readDocument parses a settings file. A missing one is empty.
func readDocument(path string) (*document, error) {
	data, err := textfile.Read(path, settingsLimit())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseDocument(path, textfile.Decode(data))
}

func parseDocument(path, text string) (*document, error) {
	var values map[string]any
	if err := toml.Unmarshal([]byte(text), &values); err != nil {
		// Pasting from a web page leaves no-break spaces, which TOML allows only inside quotes.
		if plain := strings.ReplaceAll(text, "\u00a0", " "); plain != text {
			return parseDocument(path, plain)
		}
		line := 1
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = located.Position()
		}
		return nil, damagedError{fmt.Errorf("%s:%d: %s", path, line, strings.TrimPrefix(err.Error(), "toml: "))}
	}
	doc := &document{path: path, values: map[string]any{}}
	if text != "" {
		doc.lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		doc.values[strings.ToLower(key)] = values[key]
	}
	return doc, nil
}

func (d *document) isNewer() bool {
	version, _ := d.values["version"].(int64)
	return version > settingsVersion
}

// lineOf is the index of the line that sets a key, or -1.
func (d *document) lineOf(key string) int {
	return slices.IndexFunc(d.lines, func(line string) bool {
		name, _, _ := strings.Cut(line, "=")
		return strings.EqualFold(strings.Trim(name, " \t\"'[]"), key)
	})
}

func (d *document) problem(key string, cause error) error {
	return fmt.Errorf("%s:%d: %s: %w", d.path, max(d.lineOf(key), 0)+1, textfile.Printable(key), cause)
}

// Check judges the settings that this package cannot, such as SDL's names for keys. It may be nil.
type Check func(Settings) error

// applyTo sets each setting that the file gets right, and reports the others.
func (d *document) applyTo(s *Settings, check Check) (problems []error) {
	for _, key := range slices.Sorted(maps.Keys(d.values)) {
		if key == "version" {
			continue
		}
		trial := *s
		field, known := fieldsOf(&trial)[key]
		if !known {
			if !d.isNewer() {
				problems = append(problems, d.problem(key, errors.New("unknown key")))
			}
			continue
		}
		err := decodeValue(d.values[key], field)
		if err == nil {
			err = trial.check()
		}
		if err == nil && check != nil {
			err = check(trial)
		}
		if err != nil {
			problems = append(problems, d.problem(key, err))
			continue
		}
		*s = trial
	}
	s.Name = match.CleanName(s.Name)
	return problems
}

// fieldsOf gives each setting by its key.
func fieldsOf(s *Settings) map[string]reflect.Value {
	fields := map[string]reflect.Value{}
	for field, value := range reflect.ValueOf(s).Elem().Fields() {
		fields[field.Tag.Get("toml")] = value
	}
	return fields
}

// decodeValue stores a TOML value in a field. It goes by way of JSON, which
// unlike TOML refuses a number for a type that has names.
func decodeValue(value any, field reflect.Value) error {
	text, err := json.Marshal(value)
	if err != nil {
		return errors.New("this value cannot be used")
	}
	field.SetZero()
	err = json.Unmarshal(text, field.Addr().Interface())
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped {
		return fmt.Errorf("must be %s, not %.40s", describeType(field), text)
	}
	return err
}

func describeType(field reflect.Value) string {
	switch field.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int:
		return "a whole number"
	case reflect.Slice:
		return "a list in square brackets"
	case reflect.Map:
		return "a table"
	default:
		return "text in quotes"
	}
}

// Load reads the user's settings over the given ones. Whatever is
// wrong with the file is reported, and the rest is used.
func Load(h store.Home, s Settings, check Check) (Settings, []error) {
	doc, err := readDocument(h.SettingsFile())
	if err != nil {
		return s, []error{fmt.Errorf("%w; using the default settings", err)}
	}
	problems := doc.applyTo(&s, check)
	if doc.isNewer() {
		problems = append(problems, fmt.Errorf("%s: %w, so changes will not be saved", doc.path, replay.ErrNewer))
	}
	return s, problems
}
