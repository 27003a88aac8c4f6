package report

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/tournament"
)

const (
	journalFile   = "journal.jsonl"
	journalFormat = "snakepit-tournament"
	replaysDir    = "replays"
)

// terms are the journal's first line: what every game in it was played under.
type terms struct {
	Format   string        `json:"format"`
	Version  int           `json:"version"`
	Title    string        `json:"title"`
	Options  string        `json:"options"` // a digest
	Seed     uint64        `json:"seed"`
	Games    int           `json:"games"`
	MoveTime time.Duration `json:"move_time"`
	Confined bool          `json:"confined"`
}

// Options are what a report must know that its tournament does not.
type Options struct {
	SeedChosen bool // if not, the report's own seed replaces the tournament's
	Confined   bool
	Private    []string // folders that no entrant's page may name
	LeftOut    []error  // why some of what was handed in is no entrant
}

// Report is a folder that a tournament is being written to.
type Report struct {
	dir     string
	terms   terms
	private *strings.Replacer
	leftOut []error
	journal *os.File
	unlock  func()
}

// Open starts a report in a new or empty folder, or takes up the one that is there,
// in which case it gives the tournament its seed and its earlier games.
func Open(dir string, t *tournament.Tournament, o Options) (*Report, error) {
	if err := checkFolder(dir); err != nil {
		return nil, err
	}
	options, err := json.Marshal(t.Setup.Options)
	if err != nil {
		return nil, err
	}
	kind := t.Setup.Kind()
	digest := sha256.Sum256(fmt.Appendf(options, "%s %s %d", kind.Game, kind.Mode, kind.Edition))
	r := &Report{dir: dir, private: hiding(o.Private), leftOut: o.LeftOut, terms: terms{
		Format: journalFormat, Version: version, Title: games.SetupTitle(nil, t.Setup), Options: fmt.Sprintf("%x", digest[:10]),
		Seed: t.Setup.Seed, Games: t.Games, MoveTime: t.Setup.Permit.MoveTime, Confined: o.Confined,
	}}
	path := filepath.Join(dir, journalFile)
	if r.unlock, err = store.LockBeside(path); err != nil {
		return nil, err
	}
	if err := r.takeUp(path, t, o.SeedChosen); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// checkFolder refuses a folder that holds anything but a report, or the files left by a run that was killed before it wrote its journal.
func checkFolder(dir string) error {
	files, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return textfile.About(dir, err)
	}
	foreign := slices.ContainsFunc(files, func(file fs.DirEntry) bool {
		return file.Name() != journalFile+".lock" && file.Name() != ".DS_Store" && !strings.HasPrefix(file.Name(), store.TempPrefix)
	})
	if foreign && !store.Exists(filepath.Join(dir, journalFile)) {
		return fmt.Errorf("%s: it holds files and is not a report; give --report a new or empty folder", dir)
	}
	return nil
}

// takeUp reads the journal, or starts one, and opens it for more games.
func (r *Report) takeUp(path string, t *tournament.Tournament, seedChosen bool) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data, _ = json.Marshal(r.terms) // numbers and strings cannot fail
		data = append(data, '\n')
		err = store.WriteFile(path, data)
	}
	if err != nil {
		return textfile.About(path, err)
	}
	kept, earlier, err := readJournal(data)
	if err != nil {
		return textfile.About(path, err)
	}
	if !seedChosen {
		r.terms.Seed = kept.Seed
	}
	if err := kept.admit(r.terms); err != nil {
		return fmt.Errorf("%s: %w; give the same options, or a new folder", r.dir, err)
	}
	t.Setup.Seed, t.Earlier = kept.Seed, earlier
	if r.journal, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0); err != nil {
		return textfile.About(path, err)
	}
	if !bytes.HasSuffix(data, []byte("\n")) { // a line that was cut short must not spoil the next
		if _, err := r.journal.WriteString("\n"); err != nil {
			return textfile.About(path, err)
		}
	}
	return os.MkdirAll(filepath.Join(r.dir, replaysDir), 0o777)
}

// readJournal passes over a damaged game, which is then played again.
func readJournal(data []byte) (kept terms, earlier map[string]tournament.Record, _ error) {
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	err := json.Unmarshal(first, &kept)
	switch {
	case kept.Format == journalFormat && kept.Version > version:
		return kept, nil, errNewer
	case err != nil || kept.Format != journalFormat:
		return kept, nil, errors.New("line 1 does not begin a tournament's journal; give --report a new folder")
	}
	earlier = map[string]tournament.Record{}
	for line := range bytes.Lines(rest) {
		var record tournament.Record
		if json.Unmarshal(line, &record) == nil && len(record.Seats) > 0 {
			earlier[record.Key] = record
		}
	}
	return kept, earlier, nil
}

// admit refuses to go on with a report under other terms than it began with.
func (kept terms) admit(asked terms) error {
	switch {
	case kept.Options != asked.Options:
		return fmt.Errorf("this report is of another game, board or level (%s)", textfile.Printable(kept.Title))
	case kept.Seed != asked.Seed:
		return fmt.Errorf("this report was begun with --seed %d", kept.Seed)
	case kept.Games != asked.Games:
		return fmt.Errorf("this report was begun with --games %d", kept.Games)
	case kept.MoveTime != asked.MoveTime:
		return fmt.Errorf("this report was begun with --move-time %s", kept.MoveTime)
	case kept.Confined && !asked.Confined:
		return errors.New("this report was begun with --confine")
	case !kept.Confined && asked.Confined:
		return errors.New("this report was begun without --confine")
	}
	return nil
}

// Add keeps a game. Its line is written last, so that a game in the journal has its replay.
func (r *Report) Add(game tournament.Game) error {
	if err := writeReplay(filepath.Join(r.dir, replayOf(game.Record)), game.Match, game.Names[0]); err != nil {
		return err
	}
	line, err := json.Marshal(game.Record)
	if err != nil {
		return err
	}
	_, err = r.journal.Write(append(line, '\n'))
	return textfile.About(r.journal.Name(), err)
}

// Close lets another run have the folder.
func (r *Report) Close() {
	if r.journal != nil {
		_ = r.journal.Close() // every write has been checked
	}
	r.unlock()
}

func replayOf(record tournament.Record) string { return replaysDir + "/" + record.Key + ".json" }

func writeReplay(path string, m *match.Match, name string) error {
	data, err := replay.Of(m, match.CleanName(name), time.Now()).Encode()
	if err != nil {
		return textfile.About(path, err)
	}
	return writeFile(path, data)
}

// writeFile does not sync: thousands of files would take minutes, and no mark depends on them.
func writeFile(path string, data []byte) error {
	return textfile.About(path, os.WriteFile(path, data, 0o666))
}
