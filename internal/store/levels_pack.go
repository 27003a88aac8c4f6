package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
	"snakepit/levels"
	"snakepit/rules"
)

const (
	maxPackLevels = 100 // as many as a replay holds
	maxEntries    = 2000
)

// LoadPack reads a folder's levels, in the order of LevelFiles. One faulty level
// fails the whole pack, since skipping it would change the run and its table of scores.
func LoadPack(dir string) (list []*rules.Level, warnings []error, err error) {
	files, _, err := LevelFiles(dir)
	if err != nil {
		return nil, nil, err
	}
	if err := CheckPackSize(dir, len(files)); err != nil {
		return nil, nil, err
	}
	var faults []error
	for _, file := range files {
		level, more, fault := levels.Review(file)
		list = append(list, level)
		warnings = append(warnings, more...)
		faults = append(faults, fault)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, warnings, err
	}
	return list, warnings, nil
}

// CheckPackSize refuses a folder with too few or too many levels to be a pack.
func CheckPackSize(dir string, count int) error {
	switch {
	case count == 0:
		return words.Say("%s: there are no level files in this folder", dir)
	case count > maxPackLevels:
		return words.Say("%s: a pack may have at most %d levels, not %d", dir, maxPackLevels, count)
	}
	return nil
}

// LevelFiles lists the paths of a folder's level files and of its subfolders,
// in a person's order: whatever the case, and 2 before 10.
func LevelFiles(dir string) (files, folders []string, err error) {
	entries, err := someEntries(dir)
	if err != nil {
		return nil, nil, textfile.About(dir, err)
	}
	order := collate.New(language.Und, collate.Numeric, collate.IgnoreCase)
	slices.SortFunc(entries, func(a, b os.DirEntry) int {
		return cmp.Or(order.CompareString(stem(a.Name()), stem(b.Name())), strings.Compare(a.Name(), b.Name()))
	})
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case isClutter(entry.Name()) || isNote(path): // left out
		case entry.IsDir() || (entry.Type()&os.ModeSymlink != 0 && IsFolder(path)):
			folders = append(folders, path)
		default:
			files = append(files, path)
		}
	}
	return files, folders, nil
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// someEntries stops early in a folder that is far too full to hold levels.
func someEntries(dir string) ([]os.DirEntry, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() { // opening a FIFO would wait
		return nil, errors.New("not a folder")
	}
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	entries, err := folder.ReadDir(maxEntries + 1)
	switch {
	case len(entries) > maxEntries:
		return nil, fmt.Errorf("a folder of levels may hold at most %d files", maxEntries)
	case errors.Is(err, io.EOF):
		return nil, nil
	}
	return entries, err
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// isClutter reports whether a name is one that editors, archivers and desktops leave beside levels.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.HasSuffix(name, ".bak") || name == "__MACOSX"
}

// isNote reports whether a file is a readme, a picture or the like: it is named as one, and does not read as a level.
func isNote(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	if !slices.Contains([]string{"readme", "license", "licence", "copying"}, stem(name)) &&
		!slices.Contains([]string{".md", ".pdf", ".png", ".jpg", ".zip", ".replay", ".db", ".ini"}, filepath.Ext(name)) {
		return false
	}
	level, _ := levels.LoadDraft(path) // any fault is found again when it is read as a level
	return level == nil
}

// Suiting returns the levels that a game can play.
func Suiting(game rules.Audience, list []*rules.Level) []*rules.Level {
	return slices.DeleteFunc(slices.Clone(list), func(l *rules.Level) bool { return !l.Game.Includes(game) })
}

// PackName is what a folder is called as a pack.
func PackName(dir string) string {
	if whole, err := filepath.Abs(dir); err == nil {
		dir = whole
	}
	return textfile.Printable(filepath.Base(dir))
}
