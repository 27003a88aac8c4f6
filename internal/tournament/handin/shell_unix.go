//go:build !windows

package handin

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"snakepit/internal/store/textfile"
)

const (
	runFile    = "run"
	buildFile  = "build"
	pythonName = "python3"
)

// quote makes any path one word for sh.
func quote(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }

func isExecutable(file fs.FileInfo) bool { return file.Mode()&0o111 != 0 }

// command ends in exec, so that no shell stays behind.
func (l launch) command() string {
	var line strings.Builder
	if l.dir != "" {
		line.WriteString("cd " + quote(l.dir) + " && ")
	}
	for _, variable := range l.env {
		line.WriteString("export " + quote(variable) + " && ")
	}
	line.WriteString("exec")
	for _, word := range l.words {
		line.WriteString(" " + quote(word))
	}
	return line.String()
}

// shell runs a command in a process group of its own, which its Cancel ends.
func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}

// mendScript undoes what travel does to a script: zips and hand-in systems lose the execute bit,
// and editors on Windows add a BOM and end each line with CR. It follows no link out of dir.
// What cannot be mended is left for running it to report.
func mendScript(dir, name string) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return
	}
	defer func() { _ = root.Close() }()
	_ = root.Chmod(name, 0o700)
	info, err := root.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() > sourceLimit {
		return
	}
	data, err := root.ReadFile(name)
	if err != nil {
		return
	}
	text := textfile.Decode(data)
	first, _, _ := strings.Cut(text, "\n")
	fromWindows := !bytes.HasPrefix(data, []byte(first+"\n"))
	mended := strictFirstLine(first) + text[len(first):]
	if (fromWindows || mended != text) && textfile.CheckText(text) == nil {
		_ = root.WriteFile(name, []byte(mended), 0o700)
	}
}

// strictFirstLine rewrites a #! line that the kernel would refuse: it takes a whole path, and one word after it.
func strictFirstLine(line string) string {
	named, hasName := strings.CutPrefix(line, "#!")
	words := strings.Fields(named)
	if !hasName || len(words) == 0 {
		return line
	}
	if strings.HasPrefix(words[0], "/") && len(words) <= 2 {
		return line
	}
	return "#!/usr/bin/env -S " + strings.Join(words, " ")
}
