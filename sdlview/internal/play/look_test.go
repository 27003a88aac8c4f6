package play

import (
	"testing"

	"snakepit/internal/words"
	"snakepit/sdlview/internal/ui"
)

func TestOnlyABuiltInLevelsWordsAreTranslated(t *testing.T) {
	german, err := words.Parse("de.po", []byte(`msgid ""
msgstr "Language: de"

msgid "First Bite"
msgstr "Erster Biss"

msgid "Back"
msgstr "Zurück"
`))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"First Bite": "Erster Biss", "Back": "Back"} {
		if got := LevelText(&ui.Stage{Catalogue: german}, name); got != want {
			t.Errorf("a level named %q shows as %q, not %q", name, got, want)
		}
	}
}
