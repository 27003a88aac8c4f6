package records

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
)

const maxCacheBytes = 64 << 20

// Cache remembers verdicts from one start to the next, by some stamp of the
// file that changes when the file does. Losing it only makes reading slower.
type Cache[Stamp comparable] struct {
	Path   string
	Folder string // that the files are in
}

// cacheRow is a remembered verdict. The file is a heading line and a JSON list of these.
type cacheRow[Stamp comparable] struct {
	File    Stamp
	Verdict Verdict `json:",omitzero"`
}

// buildStamp tells this build from another, whose rules or levels may judge differently.
var buildStamp = sync.OnceValue(func() string {
	path, _ := os.Executable() // with no path, Stat fails
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().Unix())
})

// heading holds a checksum that ties the rows to this folder and this program.
func (c Cache[Stamp]) heading(rows []byte) []byte {
	summed := fmt.Appendf(nil, "%q %q %x", c.Folder, buildStamp(), sha256.Sum256(rows))
	return fmt.Appendf(nil, "snakepit-verdicts %x", sha256.Sum256(summed))
}

// Load returns nothing if the cache is missing, damaged or out of date.
func (c Cache[Stamp]) Load() map[Stamp]Verdict {
	verdicts := map[Stamp]Verdict{}
	data, err := textfile.Read(c.Path, textfile.Limit{Kind: "a cache", Bytes: maxCacheBytes})
	heading, body, _ := bytes.Cut(data, []byte("\n"))
	var rows []cacheRow[Stamp]
	if err == nil && bytes.Equal(heading, c.heading(body)) && json.Unmarshal(body, &rows) == nil {
		for _, row := range rows {
			verdicts[row.File] = row.Verdict
		}
	}
	return verdicts
}

// Save replaces what is remembered.
func (c Cache[Stamp]) Save(verdicts map[Stamp]Verdict) {
	rows := make([]cacheRow[Stamp], 0, len(verdicts))
	for stamp, verdict := range verdicts {
		rows = append(rows, cacheRow[Stamp]{stamp, verdict})
	}
	if body, err := json.Marshal(rows); err == nil && c.Path != "" {
		_ = store.WriteFile(c.Path, fmt.Appendf(nil, "%s\n%s", c.heading(body), body))
	}
}
