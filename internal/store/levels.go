package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"snakepit/internal/store/textfile"
	"snakepit/levels"
	"snakepit/rules"
)

// Some file systems allow a name only 143 bytes.
const maxStemBytes = 100

// OwnLevel is a file in a folder of levels.
type OwnLevel struct {
	Path     string
	Level    *rules.Level // nil if not even the editor can open it
	Fault    error        // why it cannot be played, if it cannot
	Warnings []error
}

// LevelsDir holds the player's own levels.
func (h Home) LevelsDir() string { return filepath.Join(h.Data, "levels") }

// OwnLevels reads the player's levels, but not those in subfolders.
func (h Home) OwnLevels() ([]OwnLevel, error) {
	own, _, err := ReadLevels(h.LevelsDir())
	return own, err
}

// ReadLevels reads a folder's levels, faulty or not, and names its subfolders. A missing folder is empty.
func ReadLevels(dir string) (list []OwnLevel, folders []string, err error) {
	files, folders, err := LevelFiles(dir)
	if err != nil && !isMissing(err) {
		return nil, nil, err
	}
	for _, path := range files {
		level, warnings, fault := levels.Review(path)
		list = append(list, OwnLevel{path, level, fault, warnings})
	}
	return list, folders, nil
}

// SaveLevel writes a level over its own file, keeping what levels.Rewrite keeps.
func SaveLevel(path string, level *rules.Level) error {
	old, err := levels.ReadFile(path)
	if err != nil && !isMissing(err) {
		return err
	}
	return WriteFile(path, []byte(levels.Rewrite(old, level)))
}

// SaveNewLevel writes a level to a file named after it, and replaces no other.
func (h Home) SaveNewLevel(level *rules.Level) (string, error) {
	words := strings.FieldsFunc(strings.ToLower(level.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return h.writeNewLevel(h.LevelsDir(), cmp.Or(strings.Join(words, "-"), "level"), levels.Format(level))
}

// DuplicateLevel copies a level and its file's remarks into a folder, under a name that tells the two apart.
func (h Home) DuplicateLevel(own OwnLevel, dir string) (string, error) {
	old, err := levels.ReadFile(own.Path)
	if err != nil {
		return "", err
	}
	twin := *own.Level
	twin.Name += " copy"
	return h.writeNewLevel(dir, stem(filepath.Base(own.Path))+"-copy", levels.Rewrite(old, &twin))
}

// DeleteLevel removes a level's file.
func DeleteLevel(path string) error { return textfile.About(path, os.Remove(path)) }

func (h Home) writeNewLevel(dir, name, text string) (string, error) {
	base := filepath.Join(dir, strings.ToValidUTF8(name[:min(len(name), maxStemBytes)], ""))
	unlock, err := LockBeside(filepath.Join(h.LevelsDir(), ".new"))
	if err != nil {
		return "", err
	}
	defer unlock()
	path := base + ".txt"
	for n := 2; Exists(path); n++ {
		path = fmt.Sprintf("%s-%d.txt", base, n)
	}
	return path, WriteFile(path, []byte(text))
}
