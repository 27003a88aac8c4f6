//go:build linux

package xrig

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"snakepit/internal/testrig/netrig"
)

// Home is a temporary home folder, which keeps a program away from the user's own files.
type Home struct{ Dir string }

// NewHome makes an empty home. The title searches the network for rooms, so
// network play is turned off in it unless netrig.Isolate has succeeded.
func NewHome() (Home, error) {
	dir, err := os.MkdirTemp("", "xrig-")
	h := Home{dir}
	if err != nil || netrig.Isolated() {
		return h, err
	}
	return h, os.WriteFile(h.machineFile(), []byte("network = false\nlocked = [\"network\"]\n"), 0o644)
}

func (h Home) machineFile() string { return filepath.Join(h.Dir, "offline.toml") }

// Config is the home's XDG_CONFIG_HOME.
func (h Home) Config() string { return filepath.Join(h.Dir, ".config") }

// Data is the home's XDG_DATA_HOME.
func (h Home) Data() string { return filepath.Join(h.Dir, ".local", "share") }

// Command prepares a program to run in this home, with no display and a silent
// sound card. Of the caller's environment it gets only PATH and
// LD_LIBRARY_PATH, which chooses the SDL, and it has no session bus before StartBus.
func (h Home) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = h.Dir
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"),
		"LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH"),
		"LANG=C.UTF-8",
		"HOME=" + h.Dir,
		"XDG_CONFIG_HOME=" + h.Config(),
		"XDG_DATA_HOME=" + h.Data(),
		"XDG_CACHE_HOME=" + filepath.Join(h.Dir, ".cache"),
		"XDG_RUNTIME_DIR=" + h.Dir,
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + h.bus(),
		"DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + filepath.Join(h.Dir, "no-bus"),
		"SDL_AUDIODRIVER=dummy",
	}
	if !netrig.Isolated() {
		cmd.Env = append(cmd.Env, "SNAKEPIT_SYSTEM_CONFIG="+h.machineFile())
	}
	// Nothing is left running even if the caller crashes.
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	return cmd
}

// MakeReadOnly lets everyone read the home, and nobody but root write to it.
func (h Home) MakeReadOnly() error { return h.chmod(0o555) }

// Remove deletes the home, even a read-only one.
func (h Home) Remove() {
	// What cannot be removed is only litter in the temporary folder.
	_ = h.chmod(0o700)
	_ = os.RemoveAll(h.Dir)
}

func (h Home) chmod(mode fs.FileMode) error {
	return filepath.WalkDir(h.Dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		return os.Chmod(path, mode)
	})
}
