package match

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"snakepit/internal/store/textfile"
)

// MaxName is the most characters in a player's name.
const MaxName = 16

// The most bytes in one character: room for a family of emoji, not for a flood of accents.
const maxCharacterBytes = 32

// CheckName refuses a name past the limit.
func CheckName(name string) error {
	if uniseg.GraphemeClusterCount(strings.TrimSpace(name)) > MaxName {
		return fmt.Errorf("a name may have at most %d characters", MaxName)
	}
	return nil
}

// CleanName makes a name from any source safe to show anywhere.
func CleanName(name string) string {
	name = name[:min(len(name), MaxName*maxCharacterBytes)]
	name = strings.TrimSpace(norm.NFC.String(textfile.Printable(name)))
	return strings.TrimSpace(FirstCharacters(name, MaxName))
}

// FirstCharacters cuts text after n whole characters, as a reader counts them.
func FirstCharacters(text string, n int) string {
	rest, state := text, -1
	for ; n > 0 && rest != ""; n-- {
		_, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
	}
	return text[:len(text)-len(rest)]
}
