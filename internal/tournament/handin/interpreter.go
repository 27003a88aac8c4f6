package handin

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// interpreter is Python or Java itself, and not a version manager's shim, which is slow to start.
type interpreter struct {
	path  string
	files []string // what a sandbox must show for it to run
	trial []string // arguments with which it starts and ends at once
}

// admit refuses an interpreter that does not start in the sandbox.
func (w *Workshop) admit(found interpreter, err error) (interpreter, error) {
	if err != nil || w.sandbox == nil {
		return found, err
	}
	if err := w.sandbox.try(append([]string{found.path}, found.trial...), found); err != nil {
		return found, fmt.Errorf("this machine's %s does not start when confined; put the system's own first on the PATH (%w)", filepath.Base(found.path), err)
	}
	return found, nil
}

// withInterpreters lets a script call Python or Java by name. It also lists those that a sandbox must show.
func (w *Workshop) withInterpreters(program launch) (_ launch, needs []interpreter) {
	if python, err := w.python(); err == nil {
		needs = append(needs, python)
		// If the PATH leads to a shim, put the real Python before it.
		named, _ := exec.LookPath(pythonName)
		dir := filepath.Dir(python.path)
		if w.sandbox == nil && dir != filepath.Dir(named) {
			program.env = append(program.env, "PATH="+dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
		}
	}
	if w.sandbox == nil {
		return program, nil
	}
	if java, err := w.java(); err == nil {
		needs = append(needs, java)
		program.env = append(program.env, "JAVA_TOOL_OPTIONS="+confinedHeap+" -XX:ActiveProcessorCount=1")
	}
	return program, needs
}
