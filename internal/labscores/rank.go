package labscores

import (
	"os/user"
	"slices"
	"strconv"
	"time"

	"snakepit/internal/store"
	"snakepit/internal/textfile"
)

// originals picks the earliest file of each run, oldest first. Points play no
// part, or a copy with a better ending would take the run from its player.
// A file that does not rank claims nothing.
func originals(files []judged) []judged {
	files = slices.Clone(files)
	slices.SortFunc(files, func(a, b judged) int { return oldestFirst(a.entry, b.entry) })
	seen := map[runID]bool{}
	kept := files[:0]
	for _, file := range files {
		if file.ranks() && !seen[file.runID] {
			seen[file.runID] = true
			kept = append(kept, file)
		}
	}
	return kept
}

// rank builds fresh tables. Of equal scores, the first posted is ahead.
func rank(files []judged, names logins) store.Tables {
	tables := store.Tables{}
	for _, file := range originals(files) {
		if tables.Rank(file.Table, file.Points) == 0 {
			continue
		}
		date := time.Unix(0, file.Changed).Unix()
		if file.Date > 0 {
			date = min(date, file.Date)
		}
		tables.Add(store.Score{
			Table: file.Table, Seed: file.Seed, Points: file.Points, Name: file.Name, Detail: file.Detail,
			Date: time.Unix(date, 0).UTC(), Path: file.path, Account: names.of(file.owner),
		})
	}
	return tables
}

// logins remembers account names, since each may take a trip to a directory server.
type logins map[int]string

func (l logins) of(uid int) string {
	if _, ok := l[uid]; !ok {
		l[uid] = strconv.Itoa(uid)
		if account, err := user.LookupId(l[uid]); err == nil && account.Username != "" {
			l[uid] = textfile.Printable(account.Username)
		}
	}
	return l[uid]
}
