package main

import (
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"strings"
	"time"

	"snakepit/internal/words"
)

// A language is a catalogue with its code.
type language struct {
	code string
	*words.Catalogue
}

func builtInLanguages() (all []language, _ error) {
	for _, l := range words.Languages() {
		catalogue, err := words.Open(l.Code)
		if err != nil {
			return nil, err
		}
		all = append(all, language{l.Code, catalogue})
	}
	return all, nil
}

// listings gives the menu entry and the AppStream data, each English line followed by its translations.
func listings(packaging fs.FS, languages []language, version string, date time.Time) (desktop, metainfo string, err error) {
	entry, err := fs.ReadFile(packaging, "snakepit.desktop")
	if err != nil {
		return "", "", err
	}
	data, err := fs.ReadFile(packaging, "org.example.snakepit.metainfo.xml")
	if err != nil {
		return "", "", err
	}
	desktop = translateLines(string(entry), `^()(GenericName|Comment|Keywords)=(.*)`, languages, func(key, code, text string) string {
		return fmt.Sprintf("%s[%s]=%s", key, code, strings.NewReplacer(`\`, `\\`, "\n", `\n`).Replace(text))
	})
	metainfo = translateLines(string(data), `^( *)<(summary|p|li|caption)>(.*)</`, languages, func(tag, code, text string) string {
		return fmt.Sprintf("<%s xml:lang=%q>%s</%[1]s>", tag, code, html.EscapeString(text))
	})
	var codes strings.Builder
	for _, l := range languages {
		fmt.Fprintf(&codes, "    <lang>%s</lang>\n", l.code)
	}
	filled := strings.NewReplacer("@VERSION@", version, "@DATE@", date.Format(time.DateOnly), "    @LANGUAGES@\n", codes.String())
	return desktop, filled.Replace(metainfo), nil
}

// translateLines takes a pattern whose groups are a line's indent, its key and its English.
func translateLines(source, pattern string, languages []language, write func(key, code, text string) string) string {
	var b strings.Builder
	translatable := regexp.MustCompile(pattern)
	for line := range strings.Lines(source) {
		b.WriteString(line)
		found := translatable.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		indent, key, english := found[1], found[2], html.UnescapeString(found[3])
		for _, l := range languages {
			if text := l.T(english); text != english {
				b.WriteString(indent + write(key, l.code, text) + "\n")
			}
		}
	}
	return b.String()
}
