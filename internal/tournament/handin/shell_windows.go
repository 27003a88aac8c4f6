package handin

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

const (
	runFile = "run.cmd"
	// Without the safe path, one student's random.py would replace the library's for all.
	python = "set PYTHONSAFEPATH=1&& python "
)

// quote makes a path one word for cmd, which expands %NAME% even between quotes.
func quote(path string) string { return `"` + strings.ReplaceAll(path, "%", `"^%"`) + `"` }

func isExecutable(file fs.FileInfo) bool {
	return slices.Contains([]string{".exe", ".cmd", ".bat"}, strings.ToLower(filepath.Ext(file.Name())))
}

func runIn(dir string, _ fs.FileInfo) string { return "cd /d " + quote(dir) + ` && .\` + runFile }

func invoke(_, word string, _ fs.FileInfo) string { return word }
