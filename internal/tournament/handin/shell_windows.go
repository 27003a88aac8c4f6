package handin

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"snakepit/internal/seat/program"
)

const (
	runFile    = "run.cmd"
	buildFile  = "build.cmd"
	pythonName = "python"
)

// quote makes a path one word for cmd, which expands %NAME% even between quotes.
func quote(path string) string { return `"` + strings.ReplaceAll(path, "%", `"^%"`) + `"` }

func isExecutable(file fs.FileInfo) bool {
	return slices.Contains([]string{".exe", ".cmd", ".bat"}, strings.ToLower(filepath.Ext(file.Name())))
}

func (l launch) command() string {
	var steps, words []string
	if l.dir == "" && program.InNetworkFolder() {
		l.dir = os.TempDir() // cmd cannot stay there
	}
	if l.dir != "" {
		steps = append(steps, "cd /d "+quote(l.dir))
	}
	for _, variable := range l.env {
		steps = append(steps, "set "+quote(variable))
	}
	for _, word := range l.words {
		words = append(words, quote(word))
	}
	return strings.Join(append(steps, strings.Join(words, " ")), " && ")
}

// shell runs a command, which its Cancel ends with all that it started.
func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := program.Shell(ctx, command)
	cmd.Cancel = func() error {
		if ctx.Err() == nil {
			return nil // it has ended, and its id may be another's by now
		}
		return exec.Command("taskkill", "/F", "/T", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
	return cmd
}

// mendScript has nothing to do, as cmd reads what Windows' editors write.
func mendScript(_, _ string) {}
