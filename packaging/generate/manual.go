package main

import (
	_ "embed"
	"fmt"
	"strings"
	"time"
)

//go:embed snakepit.6.in
var manFrame string

func manPage(all []command, version string, date time.Time) string {
	var b strings.Builder
	for _, c := range all {
		// A hidden default has no section, so its flags, such as play's --contest, go under its parent.
		hasHiddenDefault := c.DefaultCmd != nil && c.DefaultCmd.Hidden
		if len(c.children) > 0 && !hasHiddenDefault {
			continue
		}
		usage := c.words
		for _, argument := range c.Positional {
			usage += " " + argument.Summary()
		}
		fmt.Fprintf(&b, ".SS \"%s\"\n%s\n", roff(usage), roff(c.Help))
		for _, argument := range c.Positional {
			fmt.Fprintf(&b, ".TP\n.I %s\n%s\n", roff(argument.Name), roff(argument.Help))
		}
		for _, f := range c.flags {
			fmt.Fprintf(&b, ".TP\n\\fB%s\\fR", roff("--"+strings.Join(spellings(f), ", --")))
			if !f.IsBool() {
				fmt.Fprintf(&b, " \\fI%s\\fR", roff(f.FormatPlaceHolder()))
			}
			fmt.Fprintf(&b, "\n%s\n", roff(f.Help))
		}
	}
	return strings.NewReplacer("@VERSION@", version, "@DATE@", date.Format(time.DateOnly), "@COMMANDS@\n", b.String()).Replace(manFrame)
}

// roff escapes text, so that no line of it can be read as a request.
func roff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, `"`, `\(dq`, "\n", " ").Replace(text)
}
