package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/pelletier/go-toml/v2"

	"snakepit/internal/replay"
	"snakepit/internal/textfile"
)

// SaveSettings writes the settings that differ between before and after, and
// leaves the rest of the file alone. So a second copy of the game loses
// nothing, and neither a flag nor the machine's defaults end up in the file.
// If the file was damaged, it returns the name under which that one was kept.
func (h Home) SaveSettings(before, after Settings) (kept string, err error) {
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
	unlock, err := lockBeside(path)
	if err != nil {
		return "", err
	}
	defer unlock()

	doc, err := readDocument(path)
	if _, damaged := errors.AsType[damagedError](err); damaged {
		if kept, err = setAside(path); err == nil {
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
	return kept, WriteFile(path, []byte(text))
}

// lockBeside keeps other copies of the game from rewriting a file.
func lockBeside(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, textfile.About(path, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%s: another copy of the game has it locked", path)
	}
	// Some network homes cannot lock at all. The write is still atomic there,
	// and if the folder is read-only, it is the write that says so.
	return func() { _ = lock.Close() }, nil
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
