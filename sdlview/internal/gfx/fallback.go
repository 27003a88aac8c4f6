package gfx

import (
	"path/filepath"
	"unicode"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/ttf"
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
