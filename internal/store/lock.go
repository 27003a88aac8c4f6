package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
)

// LockBeside keeps other copies of the game from rewriting a file.
func LockBeside(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, textfile.About(path, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(path + ".lock")
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, words.Say("%s: another copy of the game has it locked", path)
	}
	// Some network homes cannot lock at all. The write is still atomic there,
	// and if the folder is read-only, it is the write that says so.
	return func() { _ = lock.Close() }, nil
}
