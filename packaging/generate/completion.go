package main

import (
	"fmt"
	"strings"
)

// Each script finds the command by following the words typed so far down the
// list of commands, and then offers what that command takes.

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func quotedWords(all []command, separator string) string {
	var words []string
	for _, c := range all[1:] {
		words = append(words, quote(c.words))
	}
	return strings.Join(words, separator)
}

func bash(all []command) string {
	var cases strings.Builder
	for _, c := range all {
		var children, valued, files []string
		flags := []string{"--help"}
		for _, child := range c.children {
			children = append(children, child.Name)
		}
		for _, f := range c.flags {
			for _, name := range spellings(f) {
				flags = append(flags, "--"+name)
			}
			if takesPath(f) {
				files = append(files, "--"+f.Name)
			} else if !f.IsBool() {
				valued = append(valued, "--"+f.Name)
			}
		}
		list := func(words []string) string { return quote(strings.Join(words, " ")) }
		fmt.Fprintf(&cases, "\t%s) commands=%s flags=%s valued=%s files=%s paths=%t ;;\n",
			quote(c.words), list(children), list(flags), list(valued), list(files), c.takesPaths())
	}
	return fmt.Sprintf(`# bash completion for snakepit
_snakepit() {
	local at=snakepit word commands flags valued files paths
	for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
		case "$at $word" in %s) at="$at $word" ;; esac
	done
	case $at in
%s	esac
	if [[ " $valued " == *" $3 "* ]]; then
		COMPREPLY=()
	elif [[ $2 == -* ]]; then
		mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$2")
	elif [[ " $files " == *" $3 "* || $paths == true ]]; then
		compopt -o default
	else
		mapfile -t COMPREPLY < <(compgen -W "${commands:-$flags}" -- "$2")
	fi
}
complete -F _snakepit snakepit
`, quotedWords(all, " | "), &cases)
}

func zsh(all []command) string {
	escape := strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, ":", `\:`).Replace
	var cases strings.Builder
	for _, c := range all {
		specs := []string{quote("--help[Show help.]")}
		for _, f := range c.flags {
			for _, name := range spellings(f) {
				spec := fmt.Sprintf("--%s=[%s]:%s:", name, escape(f.Help), escape(f.FormatPlaceHolder()))
				switch {
				case f.IsBool():
					spec = fmt.Sprintf("--%s[%s]", name, escape(f.Help))
				case takesPath(f):
					spec += "_files"
				default:
					spec += " "
				}
				specs = append(specs, quote(spec))
			}
		}
		var children []string
		for _, child := range c.children {
			children = append(children, fmt.Sprintf(`%s\:%q`, child.Name, escape(child.Help)))
		}
		if len(children) > 0 {
			specs = append(specs, quote("1:command:(("+strings.Join(children, " ")+"))"))
		} else if c.takesPaths() {
			specs = append(specs, quote("*:file:_files"))
		}
		fmt.Fprintf(&cases, "%s)\n\t_arguments \\\n\t\t%s ;;\n", quote(c.words), strings.Join(specs, " \\\n\t\t"))
	}
	return fmt.Sprintf(`#compdef snakepit
local at=snakepit
while (( CURRENT > 2 )); do
	case "$at $words[2]" in
	%s) at="$at $words[2]"; shift words; (( CURRENT-- )) ;;
	*) break ;;
	esac
done
case $at in
%sesac
`, quotedWords(all, " | "), &cases)
}

func fish(all []command) string {
	var b strings.Builder
	fmt.Fprintf(&b, `# fish completion for snakepit
function __snakepit_at
	set -l at snakepit
	for word in (commandline -opc)[2..-1]
		if contains -- "$at $word" %s
			set at "$at $word"
		end
	end
	test "$at" = "$argv"
end
complete -c snakepit -f -l help -d 'Show help.'
complete -c snakepit -f
`, quotedWords(all, " "))
	for _, c := range all {
		start := "complete -c snakepit -n " + quote("__snakepit_at "+c.words)
		for _, child := range c.children {
			fmt.Fprintf(&b, "%s -a %s -d %s\n", start, child.Name, quote(child.Help))
		}
		if c.takesPaths() {
			fmt.Fprintf(&b, "%s -F\n", start)
		}
		for _, f := range c.flags {
			value := ""
			if takesPath(f) {
				value = " -r -F"
			} else if !f.IsBool() {
				value = " -x"
			}
			for _, name := range spellings(f) {
				fmt.Fprintf(&b, "%s -l %s%s -d %s\n", start, name, value, quote(f.Help))
			}
		}
	}
	return b.String()
}
