package gfx

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/ttf"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// plainer takes the last accent off a letter: ễ is ê, which is e.
func plainer(letter rune) (rune, bool) {
	parts := []rune(norm.NFD.String(string(letter)))
	last := len(parts) - 1
	if !unicode.IsLetter(letter) || last == 0 || takesRoom(parts[last]) {
		return letter, false
	}
	plain, _ := utf8.DecodeRuneInString(norm.NFC.String(string(parts[:last])))
	return plain, true
}

// openUnifont looks where systems and people put it: up to two folders down,
// with or without a version in its name. It returns nil if there is none.
func (t *typeface) openUnifont(folders []string) *face {
	for _, folder := range folders {
		for _, below := range []string{"", "*", "*/*"} {
			for _, name := range []string{"[Uu]nifont.[ot]tf", "[Uu]nifont-[0-9]*.[ot]tf"} {
				paths, _ := filepath.Glob(filepath.Join(folder, below, name)) // a folder that cannot be read has none
				for _, path := range paths {
					if font, err := ttf.OpenFont(path, unifontGrid); err == nil {
						found := newFace(font, unifontGrid)
						t.opened = append(t.opened, found)
						return found
					}
				}
			}
		}
	}
	return nil
}

func readsLeftward(char rune) bool {
	if char < 0x590 { // the first Hebrew
		return false
	}
	properties, _ := bidi.LookupRune(char)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// visualOrder turns round each run of words that is read from the right. Unicode's whole algorithm would
// also move the commas and numbers round a name, which belong to a line that is read from the left.
func visualOrder(text string) string {
	if !strings.ContainsFunc(text, readsLeftward) {
		return text
	}
	chars := []rune(text)
	for start := 0; start < len(chars); start++ {
		if !readsLeftward(chars[start]) {
			continue
		}
		end := start
		for i := start; i < len(chars) && (readsLeftward(chars[i]) || chars[i] == ' ' || !takesRoom(chars[i])); i++ {
			if chars[i] != ' ' {
				end = i
			}
		}
		slices.Reverse(chars[start : end+1])
		start = end
	}
	return string(chars)
}
