package handin

import (
	"regexp"
	"slices"
	"strings"
)

// Python's site module finds the installed packages, and defines a few names such as exit. Loading it can
// take half of a short game's time, so a bot that plainly has no use for it is started without it.

// plainModules are parts of the standard library that never load an installed package.
var plainModules = []string{
	"__future__", "abc", "array", "bisect", "collections", "copy", "dataclasses", "enum", "fractions", "functools", "heapq",
	"itertools", "json", "math", "operator", "os", "queue", "random", "re", "statistics", "string", "sys", "time", "typing",
}

// siteWord matches a word that may load a package, or that site defines.
// It skips one before a colon, which is prose, as in the starter's "exec:python3".
var siteWord = regexp.MustCompile(`\b(import|__import__|builtins|__builtins__|eval|exec|exit|quit|help|copyright|credits|license|site)\b([^:]|$)`)

// needsSite reports whether a program may need the site module. When in doubt, it says yes.
func needsSite(source string) bool {
	source = strings.ReplaceAll(source, "sys.exit(", "(") // this exit is not site's
	for line := range strings.Lines(source) {
		if !isPlainImport(line) && siteWord.MatchString(line) {
			return true
		}
	}
	return false
}

// isPlainImport reports whether a line does nothing but import from plainModules.
func isPlainImport(line string) bool {
	statement, _, _ := strings.Cut(strings.TrimSpace(line), "#")
	if strings.ContainsAny(statement, `;\`) { // more follows, on this line or the next
		return false
	}
	keyword, rest, _ := strings.Cut(statement, " ")
	switch keyword {
	case "from":
		return startsWithPlainModule(rest)
	case "import":
		for item := range strings.SplitSeq(rest, ",") {
			if !startsWithPlainModule(item) {
				return false
			}
		}
		return true
	}
	return false
}

// startsWithPlainModule reads "os" from text such as "os.path as p".
func startsWithPlainModule(text string) bool {
	path, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	module, _, _ := strings.Cut(path, ".")
	return slices.Contains(plainModules, module)
}
