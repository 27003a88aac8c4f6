package words

import (
	"bytes"
	"os"
	"slices"
	"testing"
)

func entriesIn(t *testing.T, file string) (text []byte, byKey map[[2]string]Entry) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	entries, err := Entries(file, text)
	if err != nil {
		t.Fatal(err)
	}
	byKey = map[[2]string]Entry{}
	for _, e := range entries {
		byKey[[2]string{e.Context, e.English}] = e
	}
	return text, byKey
}

func TestEveryShippedCatalogueIsWholeAndSound(t *testing.T) {
	for _, l := range Languages()[1:] {
		t.Run(l.Code, func(t *testing.T) {
			if _, err := Open(l.Code); err != nil {
				t.Error(err)
			}
			_, template := entriesIn(t, "po/snakepit.pot")
			text, entries := entriesIn(t, "po/"+l.Code+".po")
			if bytes.Contains(text, []byte("\n#~")) {
				t.Error("it has obsolete entries: run `make template`")
			}
			header := [2]string{}
			rule, err := pluralRuleOf(entries[header].Forms[0])
			if err != nil {
				t.Fatal(err)
			}
			delete(template, header)
			delete(entries, header)
			for key, want := range template {
				e, found := entries[key]
				delete(entries, key)
				e.InOrder = want.InOrder // whether or not the catalogue kept the note
				if !found || e.Fuzzy || e.Plural != want.Plural || slices.Contains(e.Forms, "") {
					t.Errorf("%q is not translated", key)
				} else if err := e.check(len(rule.examples)); err != nil {
					t.Errorf("line %d: %v", e.Line, err)
				}
			}
			for key, e := range entries {
				t.Errorf("line %d: %q is not in the template", e.Line, key)
			}
		})
	}
}
