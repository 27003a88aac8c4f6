package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"snakepit/internal/records"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
)

// ledger holds, for each run that this account has had in the folder, the name of its file.
// Without it, a score that the admin deleted would look like one that had yet to be posted.
type ledger map[string]string

func ledgerKey(v records.Verdict) string { return fmt.Sprintf("%s-%d", v.ID(), v.Points) }

// goneKey is a second key for a run whose file was deleted. Its value is the time at which that was first noticed.
func goneKey(v records.Verdict) string { return ledgerKey(v) + "-gone" }

// ledgerName is the same however the admin writes the folder's path.
func (f Folder) ledgerName() string { return filepath.Clean(f.Dir) }

// readLedgers gives the ledger of each shared folder, by the folder's path. A lost or damaged file counts as empty.
func (f Folder) readLedgers() map[string]ledger {
	var all map[string]ledger
	data, err := textfile.Read(f.Ledger, textfile.Limit{Kind: "a list of posted scores", Bytes: 16 << 20})
	if err != nil || json.Unmarshal(data, &all) != nil || all == nil {
		return map[string]ledger{}
	}
	return all
}

// wasDeleted reports whether a run has been in the folder, and its file is gone.
func (f Folder) wasDeleted(posted ledger, v records.Verdict) bool {
	name, known := posted[ledgerKey(v)]
	if !known {
		return false
	}
	_, err := os.Lstat(filepath.Join(f.Dir, name))
	return errors.Is(err, fs.ErrNotExist)
}

// newlyGone makes an entry for each of the player's runs whose deletion is not in the ledger yet.
func (f Folder) newlyGone(posted ledger, own records.Tables) ledger {
	news := ledger{}
	for _, rows := range own {
		for _, s := range rows {
			if key := goneKey(s.Verdict); posted[key] == "" && f.wasDeleted(posted, s.Verdict) {
				news[key] = time.Now().UTC().Format(time.RFC3339)
			}
		}
	}
	return news
}

// sinceDeletion picks the runs of a table that were played after the latest deletion from it was noticed.
func (l ledger) sinceDeletion(rows []records.Score) []records.Score {
	var last time.Time
	for _, s := range rows {
		if at, err := time.Parse(time.RFC3339, l[goneKey(s.Verdict)]); err == nil && at.After(last) {
			last = at
		}
	}
	return slices.DeleteFunc(slices.Clone(rows), func(s records.Score) bool { return s.Date.Unix() <= last.Unix() })
}

// remember adds the account's files, and its deletions, to the ledger. Errors are ignored:
// a home folder that cannot be written keeps no scores, so none can be posted twice.
func (f Folder) remember(posted ledger, files []judged, own records.Tables) {
	news := f.newlyGone(posted, own)
	for _, file := range originals(files) {
		key, name := ledgerKey(file.Verdict), file.shown().name()
		if posted[key] != name && !f.wasDeleted(posted, file.Verdict) {
			news[key] = name
		}
	}
	if len(news) == 0 || f.Ledger == "" {
		return
	}
	unlock, err := store.LockBeside(f.Ledger)
	if err != nil {
		return
	}
	defer unlock()
	all := f.readLedgers()
	if all[f.ledgerName()] == nil {
		all[f.ledgerName()] = ledger{}
	}
	maps.Copy(all[f.ledgerName()], news)
	if data, err := json.Marshal(all); err == nil {
		_ = store.WriteFile(f.Ledger, data)
	}
}
