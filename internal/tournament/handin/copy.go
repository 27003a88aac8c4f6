package handin

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"snakepit/internal/store/textfile"
)

const (
	handInLimit = 1 << 30
	sourceLimit = 64 << 20
)

func (w *Workshop) copyToCell(h HandIn) (cell, error) {
	dir, err := os.MkdirTemp(w.dir, "")
	if err != nil {
		return cell{}, err
	}
	c := cell{dir: dir, seen: dir, name: filepath.Base(h.Path)}
	if err := h.copyTo(c.path()); err != nil {
		return cell{}, err
	}
	if w.sandbox != nil {
		c.seen = confinedCell
	} else {
		linkNeighbours(filepath.Dir(h.Path), dir)
	}
	return c, nil
}

// copyTo copies a link as a link, so that none brings in a file of the teacher's.
func (h HandIn) copyTo(to string) error {
	var size int64
	return h.walk(func(name, path string, info fs.FileInfo) error {
		size += info.Size()
		if err := (textfile.Limit{Kind: "a hand-in", Bytes: handInLimit}).Check(size); err != nil {
			return err
		}
		copied := filepath.Join(to, name)
		switch {
		case info.IsDir():
			return os.Mkdir(copied, 0o700)
		case info.Mode().IsRegular():
			return copyFile(path, copied, info.Mode().Perm()|0o600)
		case info.Mode()&fs.ModeSymlink != 0:
			target, err := os.Readlink(path)
			if err != nil {
				return err
			}
			return os.Symlink(target, copied)
		}
		return nil
	})
}

func copyFile(from, to string, mode fs.FileMode) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	copied, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, source)
	return errors.Join(err, copied.Close())
}

// linkNeighbours lets a bot find the data and libraries that lie beside it, where the system allows links.
func linkNeighbours(class, dir string) {
	files, _ := os.ReadDir(class)
	for _, file := range files {
		path := filepath.Join(class, file.Name())
		if _, err := kindOf(path); errors.Is(err, errNoBot) {
			_ = os.Symlink(path, filepath.Join(dir, file.Name()))
		}
	}
}

// readSource gives the copy's text as UTF-8.
func (c cell) readSource() (string, error) {
	data, err := textfile.Read(c.path(), textfile.Limit{Kind: "a source file", Bytes: sourceLimit})
	if err != nil {
		return "", errors.Unwrap(err) // without the path, which a student must not see
	}
	return textfile.Decode(data), nil
}

// withoutPath keeps the teacher's folders out of what a student reads.
func withoutPath(err error) error {
	if failure, is := errors.AsType[*fs.PathError](err); is {
		return textfile.About(textfile.Printable(filepath.Base(failure.Path)), failure.Err)
	}
	return err
}

// removeAll also removes the folders that a build made read-only.
func removeAll(dir string) {
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(dir)
}
