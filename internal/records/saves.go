package records

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/textfile"

	"github.com/gofrs/flock"
)

// Save is the file of an unfinished game, which is a replay. While one copy of
// the program is playing it, a lock keeps every other from offering or changing it.
type Save struct {
	// Match is the game as it was found, for a save that came from the disk.
	Match *match.Match

	keeper *Keeper
	game   match.GameID
	// These belong to the disk's queue.
	path string
	lock *flock.Flock
	left fs.FileInfo // the file as it was when the lock was last let go
}

func savesDir(home store.Home) string { return filepath.Join(home.Data, "saves") }

// NewSave is a save that has no file yet.
func (k *Keeper) NewSave(game match.GameID) *Save { return &Save{keeper: k, game: game} }

// claim locks the file, and reports false if another copy has it, or has played
// on in it. Where files cannot be locked at all, as in some network homes, it is ours.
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
func (s *Save) Write(m *match.Match, name string) {
	k, recording := s.keeper, replay.Of(m, name, time.Now())
	k.jobs.OnDisk(func() func() {
		for s.path == "" || !s.claim() {
			s.path = filepath.Join(savesDir(k.home), fmt.Sprintf("%s-%.10s%s", s.game, rand.Text(), replayExt))
		}
		err := WriteReplay(s.path, recording)
		return func() { k.reportOnce("cannot save the game", err) }
	})
}

// Remove deletes the file, unless another copy is playing it.
func (s *Save) Remove() {
	k := s.keeper
	k.jobs.OnDisk(func() func() {
		if s.path == "" || !s.claim() {
			return nil
		}
		err := os.Remove(s.path)
		if errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
		err = textfile.About(s.path, err)
		s.unlock()
		s.path = ""
		return func() { k.reportOnce("cannot remove the saved game", err) }
	})
}

// Close leaves the file for any copy to take up.
func (s *Save) Close() {
	s.keeper.jobs.OnDisk(func() func() {
		s.unlock()
		return nil
	})
}

// FindSave calls found with a game's newest save that nobody is playing, or with nil.
func (k *Keeper) FindSave(game match.GameID, found func(*Save)) {
	k.findSave(game, func(match.Setup) bool { return true }, found)
}

// FindRun is FindSave among the runs of one pack. A game's own pack finds any, since a pack named on the command line has no grid.
func (k *Keeper) FindRun(pack match.Pack, found func(*Save)) {
	k.findSave(pack.Game, func(setup match.Setup) bool {
		run, isRun := setup.Options.(match.Campaign)
		return isRun && (pack.Name == "" || run.Pack == match.CleanName(pack.Name))
	}, found)
}

func (k *Keeper) findSave(game match.GameID, wanted func(match.Setup) bool, found func(*Save)) {
	k.jobs.OnDisk(func() func() {
		save, problems := k.latestSave(game, wanted)
		return func() {
			for _, problem := range problems {
				k.report("cannot resume a game", problem)
			}
			found(save)
		}
	})
}

// latestSave sets a damaged save aside, and reports it.
func (k *Keeper) latestSave(game match.GameID, wanted func(match.Setup) bool) (latest *Save, problems []error) {
	entries, _ := os.ReadDir(savesDir(k.home)) // no folder, no saves
	var newest time.Time
	for _, entry := range entries {
		save := &Save{keeper: k, game: game, path: filepath.Join(savesDir(k.home), entry.Name())}
		if !strings.HasPrefix(entry.Name(), game.String()+"-") || !strings.HasSuffix(entry.Name(), replayExt) || !save.claim() {
			continue
		}
		r, m, err := rerunFile(save.path)
		switch {
		case errors.Is(err, replay.ErrNewer):
			problems = append(problems, err)
		case err != nil:
			if kept, moveErr := store.SetAside(save.path); moveErr == nil {
				err = fmt.Errorf("%w; it was kept as %s", err, filepath.Base(kept))
			}
			problems = append(problems, err)
		case r.Setup.Kind().Game == game && wanted(r.Setup) && !m.Standing().Over() && (latest == nil || r.Date.After(newest)):
			save.Match, newest, latest = m, r.Date, save
		}
		save.unlock()
	}
	return latest, problems
}
