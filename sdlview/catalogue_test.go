package sdlview

import (
	"path/filepath"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

const smallCatalogue = `msgid ""
msgstr ""
msgid "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
msgstr "АБВГҐДЕЄ"
msgid "Type, or ← →"
msgstr "Пишіть або крутіть ← →"
`

func TestTheLanguageSettingTakesEffectAtOnceAndGivesTheWheelItsLetters(t *testing.T) {
	file := filepath.Join(t.TempDir(), "uk.po")
	if err := store.WriteFile(file, []byte(smallCatalogue)); err != nil {
		t.Fatal(err)
	}
	r := start(t)
	onlyInEnglish(t)
	name := ""
	onMain(func() {
		r.st.Change(func(s *settings.Settings) { s.Language = file })
		r.st.AskText("", ui.NameField("", func(typed string) { name = typed }), nil)
	})
	press := r.keyboard()
	press(input.Right, input.Right, input.Confirm, input.Right, input.Right, input.Right, input.Confirm)
	r.expect("Пишіть")
	r.look("wheel-in-ukrainian")
	r.key(sdl.SCANCODE_ESCAPE)
	if name != "БҐ" {
		t.Errorf("the wheel spelt %q", name)
	}
}

func TestNoLanguageSettingGoesBackToTheSystems(t *testing.T) {
	r := start(t, func(o *launch.Options) { o.Settings.Language, o.SystemLanguage, o.Words = "en", "de", nil })
	onMain(func() { r.st.Change(func(s *settings.Settings) { s.Language = "" }) })
	if r.st.Catalogue == nil {
		t.Error("it is still English")
	}
}
