package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"snakepit/internal/cli"
	"snakepit/internal/words"
)

func TestManPageHasCommandsAndFlags(t *testing.T) {
	page := manPage(commandsOf(cli.Model(), "snakepit"), "9.8.7", time.Time{})
	for _, want := range []string{"9.8.7", "snakepit levels check <file>", `\-\-wide, \-\-no\-wide`, `\-\-record`, "Enter this contest."} {
		if !strings.Contains(page, want) {
			t.Errorf("the man page lacks %q", want)
		}
	}
}

func TestBashCompletes(t *testing.T) {
	script := bash(commandsOf(cli.Model(), "snakepit"))
	if exec.Command("bash", "-c", "type mapfile").Run() != nil {
		t.Skip("needs bash 4")
	}
	for typed, want := range map[string]string{
		"pl": "play", "--ki": "--kiosk", "play s": "snake spampede", "play snake --mute --ap": "--apples",
		"play dots --ap": "", "play snake --speed ''": "",
		"verify ''": "paths", "play snake --level ''": "paths", "tournament dots --bots ''": "paths",
		"board ''": "paths", "room join 19": "", "play --con": "--contest",
	} {
		out, err := exec.Command("bash", "-c", script+"COMP_WORDS=(snakepit "+typed+`); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
			compopt() { printf paths; }
			_snakepit snakepit "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; printf %s "${COMPREPLY[*]}"`).CombinedOutput()
		if err != nil || string(out) != want {
			t.Errorf("%s completes to %q (%v), want %q", typed, out, err, want)
		}
	}
}

func TestListingsAreTranslated(t *testing.T) {
	german, err := words.Parse("de.po", []byte(`msgid ""
msgstr ""
msgid "Arcade Games"
msgstr "Arcade-Spiele"
msgid "The menu"
msgstr "Menü & mehr"`))
	if err != nil {
		t.Fatal(err)
	}
	desktop, metainfo, err := listings(os.DirFS(".."), []language{{"en", nil}, {"de", german}}, "9.8.7", time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(desktop, "GenericName=Arcade Games\nGenericName[de]=Arcade-Spiele\nComment=") || strings.Count(desktop, "]=") != 1 {
		t.Errorf("the menu entry is\n%s", desktop)
	}
	for _, want := range []string{"The menu</caption>\n      <caption xml:lang=\"de\">Menü &amp; mehr</caption>\n", "<lang>de</lang>", `version="9.8.7"`} {
		if !strings.Contains(metainfo, want) {
			t.Errorf("the AppStream data lacks %q", want)
		}
	}
}
