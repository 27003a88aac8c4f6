package settings

import (
	"path/filepath"

	"golang.org/x/sys/windows"
)

// MachineFile is where the admin's settings are. No variable moves it, or a user could lift the locks.
func MachineFile() string {
	folder, err := windows.KnownFolderPath(windows.FOLDERID_ProgramData, 0)
	if err != nil {
		folder = `C:\ProgramData`
	}
	return filepath.Join(folder, "snakepit", "config.toml")
}
