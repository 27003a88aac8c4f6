package ui

import (
	"strings"

	"github.com/rivo/uniseg"
	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/text/unicode/norm"

	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
	"snakepit/sdlview/internal/input"
)

// Digits is the alphabet of a number.
const Digits = "0123456789"

// Where a field's alphabet has these capitals, the wheel offers those of the player's language.
const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Field is text that a player can type, or pick from a wheel.
type Field struct {
	Text        string
	Limit       int    // in characters
	Alphabet    string // on the wheel; a keyboard can type anything
	Placeholder string // shown while it is empty
	Changed     func() // called when the player has finished
}

// NameField makes a field for a player's name.
func NameField(name string, changed func(name string)) *Field {
	f := &Field{Text: match.CleanName(name), Limit: match.MaxName, Alphabet: capitals + Digits + ".- "}
	f.Changed = func() {
		f.Text = match.CleanName(f.Text)
		changed(f.Text)
	}
	return f
}

// letters is the alphabet in the player's language.
func (f *Field) letters(st *Stage) []rune {
	// Translators: the wheel that spells a name with a stick. Give your language's capitals in order, with no spaces.
	// Keep all of A to Z, after your own if yours is another script.
	return []rune(strings.Replace(f.Alphabet, capitals, st.T(capitals), 1))
}

func (f *Field) commit() {
	if f.Changed != nil {
		f.Changed()
	}
}

// edit applies typing, and reports whether the event was typing.
func (f *Field) edit(st *Stage, e input.Event, replace bool) bool {
	switch {
	case e.Kind == input.Typed:
		f.add(e.Text, replace)
		f.warnOfBoxes(st, e.Text)
	case e.Letter == 'v' && e.Ctrl:
		pasted, _ := sdl.GetClipboardText() // an empty clipboard pastes nothing
		f.add(strings.TrimSpace(pasted), replace)
		f.warnOfBoxes(st, pasted)
	case e.IsKey(sdl.SCANCODE_BACKSPACE) || e.IsKey(sdl.SCANCODE_DELETE):
		f.erase()
	default:
		return false
	}
	return true
}

// warnOfBoxes says so if the field has just taken a character that cannot be shown.
func (f *Field) warnOfBoxes(st *Stage, added string) {
	isBox := func(char rune) bool { return strings.ContainsRune(f.Text, char) && !st.HasGlyph(char) }
	if strings.ContainsFunc(norm.NFC.String(added), isBox) {
		st.Notify(st.T("That character is kept, but shows as a box. Installing GNU Unifont adds most scripts."))
	}
}

func (f *Field) add(text string, replace bool) {
	if replace {
		f.Text = ""
	}
	f.Text = match.FirstCharacters(norm.NFC.String(f.Text+textfile.Printable(text)), f.Limit)
}

func (f *Field) erase() {
	f.Text = match.FirstCharacters(f.Text, uniseg.GraphemeClusterCount(f.Text)-1)
}
