// Package textfile reads text as people really save it, within a limit.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"unicode"
	"unicode/utf8"
)

// Limit is the most bytes that a kind of file may have.
type Limit struct {
	Kind  string // as in "a level"
	Bytes int64
}

// Check refuses a size past the limit, naming the limit.
func (l Limit) Check(size int64) error {
	switch {
	case size <= l.Bytes:
		return nil
	case l.Bytes >= 1<<20:
		return fmt.Errorf("%s may be at most %d MiB", l.Kind, l.Bytes>>20)
	}
	return fmt.Errorf("%s may be at most %d KiB", l.Kind, l.Bytes>>10)
}

// Read returns a regular file's bytes. Anything else, or anything too large,
// is refused without being read. Errors begin with the path.
func Read(path string, limit Limit) ([]byte, error) {
	// Without O_NONBLOCK, opening a FIFO would wait for a writer.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, About(path, err)
	}
	defer file.Close()
	data, err := ReadOpen(file, limit)
	return data, About(path, err)
}

// ReadOpen is Read for a file that is open already.
func ReadOpen(file *os.File, limit Limit) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s must be a regular file", limit.Kind)
	}
	if err := limit.Check(info.Size()); err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, limit.Bytes+1)); err != nil {
		return nil, err
	}
	return data.Bytes(), limit.Check(int64(data.Len()))
}

// About words an error as "path: cause", without the name of the system call.
func About(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	} else if failed, ok := errors.AsType[*os.LinkError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// Printable replaces whatever could steer a terminal or reorder a line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return utf8.RuneError
		}
		return r
	}, text)
}
