// Template writes the gettext template: every sentence that a player can read.
// Run it at the top of the repository, as `make template` does.
package main

import (
	"fmt"
	"io/fs"
	"os"
)

const templateFile = "internal/words/po/snakepit.pot"

func main() {
	text, err := extract(os.DirFS("."))
	if err == nil {
		err = os.WriteFile(templateFile, []byte(text), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "template:", err)
		os.Exit(1)
	}
}

func extract(repository fs.FS) (string, error) {
	var t template
	if err := t.addCode(repository); err != nil {
		return "", err
	}
	t.addLevels()
	t.addTwists()
	t.addLessons()
	if err := t.addListings(repository); err != nil {
		return "", err
	}
	return t.text()
}
