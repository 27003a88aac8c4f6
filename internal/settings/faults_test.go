package settings

import (
	"os"
	"slices"
	"testing"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/internal/settings/action"
)

type keys = map[action.Action][]string

func fault(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/faults/" + name + ".toml")
	must(t, err)
	return string(data)
}

func TestSlipsAreReadAsMeantAndShownRight(t *testing.T) {
	want := Defaults()
	want.Name, want.Mute = "Ann", true
	wantSettings(t, homeWith(t, fault(t, "curly-quotes")), want, `:1: curly quotes must be straight: write "Ann"`)
	want = atSpeed(7)
	want.Mute = true
	wantSettings(t, homeWith(t, fault(t, "capital-true")), want, ":1: true and false are in small letters: write true")
	want = Defaults()
	want.Keys = keys{action.Pause: {"Tab"}}
	wantSettings(t, homeWith(t, fault(t, "one-key")), want)
	want = Defaults()
	want.Name = "Ольга"
	wantSettings(t, homeWith(t, fault(t, "stray-byte")), want, ":2: a byte on this line is not UTF-8")
	want.Name = "“True”"
	wantSettings(t, homeWith(t, "name = '“True”' # “False”"), want)
	want.Name = `C:\lab\`
	wantSettings(t, homeWith(t, `name = "C:\lab\" # a folder`), want, `:1: a backslash needs single quotes: write 'C:\lab\'`)
	wantSettings(t, homeWith(t, "[keys]\npause = 3"), Defaults(), "keys: pause: must be a list")
	wantSettings(t, homeWith(t, "[keys]\njump = 'J'"), Defaults(), `unknown action "jump"`)
}

func TestAWrongLockStillRestricts(t *testing.T) {
	m, problems := LoadMachine("testdata/faults/machine-quoted-false.toml", "", nil)
	wantProblems(t, problems, "network: must be true or false", "network: is locked at false")
	if m.Defaults.Network || !m.Locked(NetworkKey) {
		t.Errorf("got %+v", m)
	}
	m, problems = LoadMachine("testdata/faults/machine-backslash.toml", "", nil)
	wantProblems(t, problems[len(problems)-1:], `:1: a backslash needs single quotes: write 'C:\Users\lab'`)
	if !m.Defaults.Mute || !m.Locked(MuteKey) {
		t.Errorf("got %+v", m)
	}
	path := homeWith(t, "kiosk = 1\nmusic_volume = 11\ngames = ['dots', 'snak']\nlocked = ['kiosk', 'music_volume', 'games']").SettingsFile()
	m, _ = LoadMachine(path, "", nil)
	if s := m.Defaults; !s.Kiosk || s.MusicVolume != 0 || !slices.Equal(s.Games, []match.GameID{dotsgame.ID}) {
		t.Errorf("got %+v", s)
	}
}

func TestRebindingKeepsCommentsHoweverTheTableIsWritten(t *testing.T) {
	for text, want := range map[string]string{
		fault(t, "comments"): "# The cabinet: do not lose these notes\ntheme = \"blue\"   # easier on the eyes\nversion = 1\n\n" +
			"[keys]\n# the red button is wired to Tab\npause = [\"Tab\", 'Q']\nundo = ['Z']\n",
		"keys.Pause = 'Tab' # a\nkeys.hint = 'G' # b": "keys.Pause = ['Tab', 'Q'] # a\n # b\nkeys.undo = ['Z']\nversion = 1\n",
		"keys = {pause = [ # a\n'Tab', # b\n]} # c\n": "# a\n# b\nkeys = {pause = ['Tab', 'Q'], undo = ['Z']} # c\nversion = 1\n",
		"[keys] # a\nhint = 'G'\n[buttons]\nup = 'a'": "version = 1\n[keys] # a\npause = ['Tab', 'Q']\nundo = ['Z']\n[buttons]\nup = 'a'\n",
		"[[keys]] # a\nhint = 'G'\n":                  "keys = {pause = ['Tab', 'Q'], undo = ['Z']}\nversion = 1\n# a\n",
		fault(t, "stray-byte"):                        "name = \"Ольга\"\nkeys = {pause = ['Tab', 'Q'], undo = ['Z']}\nversion = 1\n# caf\xe9\n",
	} {
		h, after := homeWith(t, text), Defaults()
		after.Keys = keys{action.Pause: {"Tab", "Q"}, action.Undo: {"Z"}}
		_, err := Save(h, Defaults(), after)
		must(t, err)
		wantFile(t, h.SettingsFile(), want)
	}
}

func TestAStrayByteOutlivesAChangeBesideIt(t *testing.T) {
	h := homeWith(t, "dots_names = ['Zo\xeb', 'Bo']\n")
	before, _ := Load(h, Defaults(), nil)
	after := before
	after.DotsNames = []string{before.DotsNames[0], "Al"}
	_, err := Save(h, before, after)
	must(t, err)
	wantFile(t, h.SettingsFile(), "dots_names = ['Zo\xeb', 'Al']\nversion = 1\n")
}

func TestAValueThatWouldBeRefusedIsNotSaved(t *testing.T) {
	h, after := homeWith(t, "dots_box = 22\n"), Defaults()
	after.DotsBox = 122
	_, err := Save(h, Defaults(), after)
	wantProblems(t, []error{err}, "dots_box: must be 20 to 120")
	wantFile(t, h.SettingsFile(), "dots_box = 22\n")
}

func TestAValueMustBeOfItsSettingsType(t *testing.T) {
	want := atSpeed(7)
	want.Name = "2026-09-07"
	wantSettings(t, homeWith(t, "speed = 7.0\nname = 2026-09-07"), want)
	for text, problem := range map[string]string{
		"speed = 7.5":                  "speed: must be a whole number, not 7.5",
		"speed = nan":                  "speed: this value cannot be used",
		"theme = 1":                    "theme: must be text in quotes, not 1",
		"mute = 'true'":                `mute: must be true or false, not "true"`,
		"keys = ['W']":                 `keys: must be a table, not ["W"]`,
		"dots_players = ['human', 2]":  `dots_players: must be a list of text in quotes, not ["human",2]`,
		"dots_players = [2, 'wizard']": `dots_players: unknown player "wizard"`,
	} {
		wantSettings(t, homeWith(t, text), Defaults(), problem)
	}
}

func TestAWrongItemLeavesTheOthersHidden(t *testing.T) {
	m, problems := LoadMachine(homeWith(t, "hidden_accounts = ['ann', true, 'bob']").SettingsFile(), "", nil)
	wantProblems(t, problems, "hidden_accounts: must be a list")
	if !slices.Equal(m.HiddenAccounts, []string{"ann", "bob"}) {
		t.Errorf("got %q", m.HiddenAccounts)
	}
}
