package handin

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// Workshop makes hand-ins ready to run, each in a private copy.
type Workshop struct {
	dir          string
	sandbox      *sandbox // nil unless bots are confined
	python, java func() (interpreter, error)
	buildTime    time.Duration
}

// launch is a program to start.
type launch struct {
	dir   string // empty for the current folder
	env   []string
	words []string
}

// cell is the folder that holds one hand-in's copy.
type cell struct {
	dir  string
	seen string // the path by which the bot knows dir
	name string // of the copy
}

func (c cell) path() string     { return filepath.Join(c.dir, c.name) }
func (c cell) seenPath() string { return filepath.Join(c.seen, c.name) }

// NewWorkshop refuses to confine bots where it cannot.
func NewWorkshop(confine bool) (_ *Workshop, err error) {
	w := &Workshop{buildTime: 2 * time.Minute}
	w.python = sync.OnceValues(func() (interpreter, error) { return w.admit(findPython()) })
	w.java = sync.OnceValues(func() (interpreter, error) { return w.admit(findJava()) })
	if confine {
		w.sandbox, err = newSandbox()
		if err != nil {
			return nil, err
		}
	}
	temporary, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	w.dir, err = os.MkdirTemp(temporary, "snakepit-bots-")
	if err != nil {
		return nil, err
	}
	return w, nil
}

// Close removes the copies, after which the commands no longer work.
func (w *Workshop) Close() { removeAll(w.dir) }

// Build returns the shell command that starts a hand-in. What a compiler or a build file prints goes to output.
// An error is fit to show the student. Several hand-ins may be built at once.
func (w *Workshop) Build(ctx context.Context, h HandIn, output io.Writer) (command string, _ error) {
	kind, err := kindOf(h.Path)
	if err != nil {
		return "", withoutPath(err)
	}
	c, err := w.copyToCell(h)
	if err != nil {
		return "", fmt.Errorf("it could not be copied: %w", withoutPath(err))
	}
	var bot launch
	var needs []interpreter
	switch kind {
	case pythonSource:
		bot, needs, err = w.preparePython(c)
	case javaSource, javaArchive:
		bot, needs, err = w.prepareJava(ctx, c, kind, output)
	case folder:
		bot, needs, err = w.prepareFolder(ctx, c, output)
	case executable:
		mendScript(c.dir, c.name)
		bot, needs = w.withInterpreters(launch{words: []string{c.seenPath()}})
	}
	if err != nil {
		return "", withoutPath(err)
	}
	if w.sandbox != nil {
		bot = w.sandbox.wrap(bot, c.dir, playing, needs)
	}
	return bot.command(), nil
}

func (w *Workshop) prepareFolder(ctx context.Context, c cell, output io.Writer) (launch, []interpreter, error) {
	script := func(name string) (launch, []interpreter) {
		mendScript(c.path(), name)
		return w.withInterpreters(launch{dir: c.seenPath(), words: []string{"." + string(filepath.Separator) + name}})
	}
	if isFile(filepath.Join(c.path(), buildFile)) {
		build, needs := script(buildFile)
		if err := w.runBuild(ctx, c, build, needs, "", output); err != nil {
			return launch{}, nil, err
		}
	}
	if !isFile(filepath.Join(c.path(), runFile)) {
		return launch{}, nil, fmt.Errorf("it has no file named %s, and its build made none", runFile)
	}
	bot, needs := script(runFile)
	return bot, needs, nil
}
