// Generate writes the man page and the shell completions into a folder, from
// the program's own description of its command line; and the menu entry and
// AppStream data, translated. Run it at the top of the repository.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"snakepit/internal/cli"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return fmt.Errorf("usage: generate FOLDER VERSION")
	}
	languages, err := builtInLanguages()
	if err != nil {
		return err
	}
	desktop, metainfo, err := listings(os.DirFS("packaging"), languages, args[1], time.Now())
	if err != nil {
		return err
	}
	all := commandsOf(cli.Model(), "snakepit")
	for name, text := range map[string]string{
		"snakepit.6":       manPage(all, args[1], time.Now()),
		"snakepit.bash":    bash(all),
		"snakepit.zsh":     zsh(all),
		"snakepit.fish":    fish(all),
		"snakepit.desktop": desktop,
		"metainfo.xml":     metainfo,
	} {
		if err := os.WriteFile(filepath.Join(args[0], name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// A command is what may follow some words on the command line.
type command struct {
	*kong.Node
	words    string
	children []*kong.Node
	flags    []*kong.Flag
}

// commandsOf lists a command and all that are under it.
func commandsOf(node *kong.Node, words string) []command {
	flags := node.Flags
	if node.DefaultCmd != nil {
		flags = node.DefaultCmd.Flags
	}
	c := command{
		Node: node, words: words,
		children: slices.DeleteFunc(slices.Clone(node.Children), func(n *kong.Node) bool { return n.Hidden }),
		flags:    slices.DeleteFunc(slices.Clone(flags), func(f *kong.Flag) bool { return f.Hidden }),
	}
	all := []command{c}
	for _, child := range c.children {
		all = append(all, commandsOf(child, words+" "+child.Name)...)
	}
	return all
}

// spellings are a flag's long names, without the dashes.
func spellings(f *kong.Flag) []string {
	if f.Tag.Negatable != "" {
		return []string{f.Name, "no-" + f.Name}
	}
	return []string{f.Name}
}

// takesPaths reports whether a command's arguments are files or folders. A room's address is neither.
func (c command) takesPaths() bool {
	return slices.ContainsFunc(c.Positional, func(p *kong.Positional) bool { return p.Name == "file" || p.Name == "dir" })
}

func takesPath(f *kong.Flag) bool {
	return strings.Contains(f.PlaceHolder, "FILE") || strings.Contains(f.PlaceHolder, "DIR")
}
