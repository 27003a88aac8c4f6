package lab

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakepit/internal/store/textfile"
)

// stamp tells one state of one file from any other. An owner can set a file's
// modification time, but not its change time.
type stamp struct {
	Inode   uint64
	Size    int64
	Changed int64 // nanoseconds since 1970
}

// status is what the system says of a file.
type status struct {
	stamp
	owner           int
	onlyOwnerWrites bool // a regular file with one name, which only its owner can write
}

// entry is a file in the folder.
type entry struct {
	status
	path string
}

func (e entry) name() string { return filepath.Base(e.path) }

func (e entry) posted() time.Time { return time.Unix(0, e.Changed).Truncate(time.Second).UTC() }

// mayBeScore reports whether the file is worth opening. Its name must be printable, since it may be shown in a terminal.
func (e entry) mayBeScore() bool {
	name := e.name()
	return e.onlyOwnerWrites && e.Size <= maxFileBytes &&
		slices.Contains([]string{replayExt, secondExt, contestExt}, filepath.Ext(name)) && textfile.Printable(name) == name
}

// oldestFirst is an order on which every reader agrees.
func oldestFirst(a, b entry) int {
	return cmp.Or(cmp.Compare(a.Changed, b.Changed), strings.Compare(a.path, b.path))
}

// walk visits the folder's files, holding only a few names at a time.
func (f Folder) walk(ctx context.Context, visit func(entry)) error {
	if err := supported(); err != nil {
		return err
	}
	dir, err := os.OpenFile(f.Dir, openDirFlags, 0)
	if err != nil {
		return textfile.About(f.Dir, err)
	}
	defer dir.Close()
	for ctx.Err() == nil {
		names, err := dir.Readdirnames(256)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return textfile.About(f.Dir, err)
		}
		for _, name := range names {
			path := filepath.Join(f.Dir, name)
			// One bad file must not hide the rest, but a folder that cannot be searched is an error.
			if st, err := lstat(path); err == nil {
				visit(entry{st, path})
			} else if errors.Is(err, fs.ErrPermission) {
				return textfile.About(f.Dir, err)
			}
		}
	}
	return ctx.Err()
}

// list finds each account's newest score files, newest first.
func (f Folder) list(ctx context.Context) (map[int][]entry, error) {
	accounts := map[int][]entry{}
	err := f.walk(ctx, func(e entry) {
		if !e.mayBeScore() {
			return
		}
		files := append(accounts[e.owner], e)
		if len(files) >= 6*filesPerAccount { // trim as we go, so that a flood of files cannot fill memory
			files = newest(files)
		}
		accounts[e.owner] = files
	})
	for owner, files := range accounts {
		accounts[owner] = newest(files)
	}
	return accounts, err
}

func newest(files []entry) []entry {
	slices.SortFunc(files, func(a, b entry) int { return oldestFirst(b, a) })
	return withinLimit(files, func(e entry) string { return filepath.Ext(e.path) })
}

// withinLimit keeps the first filesPerAccount files with each extension.
func withinLimit[File any](files []File, extension func(File) string) []File {
	counts := map[string]int{}
	kept := files[:0]
	for _, file := range files {
		ext := extension(file)
		counts[ext]++
		if counts[ext] <= filesPerAccount {
			kept = append(kept, file)
		}
	}
	return kept
}

var errChanged = errors.New("it changed while it was being read")

// read returns the file's bytes, if it is still the file that was listed.
func (e entry) read() ([]byte, error) {
	file, err := os.OpenFile(e.path, openFileFlags, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := e.matches(file); err != nil {
		return nil, err
	}
	data, err := textfile.ReadOpen(file, textfile.Limit{Kind: "a shared score", Bytes: maxFileBytes})
	if err != nil {
		return nil, err
	}
	return data, e.matches(file)
}

func (e entry) matches(file *os.File) error {
	now, err := fstat(file)
	if err == nil && now != e.status {
		return errChanged
	}
	return err
}
