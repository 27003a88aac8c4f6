package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"snakepit/internal/store/textfile"
)

// WriteOutput writes to a name that the user gave. A file is replaced as by
// WriteFile. A pipe, a terminal or an open stream such as /dev/stdout is added to.
func WriteOutput(path string, data []byte) error {
	info, err := os.Stat(path)
	if err != nil || !Appends(path) {
		return WriteFile(path, data)
	}
	if stream := ownStream(info); stream != nil {
		_, err := stream.Write(data)
		return textfile.About(path, err)
	}
	// Without O_NONBLOCK, a FIFO that nobody reads would hang the program.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|syscall.O_NONBLOCK, 0)
	if err != nil {
		return textfile.About(path, err)
	}
	_, err = file.Write(data)
	return textfile.About(path, errors.Join(err, file.Close()))
}

// namesDescriptor reports whether a path is like /dev/fd/3.
func namesDescriptor(path string) bool {
	dir, _ := filepath.EvalSymlinks(filepath.Dir(path)) // "" if it fails, which is no match
	return dir == "/dev/fd" || strings.HasPrefix(dir, "/proc/")
}

// Appends reports whether WriteOutput would add to what is there, so that writing twice gives two copies.
func Appends(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (!info.Mode().IsRegular() || namesDescriptor(path) || ownStream(info) != nil)
}

// ownStream is stdout or stderr, if the file is one. Opened afresh it would
// have a second position, and the two would overwrite each other.
func ownStream(file os.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if open, err := stream.Stat(); err == nil && os.SameFile(open, file) {
			return stream
		}
	}
	return nil
}
