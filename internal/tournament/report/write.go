package report

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"strings"

	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/tournament"
)

const (
	entrantsDir = "entrants"
	pageFile    = "index.html"
	stderrFile  = "stderr.txt"
	trialFile   = "forfeit-trial.json"
	mostStderr  = 256 << 10
)

//go:embed pages.html
var pagesHTML string

// Page is the path of the standings.
func (r *Report) Page() string { return filepath.Join(r.dir, pageFile) }

// Write makes the pages afresh, with the marks as CSV beside them.
func (r *Report) Write(t tournament.Tournament, results tournament.Results, marks []byte) error {
	pages, err := template.New("").Funcs(templateFuncs()).Parse(pagesHTML)
	if err != nil {
		return err
	}
	if err := r.journal.Sync(); err != nil {
		return textfile.About(r.journal.Name(), err)
	}
	r.clearEntrants()
	c := r.classOf(t, results)
	for _, e := range c.Entrants {
		if err := r.writeEntrant(pages, e); err != nil {
			return err
		}
	}
	var page bytes.Buffer
	if err := pages.ExecuteTemplate(&page, "class", c); err != nil {
		return err
	}
	summary, err := json.Marshal(c.Summary)
	if err != nil {
		return err
	}
	for name, data := range map[string][]byte{pageFile: page.Bytes(), "marks.csv": marks, summaryFile: summary} {
		if err := store.WriteFile(filepath.Join(r.dir, name), data); err != nil {
			return err
		}
	}
	return nil
}

// clearEntrants removes the feedback of the last run, but nothing that the teacher has put with it.
func (r *Report) clearEntrants() {
	folders, _ := os.ReadDir(filepath.Join(r.dir, entrantsDir))
	for _, folder := range folders {
		if !folder.IsDir() {
			continue
		}
		dir := filepath.Join(r.dir, entrantsDir, folder.Name())
		files, _ := os.ReadDir(dir)
		for _, file := range files {
			name := file.Name()
			if name == pageFile || name == stderrFile || strings.HasPrefix(name, "forfeit-") && strings.HasSuffix(name, ".json") {
				_ = os.Remove(filepath.Join(dir, name)) // a folder that cannot be written is reported by the write
			}
		}
		_ = os.Remove(dir) // if it is empty
	}
}

func (r *Report) writeEntrant(pages *template.Template, e *entrant) error {
	dir := filepath.Join(r.dir, entrantsDir, e.Folder)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return textfile.About(dir, err)
	}
	var page bytes.Buffer
	if err := pages.ExecuteTemplate(&page, "entrant", e); err != nil {
		return err
	}
	files := map[string][]byte{pageFile: page.Bytes()}
	if e.Wrote {
		files[stderrFile] = stderrOf(e.Games)
	}
	for _, g := range e.Forfeits {
		// The marks stand even if someone has cleared out the replays.
		if data, err := os.ReadFile(filepath.Join(r.dir, g.Replay)); err == nil {
			files[g.File()] = data
		}
	}
	for name, data := range files {
		if err := writeFile(filepath.Join(dir, name), data); err != nil {
			return err
		}
	}
	if e.Unfit != nil && e.Unfit.Trial != nil {
		return writeReplay(filepath.Join(dir, trialFile), e.Unfit.Trial, e.Player)
	}
	return nil
}

func stderrOf(games []game) (text []byte) {
	for _, g := range games {
		if len(text) > mostStderr {
			return fmt.Appendf(text, "=== The games from %d on are left out. The page has the stderr of every forfeit.\n", g.Number)
		}
		switch {
		case g.Stderr == "":
		case g.Opponent == "":
			text = fmt.Appendf(text, "=== Game %d, seed %d: %s\n%s\n", g.Number, g.Seed, g.Result(), g.Stderr)
		default:
			text = fmt.Appendf(text, "=== Game %d against %s, seed %d: %s\n%s\n", g.Number, g.Opponent, g.Seed, g.Result(), g.Stderr)
		}
	}
	return text
}
