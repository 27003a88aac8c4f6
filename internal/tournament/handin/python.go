package handin

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

func findPython() (interpreter, error) {
	const ask = `import json, sys; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))`
	answer, err := exec.Command(pythonName, "-I", "-c", ask).Output()
	var paths [3]string
	if err == nil {
		err = json.Unmarshal(answer, &paths)
	}
	if err != nil {
		return interpreter{}, fmt.Errorf("it needs %s, which does not start on this machine (%w)", pythonName, err)
	}
	python := interpreter{path: paths[0], trial: []string{"-c", "import json"}}
	for _, prefix := range paths[1:] {
		// Not the whole prefix, which may be a project's folder or a home.
		for _, part := range []string{"bin", "lib", "lib64", "pyvenv.cfg"} {
			python.files = append(python.files, filepath.Join(prefix, part))
		}
	}
	return python, nil
}

func (w *Workshop) preparePython(c cell) (launch, []interpreter, error) {
	python, err := w.python()
	if err != nil {
		return launch{}, nil, err
	}
	source, err := c.readSource()
	if err != nil {
		return launch{}, nil, err
	}
	words := []string{python.path}
	if !needsSite(source) {
		words = append(words, "-S")
	}
	// Without the safe path, a bot named random.py would replace the library's.
	bot := launch{env: []string{"PYTHONSAFEPATH=1"}, words: append(words, c.seenPath())}
	return bot, []interpreter{python}, os.WriteFile(c.path(), []byte(source), 0o600)
}

// plainModule matches the parts of the standard library that never load an installed package.
const plainModule = `(__future__|abc|array|bisect|collections|copy|dataclasses|enum|fractions|functools|heapq|` +
	`itertools|json|math|operator|os|queue|random|re|statistics|string|sys|time|typing)(\.\w+)*`

var (
	plainImport = regexp.MustCompile(`(?m)^[ \t]*(from ` + plainModule + ` import\b|import ` +
		plainModule + `( as \w+)?(, *` + plainModule + `( as \w+)?)*[ \t]*(#.*)?$)`)
	// A colon follows such a word only in prose, as in the starter's "exec:python3".
	siteWord = regexp.MustCompile(`\b(import|__import__|(__)?builtins(__)?|eval|exec|exit|quit|help|copyright|credits|license|site)\b([^:]|$)`)
)

// needsSite reports whether a program might miss Python's site module, which finds the installed packages,
// defines exit and quit, and can take half of the time to start. When in doubt, it does.
func needsSite(source string) bool {
	rest := plainImport.ReplaceAllString(source, "")
	return siteWord.MatchString(strings.ReplaceAll(rest, "sys.exit(", "("))
}
