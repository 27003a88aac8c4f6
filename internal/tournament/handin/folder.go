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
		if _, err := kindOf(path); err != nil {
			warnings = append(warnings, textfile.About(filepath.Join(dir, textfile.Printable(name)), err))
			continue
		}
		found = append(found, HandIn{name, path})
	}
	return found, warnings, nil
}

type kind int

const (
	executable kind = iota
	pythonSource
	javaSource
	javaArchive
	folder
)

func kindOf(path string) (kind, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	extension := strings.ToLower(filepath.Ext(path))
	switch {
	case info.IsDir():
		if isFile(filepath.Join(path, runFile)) || isFile(filepath.Join(path, buildFile)) {
			return folder, nil
		}
	case !info.Mode().IsRegular(): // such as a pipe, whatever its name
	case extension == ".py":
		return pythonSource, nil
	case extension == ".java":
		return javaSource, nil
	case extension == ".jar":
		return javaArchive, nil
	case isExecutable(info):
		return executable, nil
	}
	return 0, errNoBot
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
