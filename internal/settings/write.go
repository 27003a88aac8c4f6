package settings

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/textfile"
)

// Save writes the settings that differ between before and after, and
// leaves the rest of the file alone. So a second copy of the game loses
// nothing, and neither a flag nor the machine's defaults end up in the file.
// If the file was damaged, it returns the name under which that one was kept.
func Save(h store.Home, before, after Settings) (kept string, err error) {
	changes := map[string]any{}
	old := fieldsOf(&before)
	for key, field := range fieldsOf(&after) {
		if !reflect.DeepEqual(field.Interface(), old[key].Interface()) {
			changes[key] = field.Interface()
		}
	}
	if len(changes) == 0 {
		return "", nil
	}
	changes["version"] = settingsVersion

	path := h.SettingsFile()
	unlock, err := store.LockBeside(path)
	if err != nil {
		return "", err
	}
	defer unlock()

	doc, err := readDocument(path)
	if _, damaged := errors.AsType[damagedError](err); damaged {
		if kept, err = store.SetAside(path); err == nil {
			doc, err = parseDocument(path, "")
		}
	}
	if err != nil {
		return "", err
	}
	if doc.isNewer() {
		return "", textfile.About(path, replay.ErrNewer)
	}
	text, err := doc.with(changes)
	if err != nil {
		return kept, textfile.About(path, err)
	}
	return kept, store.WriteFile(path, []byte(text))
}

// with returns the document's text after some changes. It edits line by line,
// to keep comments, unless that would not give the right values.
func (d *document) with(changes map[string]any) (string, error) {
	values := maps.Clone(d.values)
	maps.Copy(values, changes)
	whole, err := encode(values)
	if err != nil {
		return "", err
	}
	for _, key := range slices.Sorted(maps.Keys(changes)) {
		line, err := encode(map[string]any{key: changes[key]})
		if err != nil {
			return "", err
		}
		d.setLine(key, strings.TrimSuffix(line, "\n"))
	}
	edited := strings.Join(d.lines, "\n") + "\n"
	got, gotErr := parseDocument(d.path, edited)
	want, wantErr := parseDocument(d.path, whole)
	if gotErr != nil || wantErr != nil || !reflect.DeepEqual(got.values, want.values) {
		edited = whole
	}
	return edited, settingsLimit().Check(int64(len(edited)))
}

func (d *document) setLine(key, line string) {
	if i := d.lineOf(key); i >= 0 {
		d.lines[i] = line + commentOf(d.lines[i])
		return
	}
	// Below a [table] line, the key would belong to that table.
	at := slices.IndexFunc(d.lines, func(l string) bool { return strings.HasPrefix(strings.TrimSpace(l), "[") })
	if at < 0 {
		at = len(d.lines)
	}
	d.lines = slices.Insert(d.lines, at, line)
}

// commentOf is the comment that ends a line, if any, with a space before it.
func commentOf(line string) string {
	for i, char := range line {
		if char != '#' {
			continue
		}
		// A "#" inside quotes leaves them open, and then the line does not parse.
		if _, err := parseDocument("", line[:i]); err == nil {
			return " " + line[i:]
		}
	}
	return ""
}

func encode(values map[string]any) (string, error) {
	var text strings.Builder
	err := toml.NewEncoder(&text).SetTablesInline(true).Encode(values)
	return text.String(), err
}
