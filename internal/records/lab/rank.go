package lab

import (
	"os"
	"os/user"
	"slices"
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/store/textfile"
)

// originals picks one file of each run, oldest first. A run belongs to the
// account that posted it first, or a copy with a better ending would take it
// from its player; that account may post it again once it has got further.
// A file that does not rank claims nothing.
func originals(files []judged) []judged {
	files = slices.Clone(files)
	slices.SortFunc(files, func(a, b judged) int { return oldestFirst(a.entry, b.entry) })
	places, paths := map[runID]int{}, trailOwners{}
	kept := files[:0]
	for _, file := range files {
		switch i, seen := places[runOf(file.Verdict)]; {
		case !file.Ranks(), seen && file.owner != kept[i].owner, !paths.claim(file):
		case !seen:
			places[runOf(file.Verdict)], kept = len(kept), append(kept, file)
		case file.Compare(kept[i].Verdict) < 0:
			kept[i] = file
		case file.Compare(kept[i].Verdict) > 0:
		case file.Name == kept[i].Name:
			kept[i].renaming = nil
		default:
			// The first file stays too, since it holds the run's place against copies.
			kept[i].renaming = &file
		}
	}
	return kept
}

// standing picks the runs that the admin's rules let into the tables, oldest first.
// One that is hidden or too old still claims its copies, or they would take its place.
func (f Folder) standing(files []judged) []judged {
	files = slices.DeleteFunc(slices.Clone(files), func(file judged) bool { return !f.inTime(file.Verdict, file.posted()) })
	for i, file := range files { // its name may have been encoded in another way when the run was played
		if contest, found := f.Rules.ContestNamed(file.Table.Contest.Name); found {
			files[i].Table.Contest.Name = contest.Name
		}
	}
	return slices.DeleteFunc(originals(files), func(file judged) bool { return !f.shows(file.Verdict, file.posted()) })
}

// rank builds fresh tables of every run. Of equal scores, the first posted is ahead.
func (f Folder) rank(files []judged, names logins) records.Tables {
	tables := records.Tables{}
	for _, file := range f.standing(files) {
		if f.hides(file.owner, names) {
			continue
		}
		score := records.Score{Verdict: file.Verdict, Path: file.shown().path, Account: names.of(file.owner), Own: file.owner == os.Geteuid()}
		score.Name, score.Date = file.shown().Name, dateOf(file.Verdict, file.posted())
		if f.Rules.ShowAccounts {
			score.Name = match.CleanName(score.Account)
		}
		tables[file.Table] = append(tables[file.Table], score)
	}
	for _, rows := range tables {
		slices.SortStableFunc(rows, func(a, b records.Score) int { return a.Compare(b.Verdict) })
	}
	return tables
}

// BestOfEach keeps each account's best run. A contest's table has every account, and any other the best ten.
func BestOfEach(all records.Tables) records.Tables {
	best := records.Tables{}
	for table, scores := range all {
		seen := map[string]bool{}
		for _, score := range scores {
			if !seen[score.Account] && (table.IsContest() || len(seen) < records.TableSize) {
				seen[score.Account], best[table] = true, append(best[table], score)
			}
		}
	}
	return best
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
