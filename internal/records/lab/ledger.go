package lab

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"snakepit/internal/records"
	"snakepit/internal/store"
	"snakepit/internal/textfile"
)

// ledger holds, for each run that this account has had in the folder, the name of its file.
// Without it, a score that the admin deleted would look like one that had yet to be posted.
type ledger map[string]string

func ledgerKey(v records.Verdict) string { return fmt.Sprintf("%s-%d", v.ID(), v.Points) }

// readLedgers gives each shared folder's, by its path. A file that is lost or damaged holds none.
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

// remember adds the account's files to the ledger. A home that cannot be
// written is no fault here, since it keeps no scores to post again either.
func (f Folder) remember(posted ledger, files []judged) {
	news := ledger{}
	for _, file := range originals(files) {
		if key := ledgerKey(file.Verdict); posted[key] != file.name() {
			news[key] = file.name()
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
	if all[f.Dir] == nil {
		all[f.Dir] = ledger{}
	}
	maps.Copy(all[f.Dir], news)
	if data, err := json.Marshal(all); err == nil {
		_ = store.WriteFile(f.Ledger, data)
	}
}
