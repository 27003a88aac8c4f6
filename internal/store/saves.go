package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/textfile"
)

// Save is an unfinished game. Its file is a replay.
type Save struct {
	Match *match.Match
	Path  string
}

// SavePath is where a match is kept while it is unfinished. Each has its own
// file, so two copies of the game do not overwrite each other's.
func (h Home) SavePath(setup match.Setup) string {
	return filepath.Join(h.Data, "saves", fmt.Sprintf("%s-%d%s", setup.Game, setup.Seed, replayExt))
}

// LatestSave finds a game's newest save, or nil. A damaged one is set aside and reported.
func (h Home) LatestSave(game match.GameID) (latest *Save, problems []error) {
	dir := filepath.Dir(h.SavePath(match.Setup{}))
	entries, _ := os.ReadDir(dir) // no folder, no saves
	var newest *replay.Replay
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), game.String()+"-") || !strings.HasSuffix(entry.Name(), replayExt) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		r, m, err := rerunFile(path)
		switch {
		case errors.Is(err, replay.ErrNewer):
			problems = append(problems, err)
		case err != nil:
			if kept, moveErr := SetAside(path); moveErr == nil {
				err = fmt.Errorf("%w; it was kept as %s", err, filepath.Base(kept))
			}
			problems = append(problems, err)
		case r.Setup.Game == game && !m.Standing().Over() && (newest == nil || r.Date.After(newest.Date)):
			newest, latest = r, &Save{m, path}
		}
	}
	return latest, problems
}

// Forget removes a save, if it is there.
func Forget(path string) error {
	if err := os.Remove(path); !isMissing(err) {
		return textfile.About(path, err)
	}
	return nil
}

func rerunFile(path string) (*replay.Replay, *match.Match, error) {
	r, err := replay.Load(path)
	if err != nil {
		return nil, nil, err
	}
	m, err := r.Rerun()
	return r, m, textfile.About(path, err)
}
