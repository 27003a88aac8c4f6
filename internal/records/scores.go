package records

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
)

const replayExt = ".replay"

// NewScorePath names a file for a score. No two copies of the game pick the
// same one, so scores need no lock.
func NewScorePath(home store.Home, r *replay.Replay) string {
	return filepath.Join(home.ScoresDir(), fileNameFor(r))
}

func fileNameFor(r *replay.Replay) string {
	kind := r.Setup.Kind()
	return fmt.Sprintf("%s-%s-%s-%.10s%s", kind.Game, kind.Mode, r.Date.Format("20060102-150405"), rand.Text(), replayExt)
}

// WriteReplay stores a replay in a file.
func WriteReplay(path string, r *replay.Replay) error {
	data, err := r.Encode()
	if err != nil {
		return textfile.About(path, err)
	}
	return store.WriteFile(path, data)
}

// fileStamp tells whether a file has changed. It could be faked, but these files are the user's own.
type fileStamp struct {
	Name     string
	Size     int64
	Modified int64
}

// LoadScores ranks the user's score files. One that is damaged is reported and left alone.
func LoadScores(home store.Home) (Tables, []error) {
	scores, problems := readScores(home)
	return tablesOf(scores, Verdict.Ranks), problems
}

func readScores(home store.Home) ([]Score, []error) {
	return readFolder(home, home.ScoresDir(), VerdictOf)
}

// judgeFunc says what a recording is worth, given the match that it makes.
type judgeFunc func(*match.Match, *replay.Replay) Verdict

// readFolder lists every replay in a folder that is worth something, oldest first.
func readFolder(home store.Home, dir string, judge judgeFunc) ([]Score, []error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, []error{textfile.About(dir, err)}
	}
	cache := Cache[fileStamp]{Folder: dir}
	if home.Cache != "" {
		cache.Path = filepath.Join(home.Cache, filepath.Base(dir))
	}
	known, found := cache.Load(), map[fileStamp]Verdict{}
	var scores []Score
	var problems []error
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), replayExt) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		stamp, verdict, err := judgeFile(path, known, judge)
		if err != nil {
			problems = append(problems, words.Say("%s; that score is left out", err))
			continue
		}
		found[stamp] = verdict
		if verdict.Counts() {
			scores = append(scores, Score{Verdict: verdict, Path: path})
		}
	}
	if !maps.Equal(known, found) {
		cache.Save(found)
	}
	slices.SortStableFunc(scores, func(a, b Score) int { return a.Date.Compare(b.Date) })
	return scores, problems
}

func judgeFile(path string, known map[fileStamp]Verdict, judge judgeFunc) (fileStamp, Verdict, error) {
	info, err := os.Stat(path)
	if err != nil {
		return fileStamp{}, Verdict{}, textfile.About(path, err)
	}
	stamp := fileStamp{info.Name(), info.Size(), info.ModTime().UnixNano()}
	if verdict, isKnown := known[stamp]; isKnown {
		return stamp, verdict, nil
	}
	r, m, err := rerunFile(path)
	if err != nil {
		return stamp, Verdict{}, err
	}
	if r.Result.Over() && !m.Standing().Over() {
		return stamp, Verdict{}, fmt.Errorf("%s: its game does not play to an end", path)
	}
	return stamp, judge(m, r), nil
}

func rerunFile(path string) (*replay.Replay, *match.Match, error) {
	r, err := replay.Load(path)
	if err != nil {
		return nil, nil, err
	}
	m, err := r.Rerun()
	return r, m, textfile.About(path, err)
}
