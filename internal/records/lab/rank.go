package lab

import (
	"os/user"
	"slices"
	"strconv"
	"time"

	"snakepit/internal/records"
	"snakepit/internal/textfile"
)

// originals picks one file of each run, oldest first. A run belongs to the
// account that posted it first, or a copy with a better ending would take it
// from its player; that account may post it again once it has got further.
// A file that does not rank claims nothing.
func originals(files []judged) []judged {
	files = slices.Clone(files)
	slices.SortFunc(files, func(a, b judged) int { return oldestFirst(a.entry, b.entry) })
	places := map[runID]int{}
	kept := files[:0]
	for _, file := range files {
		switch i, seen := places[runOf(file.Verdict)]; {
		case !file.Ranks():
		case !seen:
			places[runOf(file.Verdict)], kept = len(kept), append(kept, file)
		case file.owner == kept[i].owner && file.Compare(kept[i].Verdict) < 0:
			kept[i] = file
		}
	}
	return kept
}

// rank builds fresh tables. Of equal scores, the first posted is ahead.
func rank(files []judged, names logins) records.Tables {
	tables := records.Tables{}
	for _, file := range originals(files) {
		if tables.Rank(file.Verdict) == 0 || !file.Table.IsBuiltin() {
			continue
		}
		if posted := time.Unix(0, file.Changed).Truncate(time.Second).UTC(); file.Date.IsZero() || posted.Before(file.Date) {
			file.Date = posted
		}
		tables.Add(records.Score{Verdict: file.Verdict, Path: file.path, Account: names.of(file.owner)})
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
