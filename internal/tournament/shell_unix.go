//go:build !windows

package tournament

import (
	"io/fs"
	"strings"
)

const (
	runFile = "run"
	// Without the safe path, one student's random.py would replace the library's for all.
	python = "PYTHONSAFEPATH=1 python3 "
)

// quote makes any path one word for sh.
func quote(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }

func isExecutable(file fs.FileInfo) bool { return file.Mode()&0o111 != 0 }

func runIn(dir string, run fs.FileInfo) string {
	if isExecutable(run) {
		return "cd " + quote(dir) + " && exec ./" + runFile
	}
	// Zips and hand-in systems lose the execute bit.
	return "cd " + quote(dir) + " && exec sh " + runFile
}
