package program

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
)

func shell(command string) *exec.Cmd { return Shell(context.Background(), command) }

// Shell runs a command as cmd would. Its switches, from "cmd /?": /D skips the registry's AutoRun commands and
// /Q stops a script's echo, since both would print among the answers; /S takes only the outer quotes away.
func Shell(ctx context.Context, command string) *exec.Cmd {
	program, line, dir := "cmd", `cmd /D /Q /S /C "`+command+`"`, ""
	// cmd will not start in a network folder. Its pushd would, but leaks a drive letter whenever it is killed.
	if InNetworkFolder() {
		if path, plain := plainProgram(command); plain {
			program, line = path, command
		} else if strings.HasPrefix(command, "cd /d ") {
			dir = os.TempDir() // which spares the warning
		}
	}
	cmd := exec.CommandContext(ctx, program)
	cmd.Dir, cmd.SysProcAttr = dir, &syscall.SysProcAttr{CmdLine: line, HideWindow: true}
	return cmd
}

// InNetworkFolder reports whether the current folder has a UNC path, such as \\server\share.
func InNetworkFolder() bool {
	dir, _ := os.Getwd() // "" if it fails
	return strings.HasPrefix(dir, `\\`)
}

var firstWord = regexp.MustCompile(`^(?:"([^"]+)"|([^"\s]+))(?:\s|$)`)

// plainProgram finds the program of a command that needs nothing of cmd.
func plainProgram(command string) (path string, plain bool) {
	word := firstWord.FindStringSubmatch(command)
	if word == nil || strings.ContainsAny(command, "&|<>^%") {
		return "", false
	}
	name := word[1] + word[2]
	path, err := exec.LookPath(`.\` + name) // cmd looks here first
	if err != nil {
		path, err = exec.LookPath(name)
	}
	return path, err == nil && strings.EqualFold(filepath.Ext(path), ".exe")
}
