package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snakepit/internal/store/textfile"
)

// TempPrefix marks a file that is still being written. Readers skip it.
const TempPrefix = ".writing-"

// StaleAfter is the age at which a temporary file counts as abandoned. It is
// long enough for a slow write, and for a file server whose clock is off.
const StaleAfter = time.Hour

// WriteFile replaces a file so that a crash or a full disk leaves the old
// contents or the new, whole. It makes the folder if need be.
func WriteFile(path string, data []byte) error {
	target := path
	// Dotfile managers keep settings behind links, which a rename would cut.
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	var prepare func(*os.File) error
	if old, err := os.Stat(target); err == nil {
		if !old.Mode().IsRegular() {
			return fmt.Errorf("%s: not a regular file", path)
		}
		prepare = func(f *os.File) error { return f.Chmod(old.Mode().Perm()) }
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return textfile.About(path, err)
	}
	sweep(filepath.Dir(target))
	return textfile.About(path, replace(target, data, 0o644, prepare))
}

// WritePrivate is WriteFile for a file of the program's own that other accounts must not read.
func WritePrivate(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return textfile.About(path, err)
	}
	return textfile.About(path, replace(path, data, 0o600, nil))
}

// sweep removes the temporaries that killed writers left in a folder.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir) // the write reports a folder that cannot be used
	for _, entry := range entries {
		if !isTemporary(entry) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > StaleAfter {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // readers skip it anyway
		}
	}
}

// isTemporary is true only of a file that replace could have named, since a
// recording may be written among the player's other files.
func isTemporary(entry os.DirEntry) bool {
	const alphabet, length = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 26 // of rand.Text
	random, marked := strings.CutPrefix(entry.Name(), TempPrefix)
	return marked && len(random) >= length && strings.Trim(random, alphabet) == "" && entry.Type().IsRegular()
}

// PublishFile writes a whole file that everyone can read, whatever the umask.
// It suits a folder that others write in: it follows no link, makes no folder,
// and keeps the contents private until just before they have their name.
func PublishFile(path string, data []byte) error {
	return textfile.About(path, replace(path, data, 0o600, func(f *os.File) error { return f.Chmod(0o644) }))
}

// replace writes under a temporary name, syncs, and renames. It calls prepare, if set, just before the rename.
func replace(path string, data []byte, perm os.FileMode, prepare func(*os.File) error) error {
	dir := filepath.Dir(path)
	temp := filepath.Join(dir, TempPrefix+rand.Text())
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if err == nil && prepare != nil {
		err = prepare(file)
	}
	err = errors.Join(err, file.Close())
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp) // the first error is the one to report
		return err
	}
	// The rename lasts once the folder is synced. Not every system can do that.
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

// SetAside renames a damaged file, so that a new one can take its place.
func SetAside(path string) (string, error) {
	kept := path + ".damaged"
	for n := 2; Exists(kept); n++ {
		kept = fmt.Sprintf("%s.damaged-%d", path, n)
	}
	return kept, textfile.About(path, os.Rename(path, kept))
}
