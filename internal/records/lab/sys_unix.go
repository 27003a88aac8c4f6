//go:build unix

package lab

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

const (
	// A link could lead anywhere, and opening a FIFO would wait for a writer.
	openFileFlags = os.O_RDONLY | unix.O_NOFOLLOW | unix.O_NONBLOCK | unix.O_NOCTTY
	openDirFlags  = os.O_RDONLY | unix.O_DIRECTORY
)

func supported() error { return nil }

func lstat(path string) (status, error) {
	return statusBy(func(st *unix.Stat_t) error { return unix.Lstat(path, st) })
}

func fstat(file *os.File) (status, error) {
	return statusBy(func(st *unix.Stat_t) error { return unix.Fstat(int(file.Fd()), st) })
}

func statusBy(stat func(*unix.Stat_t) error) (status, error) {
	var st unix.Stat_t
	err := stat(&st)
	for errors.Is(err, unix.EINTR) {
		err = stat(&st)
	}
	return status{
		stamp: stamp{Inode: st.Ino, Size: st.Size, Changed: st.Ctim.Nano()},
		owner: int(st.Uid),
		// A file with two names is refused: anyone can make a hard link to another's file, and it has that file's owner.
		onlyOwnerWrites: st.Mode&unix.S_IFMT == unix.S_IFREG && st.Nlink == 1 && st.Mode&0o022 == 0,
	}, err
}
