package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snakepit/internal/words"
)

const header = `# What a player reads in Snake Pit Arcade. "make template" writes this file: see docs/translating.md.
msgid ""
msgstr ""
"Project-Id-Version: snakepit\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
`

// A use is one place where a sentence is found.
type use struct {
	file, note            string
	context, text, plural string
}

// A template is every use, in the order found.
type template []use

func (t *template) add(file, note, text string) {
	*t = append(*t, use{file: file, note: note, text: text})
}

// text is the template as a .pot file, with one entry for all the uses of a sentence.
func (t *template) text() (string, error) {
	type key struct{ context, text string }
	var order []key
	uses := map[key][]use{}
	for _, u := range *t {
		k := key{u.context, u.text}
		if uses[k] == nil && u.text != "" {
			order = append(order, k)
		}
		uses[k] = append(uses[k], u)
	}
	var b strings.Builder
	b.WriteString(header)
	for _, k := range order {
		if err := writeEntry(&b, uses[k]); err != nil {
			return "", err
		}
	}
	return b.String(), nil
}

func writeEntry(b *strings.Builder, uses []use) error {
	var notes, files []string
	first, plural := uses[0], ""
	for _, u := range uses {
		plural = cmp.Or(plural, u.plural)
		if u.plural != "" && u.plural != plural {
			return fmt.Errorf("%s: %q has two plurals, %q and %q", u.file, u.text, plural, u.plural)
		}
		for note := range strings.Lines(u.note) {
			notes = appendNew(notes, "#. "+strings.TrimSpace(note)+"\n")
		}
		files = appendNew(files, "#: "+u.file+"\n")
	}
	b.WriteString("\n" + strings.Join(notes, "") + strings.Join(files, ""))
	if words.IsFormat(first.text + " " + plural) {
		b.WriteString("#, go-format\n")
	}
	if first.context != "" {
		fmt.Fprintf(b, "msgctxt %s\n", quote(first.context))
	}
	fmt.Fprintf(b, "msgid %s\n", quote(first.text))
	if plural == "" {
		b.WriteString("msgstr \"\"\n")
	} else {
		fmt.Fprintf(b, "msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quote(plural))
	}
	return nil
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// quote is not strconv's, since gettext has no \u.
func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`).Replace(text) + `"`
}
