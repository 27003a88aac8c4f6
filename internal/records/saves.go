package records

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"

	"github.com/gofrs/flock"
)

// Save is the file of an unfinished game, which is a replay. While one copy of
// the program is playing it, a lock keeps every other from offering or changing it.
type Save struct {
	// Match is the game as it was found, for a save that came from the disk.
	Match *match.Match
	Date  time.Time

	keeper *Keeper
	game   match.GameID
	// Only jobs in the disk's queue use these.
	path string
	lock *flock.Flock
	left fs.FileInfo // the file as it was when the lock was last let go
}

func savesDir(home store.Home) string { return filepath.Join(home.Data, "saves") }

// NewSave is a save that has no file yet.
func (k *Keeper) NewSave(game match.GameID) *Save { return &Save{keeper: k, game: game} }

// claim locks the file. It reports false if another copy of the program holds the lock, or has changed
// the file since this one let go. Where files cannot be locked at all, as in some network homes, it goes ahead.
func (s *Save) claim() bool {
	if s.lock != nil {
		return true
	}
	_ = os.MkdirAll(filepath.Dir(s.path), 0o755) // the write reports a folder that cannot be made
	lock := flock.New(s.path + ".lock")
	if locked, err := lock.TryLock(); !locked && err == nil {
		return false
	}
	s.lock = lock
	if s.changedElsewhere() {
		s.unlock()
		s.path, s.left = "", nil
		return false
	}
	return true
}

func (s *Save) changedElsewhere() bool {
	now, err := os.Stat(s.path)
	return s.left != nil && err == nil && (now.Size() != s.left.Size() || !now.ModTime().Equal(s.left.ModTime()))
}

func (s *Save) unlock() {
	if s.lock != nil {
		s.left, _ = os.Stat(s.path) // nil if it is gone
		_ = s.lock.Close()
		_ = os.Remove(s.lock.Path()) // one that stays does no harm
		s.lock = nil
	}
}

// Write keeps a match as it stands. If another copy has taken the file meanwhile, it gets a new one.
func (s *Save) Write(recording *replay.Replay) {
	k := s.keeper
	k.jobs.OnDisk(func() func() {
		for s.path == "" || !s.claim() {
			s.path = filepath.Join(savesDir(k.home), fmt.Sprintf("%s-%.10s%s", s.game, rand.Text(), replayExt))
		}
		err := WriteReplay(s.path, recording)
		return func() { k.reportOnce(words.Mark("cannot save the game"), err) }
	})
}

// Remove deletes the file, unless another copy is playing it.
func (s *Save) Remove() { s.remove(false) }

// Retire is Remove for a game that has ended. If its result could not be written, the save stays.
func (s *Save) Retire() { s.remove(true) }

func (s *Save) remove(ifResultIsSafe bool) {
	k := s.keeper
	k.jobs.OnDisk(func() func() {
		if s.path == "" || (ifResultIsSafe && k.writeFailed) || !s.claim() {
			return nil
		}
		err := os.Remove(s.path)
		if errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
		err = textfile.About(s.path, err)
		s.unlock()
		s.path = ""
		return func() { k.reportOnce(words.Mark("cannot remove the saved game"), err) }
	})
}

// Close leaves the file for any copy to take up.
func (s *Save) Close() {
	s.keeper.jobs.OnDisk(func() func() {
		s.unlock()
		return nil
	})
}

// FindSaves calls found with a game's saves that nobody is playing, newest first.
func (k *Keeper) FindSaves(game match.GameID, found func([]*Save)) {
	k.jobs.OnDisk(func() func() {
		saves, problems := k.readSaves(game)
		slices.SortStableFunc(saves, func(a, b *Save) int {
			return cmp.Or(b.Date.Compare(a.Date), b.written().Compare(a.written()))
		})
		return func() {
			for _, problem := range problems {
				k.report(words.Mark("cannot resume a game"), problem)
			}
			found(saves)
		}
	})
}

// written tells apart two saves of the same second.
func (s *Save) written() time.Time {
	if s.left == nil {
		return time.Time{}
	}
	return s.left.ModTime()
}

// readSaves lists a game's saves that are not locked. It sets a damaged one aside, and reports it.
func (k *Keeper) readSaves(game match.GameID) (saves []*Save, problems []error) {
	entries, _ := os.ReadDir(savesDir(k.home)) // no folder, no saves
	for _, entry := range entries {
		save := &Save{keeper: k, game: game, path: filepath.Join(savesDir(k.home), entry.Name())}
		if !strings.HasPrefix(entry.Name(), string(game)+"-") || !strings.HasSuffix(entry.Name(), replayExt) || !save.claim() {
			continue
		}
		r, m, err := rerunFile(save.path)
		switch {
		case errors.Is(err, replay.ErrNewer):
			problems = append(problems, err)
		case err != nil:
			if kept, moveErr := store.SetAside(save.path); moveErr == nil {
				err = words.Say("%s; it was kept as %s", err, filepath.Base(kept))
			}
			problems = append(problems, err)
		case r.Setup.Kind().Game == game && !m.Standing().Over():
			save.Match, save.Date = m, r.Date
			saves = append(saves, save)
		}
		save.unlock()
	}
	return saves, problems
}
