//go:build !windows

package handin

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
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
	return "cd " + quote(dir) + " && exec " + invoke(filepath.Join(dir, runFile), "./"+runFile, run)
}

// invoke is the command that runs the file at a path, which sh knows as word. Zips and hand-in
// systems lose the execute bit, and editors on Windows add a BOM and end each line with CR.
func invoke(path, word string, file fs.FileInfo) string {
	first := firstLine(path)
	line, hasBOM := strings.CutPrefix(first, "\ufeff")
	fromWindows := hasBOM || strings.HasSuffix(line, "\r")
	if isExecutable(file) && (!fromWindows || strings.Contains(line, "\x00")) {
		return word
	}
	interpreter, isShell := "sh", true
	if named, has := strings.CutPrefix(line, "#!"); has && strings.TrimSpace(named) != "" {
		words := strings.Fields(named)
		isShell = slices.ContainsFunc(words, func(w string) bool { return strings.HasSuffix(w, "sh") })
		for i := range words {
			words[i] = quote(words[i])
		}
		interpreter = strings.Join(words, " ")
	}
	if !fromWindows || !isShell {
		return interpreter + " " + word
	}
	// A shell would take each CR for part of a word.
	from := "+1"
	if hasBOM {
		from = "+4"
	}
	return interpreter + ` -c "$(tail -c ` + from + " " + word + ` | tr -d '\r')" ` + word
}

// firstLine is empty for a file that cannot be read, which running it will report.
func firstLine(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 1024))
	line, _, _ := strings.Cut(string(start), "\n")
	return line
}
