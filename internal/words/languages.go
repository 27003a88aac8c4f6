package words

import (
	"embed"
	"fmt"
	"path/filepath"
	"strings"

	"snakepit/internal/store/textfile"
)

//go:embed po/*.po
var shipped embed.FS

// English is the code of the language that needs no catalogue.
const English = "en"

// Language is one that is built in.
type Language struct {
	Code string // as in its catalogue's name
	Name string // in itself
}

// Languages lists those built in, English first.
func Languages() []Language {
	return []Language{
		{English, "English"},
		{"es", "Español"},
		{"fr", "Français"},
		{"de", "Deutsch"},
		{"pt_BR", "Português (Brasil)"},
		{"pl", "Polski"},
		{"uk", "Українська"},
	}
}

// CodeFor gives the code of the built-in language for a locale such as pt_PT.UTF-8 or de-AT, or "" if there is none.
func CodeFor(locale string) string {
	for _, l := range Languages() {
		if strings.EqualFold(withoutRegion(l.Code), withoutRegion(locale)) {
			return l.Code
		}
	}
	return ""
}

func withoutRegion(locale string) string {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		return locale[:end]
	}
	return locale
}

// IsFile reports whether a choice of language names a catalogue to try.
func IsFile(choice string) bool { return strings.EqualFold(filepath.Ext(choice), ".po") }

// Check refuses what is not a built-in language.
func Check(choice string) error {
	if CodeFor(choice) != "" {
		return nil
	}
	var codes []string
	for _, l := range Languages() {
		codes = append(codes, l.Code)
	}
	return fmt.Errorf("must be one of %s, not %q", strings.Join(codes, ", "), choice)
}

// Open reads the catalogue of a built-in language, or a .po file. It is nil, and so English, for "" and with any error.
func Open(choice string) (*Catalogue, error) {
	if IsFile(choice) {
		text, err := textfile.Read(choice, limit)
		if err != nil {
			return nil, err
		}
		return Parse(choice, text)
	}
	code := CodeFor(choice)
	if choice == "" || code == English {
		return nil, nil
	}
	text, err := shipped.ReadFile("po/" + code + ".po")
	if err != nil {
		return nil, fmt.Errorf("the language %w", Check(choice))
	}
	return Parse(code+".po", text)
}
