// Package report keeps a tournament in a folder: a journal from which it can be
// taken up again, the standings, and a folder of feedback for each entrant.
package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"snakepit/internal/store/textfile"
	"snakepit/internal/tournament"
)

const (
	version     = 1
	summaryFile = "summary.json"
)

var errNewer = errors.New("it is from a newer version of snakepit")

// Summary is what a projector shows of a report.
type Summary struct {
	Version   int                   `json:"version"`
	Title     string                `json:"title"`
	Partial   bool                  `json:"partial"`
	ByScore   bool                  `json:"by_score"` // a standing's mean is a score, and not a share of the points
	Played    int                   `json:"played"`
	Games     int                   `json:"games"`
	Standings []tournament.Standing `json:"standings"`
	Best      []string              `json:"best"` // the paths of the replays best worth showing
}

// Load reads the summary of the report in a folder.
func Load(dir string) (*Summary, error) {
	path := filepath.Join(dir, summaryFile)
	data, err := textfile.Read(path, textfile.Limit{Kind: "a report's summary", Bytes: 4 << 20})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no report in it; tournament --report writes one", dir)
	}
	if err != nil {
		return nil, err
	}
	var s Summary
	err = json.Unmarshal(data, &s)
	switch {
	case s.Version > version:
		return nil, textfile.About(path, errNewer)
	case err != nil || s.Version < 1:
		return nil, fmt.Errorf("%s: it is damaged; run the tournament again to mend it", path)
	}
	s.Title = textfile.Printable(s.Title)
	for i := range s.Standings {
		s.Standings[i].Player = textfile.Printable(s.Standings[i].Player)
	}
	for i, best := range s.Best {
		if !filepath.IsLocal(best) {
			return nil, fmt.Errorf("%s: it names a replay outside the report", path)
		}
		s.Best[i] = filepath.Join(dir, best)
	}
	return &s, nil
}
