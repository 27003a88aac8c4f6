package lab

import (
	"cmp"
	"os"
	"os/user"
	"slices"
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/store/textfile"
)

// A copied file repeats a run that another account posted first.
type copied struct{ file, original judged }

// originals picks one file of each run, oldest first.
func originals(files []judged) []judged {
	kept, _ := separateCopies(files)
	return kept
}

// separateCopies gives each run to the account that posted it first. Otherwise a copy with a
// better ending would take the run from its player. Of that account's files, the best is kept.
func separateCopies(files []judged) (kept []judged, copies []copied) {
	files = slices.DeleteFunc(slices.Clone(files), func(file judged) bool { return !file.Counts() })
	slices.SortFunc(files, func(a, b judged) int { return oldestFirst(a.entry, b.entry) })
	places, trails := map[runID]int{}, trailOwners{}
	for n := range files {
		file := &files[n]
		i, seen := places[runOf(file.Verdict)]
		if seen && file.owner != kept[i].owner {
			copies = append(copies, copied{*file, kept[i]})
			continue
		}
		first := trails.claim(file)
		if first.owner != file.owner {
			copies = append(copies, copied{*file, *first})
			continue
		}
		switch {
		case !seen:
			places[runOf(file.Verdict)] = len(kept)
			kept = append(kept, *file)
		case file.Compare(kept[i].Verdict) < 0:
			kept[i] = *file
		case file.Compare(kept[i].Verdict) > 0: // an earlier stage of the run
		case file.Name == kept[i].Name: // a repeat, or the name was changed back
			kept[i].renamed = nil
		default:
			// The same score with a new name. The first file is kept as well, since its age proves that the run is no copy.
			kept[i].renamed = file
		}
	}
	return kept, copies
}

// admitted picks the runs that the admin's rules let into the tables, oldest first.
// Copies are dropped first. Otherwise, once a run was hidden, another account's copy of it would look like the original.
func (f Folder) admitted(files []judged, names logins) []judged {
	files = slices.DeleteFunc(slices.Clone(files), func(file judged) bool { return !f.postedInTime(file) })
	f.useCurrentNames(files)
	return slices.DeleteFunc(originals(files), func(file judged) bool { return !f.allows(file, names) })
}

// useCurrentNames writes each contest's name as the machine's file has it now. An editor may have changed
// its spaces or the encoding of its accents since a run was played, and that must not split the table.
func (f Folder) useCurrentNames(files []judged) {
	for i, file := range files {
		if contest, found := f.Rules.ContestNamed(file.Table.Contest.Name); found {
			files[i].Table.Contest.Name = contest.Name
		}
	}
}

func comparePlaces(a, b judged) int {
	return cmp.Or(a.ComparePlace(b.Verdict), oldestFirst(a.entry, b.entry))
}

// rank builds fresh tables of every run. Of equal runs, the first posted is ahead.
func (f Folder) rank(files []judged, names logins) records.Tables {
	byTable := map[match.Table][]judged{}
	for _, file := range f.admitted(files, names) {
		if !f.hidesAccount(file.owner, names) {
			byTable[file.Table] = append(byTable[file.Table], file)
		}
	}
	tables := records.Tables{}
	for table, rows := range byTable {
		slices.SortStableFunc(rows, comparePlaces)
		for _, file := range rows {
			tables[table] = append(tables[table], f.rowOf(file, names))
		}
	}
	return tables
}

func (f Folder) rowOf(file judged, names logins) records.Score {
	score := records.Score{Verdict: file.Verdict, Path: file.shown().path, Account: names.of(file.owner), Own: file.owner == os.Geteuid()}
	score.Name, score.Date = file.shown().Name, dateOf(file.Verdict, file.posted())
	if f.Rules.ShowAccounts || names.isAmong(file.owner, f.Rules.HiddenNames) {
		score.Name = match.CleanName(score.Account)
	}
	return score
}

// forScreens is the tables as players see them. It leaves out runs that scored nothing, which only a teacher's marks list.
func (f Folder) forScreens(files []judged, names logins) records.Tables {
	scored := slices.DeleteFunc(slices.Clone(files), func(file judged) bool { return !file.Ranks() })
	return BestOfEach(f.rank(scored, names))
}

// BestOfEach keeps each account's best run. A contest's table has every account, and any other the best ten.
func BestOfEach(all records.Tables) records.Tables {
	best := records.Tables{}
	for table, scores := range all {
		seen := map[string]bool{}
		for _, score := range scores {
			if !seen[score.Account] && (table.IsContest() || len(seen) < records.TableSize) {
				seen[score.Account] = true
				best[table] = append(best[table], score)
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

// isAmong reports whether a list has the account, by name or by number.
func (l logins) isAmong(uid int, accounts []string) bool {
	return len(accounts) > 0 && (slices.Contains(accounts, strconv.Itoa(uid)) || slices.Contains(accounts, l.of(uid)))
}
