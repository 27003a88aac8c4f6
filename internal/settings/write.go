package settings

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
)

// Save writes the settings that differ between before and after, and
// leaves the rest of the file alone. So a second copy of the game loses
// nothing, and neither a flag nor the machine's defaults end up in the file.
// If the file was damaged, it returns the name under which that one was kept.
func Save(h store.Home, before, after Settings) (kept string, err error) {
	changes, old := fieldsOf(&after), fieldsOf(&before)
	maps.DeleteFunc(changes, func(key Key, value reflect.Value) bool { return equal(value, old[key]) })
	if len(changes) == 0 {
		return "", nil
	}
	for key, value := range changes {
		if err := checkValue(key, value, nil); err != nil {
			return "", fmt.Errorf("%s: %w", key, err)
		}
	}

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
	changes[versionKey] = reflect.ValueOf(settingsVersion)
	text, err := doc.edited(changes)
	if err != nil {
		return kept, textfile.About(path, err)
	}
	return kept, store.WriteFile(path, []byte(text))
}

// edited returns the document's text after some changes.
func (d *document) edited(changes map[Key]reflect.Value) (_ string, err error) {
	if d.text != "" && !strings.HasSuffix(d.text, "\n") {
		d.text += "\n"
	}
	for _, key := range slices.Sorted(maps.Keys(changes)) {
		if d, err = d.with(key, changes[key]); err != nil {
			return "", err
		}
	}
	return d.text, settingsLimit().Check(int64(len(d.text)))
}
