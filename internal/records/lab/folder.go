// Package lab keeps the score table that a lab's accounts share: a sticky,
// world-writable folder of replays, none of which is trusted until it has been
// played again. docs/shared-scores.md describes it.
package lab

import (
	"fmt"
	"io/fs"
	"os"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
)

const (
	maxFileBytes    = 1 << 20
	filesPerAccount = 200 // with each extension
)

// Readers take only an account's newest files of each extension. Runs that the first release
// cannot play have their own extension, so that they do not crowd out those that it can.
// Contests have one too, so that everyday play does not crowd out their runs.
const (
	replayExt  = ".replay"
	secondExt  = ".replay2"
	contestExt = ".contest"
)

func extensionFor(table match.Table) string {
	switch {
	case table.IsContest():
		return contestExt
	case replay.Version(table) > 1:
		return secondExt
	}
	return replayExt
}

// Folder is the shared folder, as one user sees it. Its methods block for as
// long as the file system does, which on a dead NFS mount is for ever.
type Folder struct {
	Dir    string
	Cache  string // the path of this user's cache file; failing to write it is harmless
	Ledger string // the path of the file that lists what this user has posted
	Rules  settings.Lab
}

// Check says what keeps the folder from being safely shared, if anything.
func (f Folder) Check() error {
	if err := supported(); err != nil {
		return err
	}
	info, err := os.Stat(f.Dir)
	switch {
	case err != nil:
		return textfile.About(f.Dir, err)
	case !info.IsDir():
		return fmt.Errorf("%s: not a folder", f.Dir)
	case info.Mode().Perm() != fs.ModePerm:
		return fmt.Errorf("%s: not readable and writable by every account; its mode should be 1777", f.Dir)
	case info.Mode()&fs.ModeSticky == 0:
		return fmt.Errorf("%s: not sticky, so anyone can remove another's scores; its mode should be 1777", f.Dir)
	}
	return f.checkOwnership()
}

// checkOwnership makes an empty file, to see whose it becomes. On a share that gives every file
// to one owner, the game would never find its own posts, and would post them again and again.
func (f Folder) checkOwnership() error {
	probe, err := os.CreateTemp(f.Dir, store.TempPrefix)
	if err != nil {
		return textfile.About(f.Dir, err)
	}
	defer func() { _ = os.Remove(probe.Name()) }()
	defer probe.Close()
	made, err := fstat(probe)
	if err != nil || made.owner == os.Geteuid() {
		return textfile.About(f.Dir, err)
	}
	names := logins{}
	return fmt.Errorf("%s: files made by %s belong to %s here, so no scores are posted; the share must keep each file's owner (on NFS, see all_squash, root_squash and idmapd)",
		f.Dir, names.of(os.Geteuid()), names.of(made.owner))
}
