package labscores

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"sync"

	"snakepit/internal/store"
	"snakepit/internal/textfile"
)

const (
	cacheVersion  = 1
	maxCacheBytes = 64 << 20
)

// cacheRow is a remembered verdict. The file is a heading line and a JSON list of these.
type cacheRow struct {
	File    stamp
	Verdict verdict `json:",omitzero"`
}

// program tells this build from another, whose rules or levels may judge differently.
var program = sync.OnceValue(func() string {
	path, _ := os.Executable() // with no path, Stat fails
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().Unix())
})

// cacheHeading holds a checksum that ties the rows to this folder and this program.
func (f Folder) cacheHeading(rows []byte) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %x", f.Dir, program(), sha256.Sum256(rows)))
	return fmt.Appendf(nil, "snakepit-shared-scores %d %x", cacheVersion, sum)
}

// loadCache returns nothing if the cache is missing, damaged or out of date.
func (f Folder) loadCache() map[stamp]verdict {
	data, err := textfile.Read(f.Cache, textfile.Limit{Kind: "a cache", Bytes: maxCacheBytes})
	heading, body, _ := bytes.Cut(data, []byte("\n"))
	var rows []cacheRow
	if err != nil || !bytes.Equal(heading, f.cacheHeading(body)) || json.Unmarshal(body, &rows) != nil {
		return nil
	}
	cache := make(map[stamp]verdict, len(rows))
	for _, row := range rows {
		cache[row.File] = row.Verdict
	}
	return cache
}

func (f Folder) saveCache(files []judged) {
	if f.Cache == "" {
		return
	}
	rows := make([]cacheRow, len(files))
	for i, file := range files {
		rows[i] = cacheRow{file.stamp, file.verdict}
	}
	if body, err := json.Marshal(rows); err == nil {
		// Without a cache, the next reading is only slower.
		_ = store.WriteFile(f.Cache, append(append(f.cacheHeading(body), '\n'), body...))
	}
}
