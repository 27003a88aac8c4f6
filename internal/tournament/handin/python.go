package handin

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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
		words = append(words, "-S") // no site module
	}
	// Without the safe path, a bot named random.py would replace the library's.
	bot := launch{env: []string{"PYTHONSAFEPATH=1"}, words: append(words, c.seenPath())}
	return bot, []interpreter{python}, os.WriteFile(c.path(), []byte(source), 0o600)
}
