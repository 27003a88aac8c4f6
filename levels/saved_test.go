package levels

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"snakepit/rules"
)

func TestALevelAsPeopleSaveItHasTheSameHash(t *testing.T) {
	const clean = "game: spampede\nfood: 3\n\n######\n  > @ \n#    #\n######\n"
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, bom).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		return text
	}
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":              "\ufeff" + clean,
		"UTF-16":           utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":         utf16(unicode.BigEndian, unicode.UseBOM),
		"letter case":      strings.Replace(clean, "game: spampede\nfood", "GAME: Spampede\nFood", 1),
		"trailing spaces":  strings.ReplaceAll(clean, "\n", "   \n"),
		"trimmed floor":    strings.Replace(clean, "@ \n", "@\n", 1),
		"blank lines":      "\n \n" + strings.Replace(clean, "\nfood", "\n\nfood", 1) + "\n\n",
		"no final newline": strings.TrimSuffix(clean, "\n"),
		"course notation":  "game: spampede\nfood: 3\n4 6\n******\n PS D\n*    *\n******",
	} {
		if parse(t, text).Hash() != parse(t, clean).Hash() {
			t.Errorf("%s: read as\n%s", name, Format(parse(t, text)))
		}
	}
}

func TestACourseHeadFacesAwayFromItsNeckOrTheFirstFreeWay(t *testing.T) {
	for text, want := range map[string]rules.Dir{
		"3 5\n*****\n*DSP*\n*****": rules.West,
		"****\n*H**\n*X**\n****":   rules.South,
		"****\n*XH*\n****":         rules.West,
	} {
		if got := parse(t, text).Starts()[0].Ahead; got != want {
			t.Errorf("heading %v, want %v, in\n%s", got, want, text)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "huge.txt"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.Truncate(1 << 30); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(file.Name()); err == nil || !strings.Contains(err.Error(), "huge.txt: a level may be at most 64 KiB") {
		t.Errorf("got %v", err)
	}
}
