package cli_test

import (
	"errors"
	"strings"
	"testing"

	"snakepit/internal/words"
)

func speak(t *testing.T, variables string) {
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		t.Setenv(name, "")
	}
	for variable := range strings.FieldsSeq(variables) {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
}

func TestTheLanguageFollowsTheSystem(t *testing.T) {
	freshHome(t)
	for variables, want := range map[string]string{
		"LANG=de_AT.UTF-8@euro":              "de",
		"LANG=de_DE LC_MESSAGES=fr_CA":       "fr",
		"LC_MESSAGES=fr_CA LC_ALL=uk_UA":     "uk",
		"LC_ALL=uk_UA LANGUAGE=ja::pl_PL:de": "pl",
		"LANG=C.UTF-8 LANGUAGE=es":           "es",
		"LANG=pt_PT.UTF-8":                   "pt_BR",
		"LANGUAGE=pt":                        "pt_BR",
		"LANG=de_DE LANGUAGE=en_GB:de":       "en",
		"LC_ALL=C LANGUAGE=de":               "en",
		"LANG=de_DE LC_ALL=ja_JP":            "en",
		"LANG=fry_NL":                        "en",
		"LANG=de.po/../x.po LC_ALL=/a/de.po": "en",
	} {
		speak(t, variables)
		if o := run(t, 0, "").window; o.SystemLanguage != want || (o.Words == nil) != (want == "en") || len(o.Problems) > 0 {
			t.Errorf("%s gives %q, with %v, want %s", variables, o.SystemLanguage, o.Problems, want)
		}
	}
}

const pirate = "msgid \"\"\nmsgstr \"\"\n\nmsgid \"Quit\"\nmsgstr \"Abandon ship\"\n"

func TestASettingThenTheFlagThenALockOutrankTheSystem(t *testing.T) {
	freshHome(t)
	speak(t, "LANG=de_DE")
	write(t, "pirate.po", pirate)
	write(t, "machine.toml", "shared_scores = '"+t.TempDir()+"'")
	write(t, "snakepit/config.toml", `language = "en"`)
	if o := run(t, 0, "").window; o.Words != nil {
		t.Error("the setting did not give English")
	}
	if o := run(t, 0, "--language pt-br").window; o.Words == nil || o.Settings.Language != "pt_BR" {
		t.Errorf("the flag gave %q", o.Settings.Language)
	}
	for _, line := range []string{"", "play dots", "board", "room host"} {
		if got := run(t, 0, line+" --language pirate.po").window.Words.T("Quit"); got != "Abandon ship" {
			t.Errorf("%q says %q", line, got)
		}
	}
	write(t, "machine.toml", "language = 'en'\nlocked = ['language']")
	o := run(t, 0, "--language pirate.po").window
	wantIn(t, errors.Join(o.Problems...).Error(), "language is locked")
	if o.Words != nil {
		t.Error("the flag lifted the lock")
	}
	if _, translatable := errors.AsType[*words.Phrase](errors.Join(o.Problems...)); !translatable {
		t.Error("the notice of the lock cannot be translated")
	}
}

func TestABadLanguageIsNamedAndEnglishIsUsed(t *testing.T) {
	freshHome(t)
	speak(t, "LANG=de_DE")
	wantIn(t, run(t, 2, "--language klingon").stderr, `--language must be one of en, es, fr, de, pt_BR, pl, uk, not "klingon"`)
	write(t, "broken.po", pirate+"msgid \"Play\n")
	for file, want := range map[string]string{"broken.po": "using English: broken.po: line 6: ", "gone.po": "using English: gone.po: "} {
		o := run(t, 0, "--language "+file).window
		wantIn(t, errors.Join(o.Problems...).Error(), want)
		if o.Words != nil {
			t.Errorf("%s is not English", file)
		}
	}
	write(t, "snakepit/config.toml", `language = "klingon"`)
	wantIn(t, errors.Join(run(t, 0, "").window.Problems...).Error(), "config.toml:1: language: must be one of en, es")
	write(t, "machine.toml", "locked = ['language']\nlanguage = 'German'")
	o := run(t, 0, "").window
	wantIn(t, errors.Join(o.Problems...).Error(), "machine.toml:2: language: is locked at en until")
	if o.Words != nil {
		t.Error("a lock with a wrong value is not English")
	}
}
