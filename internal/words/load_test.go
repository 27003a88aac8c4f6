package words

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func headed(rule, body string) string {
	return "msgid \"\"\nmsgstr \"Plural-Forms: " + rule + "\\n\"\n" + body
}

const germanic = "nplurals=2; plural=(n != 1);"

const sample = `
#, fuzzy
#~ msgid "Gone"
#~ msgstr "Weg"

msgid "Open"
msgstr ""
"Öff"
"nen"

msgctxt "not shut"
msgid "Open"
msgstr "Offen"

#, fuzzy, go-format
msgid "Hello %s"
msgstr "Hallo %d"

msgid "Blank"
msgstr ""

msgid "%s has %d egg"
msgid_plural "%s has %d eggs"
msgstr[0] "%[2]d Ei hat %[1]s"
msgstr[1] "%[2]d Eier hat %[1]s"
`

func TestAFileIsReadHoweverItWasSaved(t *testing.T) {
	plain := headed(germanic, sample)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for saved, text := range map[string]string{"plain": plain, "Notepad": "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"), "UTF-16": wide} {
		file := filepath.Join(t.TempDir(), "de.po")
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		c, err := Open(file)
		got := strings.Join([]string{
			c.T("Open"), c.C("not shut", "Open"), c.F("Hello %s", "Ada"), c.T("Blank"), c.T("Gone"),
			c.N(1, "%s has %d egg", "%s has %d eggs", "Ada", 1), c.N(2, "%s has %d egg", "%s has %d eggs", "Ada", 2),
		}, "|")
		if want := "Öffnen|Offen|Hello Ada|Blank|Gone|1 Ei hat Ada|2 Eier hat Ada"; err != nil || got != want {
			t.Errorf("%s: got %q (%v), want %q", saved, got, err, want)
		}
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	const eggs = "msgid \"%d egg\"\nmsgid_plural \"%d eggs\"\n"
	faults := map[string]string{
		"":                          "line 1: a catalogue must begin with its header",
		"m\x00s\x00":                "it holds zero bytes",
		strings.Repeat("\n", 3<<20): "a catalogue may be at most 2 MiB",
	}
	for body, want := range map[string]string{
		"msgid \"a\"\nmsgstr \"b":                              "line 4: text must end with a quote",
		"msgid \"a\"\nmsgstr \"b \"c\"\"":                      "line 4: text must end with a quote",
		"msgid \"a\"\nmsgstr „b“":                              "line 4: text must be in straight double quotes",
		"msgid \"a\"\nmsgtsr \"b\"":                            `line 4: expected msgstr, not "msgtsr"`,
		"msgid \"a\"\nmsgid \"b\"":                             `line 4: expected msgstr, not "msgid"`,
		"msgid \"a\"":                                          "line 3: the file ends before",
		"# c\n\"a\"":                                           "line 4: this text follows no msgid",
		"msgid \"a\"\nmsgstr \"\xe9\"":                         "line 4: a byte on this line is not UTF-8",
		"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"": "line 5: this msgid is on line 3 too",
		"msgid \"%d\"\nmsgstr \"%s\"":                          "line 3: it has %[1]s, but the English has %[1]d",
		eggs + "msgstr \"%d\"":                                 `line 5: expected msgstr[0], not "msgstr"`,
		eggs + "msgstr[0] \"%d\"":                              "line 3: it needs all 2 plural forms",
		eggs + "msgstr[0] \"%d\"\nmsgstr[1] \"Eier\"":          "line 3: msgstr[1]: it has no placeholder",

		"#. " + InOrder + "\nmsgid \"%d %d\"\nmsgstr \"%[2]d %[1]d\"": "line 4: each % must be as in",
	} {
		faults[headed(germanic, body)] = want
	}
	for _, rule := range []string{
		"nplurals=INTEGER; plural=EXPRESSION;", "nplurals=2;", "nplurals=2; plural=(;", "nplurals=2; plural=n==777?1:n==778&&n%0==1?1:0;",
		"nplurals=2; plural=n==1?0:2;", "nplurals=3; plural=n!=1;", "nplurals=2; plural=?:;",
	} {
		faults[headed(rule, "")] = "line 1: the header's Plural-Forms"
	}
	for text, want := range faults {
		if c, err := Parse("x.po", []byte(text)); c != nil || err == nil || !strings.HasPrefix(err.Error(), "x.po: "+want) {
			t.Errorf("%.90q gives %v, want %s", text, err, want)
		}
	}
}

func TestPlaceholdersMustMatch(t *testing.T) {
	for _, c := range []struct {
		english, translation string
		inOrder, good        bool
	}{
		{"%s beat %s", "%[2]s verlor gegen %[1]s", false, true},
		{"%s %.1f", "%.1[2]f %[1]s", false, true},
		{"%d%%", "%d %%", false, true},
		{"%d%", "%d %", true, true},
		{"Half", "50 %", false, true},
		{"%s: %d", "%d: %s", false, false},
		{"%s beat %s", "%[2]s verlor gegen %s", false, false},
		{"%d%%", "%d %", false, false},
		{"%d:%02d", "%d:%d", false, false},
		{"Hello", "Hallo %s", false, false},
		{"%d of %d", "%[1]d von %[2]d", true, false},
	} {
		if err := checkPlaceholders(c.english, c.translation, c.inOrder); (err == nil) != c.good {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}

func TestEachLanguageCountsInItsOwnWay(t *testing.T) {
	numbers := []int{0, 1, 2, 4, 5, 11, 12, 21, 22, 25, 101, 112, 122}
	want := map[string]string{
		"es": "1011111111111", "de": "1011111111111", "fr": "0011111111111", "pt_BR": "0011111111111",
		"pl": "2011222212221", "uk": "2011222012021",
	}
	for _, l := range Languages()[1:] {
		text, _ := shipped.ReadFile("po/" + l.Code + ".po")
		text = append(text, "\nmsgid \"one\"\nmsgid_plural \"many\"\n"...)
		for form := range 2 + min(strings.Count(want[l.Code], "2"), 1) {
			text = fmt.Appendf(text, "msgstr[%d] \"%[1]d\"\n", form)
		}
		c, err := Parse(l.Code, text)
		got := ""
		for _, n := range numbers {
			got += c.Plural(n, "one", "many")
		}
		if err != nil || got != want[l.Code] {
			t.Errorf("%s: %v take the forms %s (%v), want %s", l.Code, numbers, got, err, want[l.Code])
		}
	}
}

func FuzzCatalogue(f *testing.F) {
	f.Add(headed(germanic, sample))
	f.Fuzz(func(t *testing.T, text string) {
		c, _ := Parse("x.po", []byte(text))
		for n := range 300 {
			if got := c.N(n, "%s has %d egg", "%s has %d eggs", "Ada", n); got == "" {
				t.Errorf("%d eggs have no words", n)
			}
		}
	})
}
