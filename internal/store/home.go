// Package store is a user's folders, and writes files so that a crash loses nothing.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/adrg/xdg"

	"snakepit/internal/store/textfile"
)

// Home is the folders of one user.
type Home struct {
	Config string
	Data   string
	Cache  string
}

// UserHome finds this user's folders by the system's conventions.
func UserHome() Home {
	xdg.Reload()
	return Home{
		Config: filepath.Join(xdg.ConfigHome, "snakepit"),
		Data:   filepath.Join(xdg.DataHome, "snakepit"),
		Cache:  filepath.Join(xdg.CacheHome, "snakepit"),
	}
}

// SettingsFile is where the user's settings are.
func (h Home) SettingsFile() string { return filepath.Join(h.Config, "config.toml") }

// ScoresDir holds one replay for each high score.
func (h Home) ScoresDir() string { return filepath.Join(h.Data, "scores") }

func isMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// Exists reports whether anything is at a path, even a broken link.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// PadMappings reads the lines of gamecontrollerdb.txt, if the user has one.
func (h Home) PadMappings() (path string, lines []string, err error) {
	path = filepath.Join(h.Config, "gamecontrollerdb.txt")
	data, err := textfile.Read(path, textfile.Limit{Kind: "a list of gamepads", Bytes: 4 << 20})
	if isMissing(err) || errors.Is(err, syscall.ENOTDIR) {
		return path, nil, nil
	}
	if err != nil {
		return path, nil, err
	}
	text := textfile.Decode(data)
	if err := textfile.CheckText(text); err != nil {
		return path, nil, textfile.About(path, err)
	}
	return path, strings.Split(text, "\n"), nil
}
