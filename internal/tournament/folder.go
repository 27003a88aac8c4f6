package tournament

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
)

var errNoBot = errors.New("left out: a bot is an executable, a .py, .java or .jar file, or a folder with a file named " + runFile)

// Folder enters the bots in a folder, by name. The warnings name what else is there.
func Folder(dir string) (_ []Entry, warnings []error, _ error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, textfile.About(dir, err)
	}
	// A whole path cannot be taken for an option, or be looked for on the PATH.
	whole, err := filepath.Abs(dir)
	if err != nil {
		return nil, nil, err
	}
	var entries []Entry
	for _, file := range files {
		name := file.Name()
		if strings.HasPrefix(name, ".") || name == "__pycache__" {
			continue
		}
		command, err := commandFor(filepath.Join(whole, name))
		if err != nil {
			warnings = append(warnings, textfile.About(filepath.Join(dir, textfile.Printable(name)), err))
			continue
		}
		entries = append(entries, Entry{name, match.Entrant{Player: match.Program, Command: command}})
	}
	return entries, warnings, nil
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
