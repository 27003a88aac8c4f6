package cli

import "github.com/alecthomas/kong"

// Model describes every command and flag. The man page and the shell
// completions are made from it.
func Model() *kong.Node { return newParser(World{}, func(int) {}).Model.Node }
