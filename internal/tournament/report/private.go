package report

import (
	"path/filepath"
	"regexp"
	"strings"

	"snakepit/internal/tournament"
)

// discreet takes the teacher's paths out of what a student will read of a game.
func (r *Report) discreet(seat tournament.Seat) tournament.Seat {
	seat.Cause, seat.Stderr = r.withoutPaths(seat.Cause), r.withoutPaths(seat.Stderr)
	return seat
}

// These are patterns and not known folders, because each run of a tournament has its own temporary ones.
var (
	handInCopy    = regexp.MustCompile(`(\b[A-Z]:\\[^"\n:]*|/[^\s"':]*)snakepit-bots-\d+[/\\]\d+[/\\]?`)
	pythonLibrary = regexp.MustCompile(`File "[^"\n]*[/\\]((python3\.\d+|Lib)[/\\])`)
)

// withoutPaths leaves out where the teacher's machine keeps things.
func (r *Report) withoutPaths(text string) string {
	text = handInCopy.ReplaceAllString(text, "")
	text = pythonLibrary.ReplaceAllString(text, `File "$1`)
	return r.private.Replace(text)
}

// hiding takes folders out of the paths in a text. The innermost should come first.
func hiding(folders []string) *strings.Replacer {
	var pairs []string
	for _, folder := range folders {
		whole, err := filepath.Abs(folder)
		if folder == "" || err != nil || whole == filepath.Dir(whole) {
			continue
		}
		if resolved, err := filepath.EvalSymlinks(whole); err == nil {
			pairs = append(pairs, resolved+string(filepath.Separator), "")
		}
		pairs = append(pairs, whole+string(filepath.Separator), "", whole, ".")
	}
	return strings.NewReplacer(pairs...)
}
