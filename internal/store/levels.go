package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"snakepit/internal/textfile"
	"snakepit/levels"
	"snakepit/rules"
)

// Some file systems allow a name only 143 bytes.
const maxStemBytes = 100

// OwnLevel is a file in the player's levels folder.
type OwnLevel struct {
	Path     string
	Level    *rules.Level // nil if not even the editor can open it
	Fault    error        // why it cannot be played, if it cannot
	Warnings []error
}

// LevelsDir holds the player's own levels.
func (h Home) LevelsDir() string { return filepath.Join(h.Data, "levels") }

// OwnLevels reads the player's levels, in the order of their files' names.
func (h Home) OwnLevels() ([]OwnLevel, error) {
	entries, err := os.ReadDir(h.LevelsDir())
	if err != nil && !isMissing(err) {
		return nil, textfile.About(h.LevelsDir(), err)
	}
	var own []OwnLevel
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~") {
			path := filepath.Join(h.LevelsDir(), name)
			level, warnings, fault := levels.Review(path)
			own = append(own, OwnLevel{path, level, fault, warnings})
		}
	}
	return own, nil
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
	stem := cmp.Or(strings.Join(words, "-"), "level")
	base := filepath.Join(h.LevelsDir(), strings.ToValidUTF8(stem[:min(len(stem), maxStemBytes)], ""))
	unlock, err := LockBeside(filepath.Join(h.LevelsDir(), ".new"))
	if err != nil {
		return "", err
	}
	defer unlock()
	path := base + ".txt"
	for n := 2; Exists(path); n++ {
		path = fmt.Sprintf("%s-%d.txt", base, n)
	}
	return path, WriteFile(path, []byte(levels.Format(level)))
}
