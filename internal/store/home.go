// Package store keeps what outlives a run: settings, scores, saves and levels.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Home is the folders of one user.
type Home struct {
	Config string
	Data   string
}

// UserHome finds this user's folders by the system's conventions.
func UserHome() Home {
	xdg.Reload()
	return Home{
		Config: filepath.Join(xdg.ConfigHome, "snakepit"),
		Data:   filepath.Join(xdg.DataHome, "snakepit"),
	}
}

// SettingsFile is where the user's settings are.
func (h Home) SettingsFile() string { return filepath.Join(h.Config, "config.toml") }

// ScoresDir holds one replay for each high score.
func (h Home) ScoresDir() string { return filepath.Join(h.Data, "scores") }

func isMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
