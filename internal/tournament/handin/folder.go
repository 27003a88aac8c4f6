// Package handin finds the bots that a class handed in, and makes each ready to run.
package handin

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"snakepit/internal/store/textfile"
)

const pythonCache = "__pycache__"

var errNoBot = errors.New("left out: a bot is an executable, a .py, .java or .jar file, or a folder with a file named " + runFile)

// HandIn is one student's file or folder.
type HandIn struct{ Name, Path string }

// Find lists the bots in a folder, by name. The warnings name what else is there.
func Find(dir string) (_ []HandIn, warnings []error, _ error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, textfile.About(dir, err)
	}
	// A whole path cannot be taken for an option, or be looked for on the PATH.
	whole, err := filepath.Abs(dir)
	if err != nil {
		return nil, nil, err
	}
	var found []HandIn
	for _, file := range files {
		name := file.Name()
		if strings.HasPrefix(name, ".") || name == pythonCache {
			continue
		}
		path := filepath.Join(whole, name)
		if _, err := commandFor(path); err != nil {
			warnings = append(warnings, textfile.About(filepath.Join(dir, textfile.Printable(name)), err))
			continue
		}
		found = append(found, HandIn{name, path})
	}
	return found, warnings, nil
}

func commandFor(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	switch kind := strings.ToLower(filepath.Ext(path)); {
	case info.IsDir():
		if run, err := os.Stat(filepath.Join(path, runFile)); err == nil && run.Mode().IsRegular() {
			return runIn(path, run), nil
		}
	case !info.Mode().IsRegular():
	case kind == ".py":
		return python + quote(path), nil
	case kind == ".java":
		return "java " + quote(path), nil
	case kind == ".jar":
		return "java -jar " + quote(path), nil
	case isExecutable(info):
		return invoke(path, quote(path), info), nil
	}
	return "", errNoBot
}
