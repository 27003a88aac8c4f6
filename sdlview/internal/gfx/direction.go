package gfx

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

func readsLeftward(char rune) bool {
	if char < 0x590 { // Hebrew is the first such script, so most text needs no look-up
		return false
	}
	properties, _ := bidi.LookupRune(char)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// visualOrder reverses each run of words that is read from the right, such as a Hebrew name.
//
// It does not use bidi.Paragraph, because our lines are all read from the left and only the names in them are not.
// Given a whole line, the library takes the comma between two such names, or the score after one, as part of
// the name, and moves it. To prevent that we would have to find each name first, which is all that this does.
func visualOrder(text string) string {
	if !strings.ContainsFunc(text, readsLeftward) {
		return text
	}
	chars := []rune(text)
	for start := 0; start < len(chars); start++ {
		if !readsLeftward(chars[start]) {
			continue
		}
		last := start
		for i := start; i < len(chars) && staysInRun(chars[i]); i++ {
			if chars[i] != ' ' {
				last = i
			}
		}
		slices.Reverse(chars[start : last+1])
		start = last
	}
	return string(chars)
}

func staysInRun(char rune) bool { return readsLeftward(char) || char == ' ' || !takesRoom(char) }
