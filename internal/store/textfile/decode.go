package textfile

import (
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoder reads UTF-8, or what a BOM announces. A byte that is not UTF-8
// passes through, so that a save can write it back.
func Decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode returns a file's text, with every line ending as "\n".
func Decode(data []byte) string {
	data, _, _ = transform.Bytes(Decoder(), data) // it never fails
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	// Editors on DOS ended a file with Ctrl+Z.
	return strings.TrimSuffix(strings.ReplaceAll(text, "\r", "\n"), "\x1a")
}

// CheckText refuses decoded text that holds zero bytes, naming the usual cause.
func CheckText(text string) error {
	if strings.Contains(text, "\x00") {
		return errors.New("it holds zero bytes, as UTF-16 with no BOM does: save it as UTF-8")
	}
	return nil
}

// StrayByte is the warning for the lines that StrayLines finds.
const StrayByte = "a byte on this line is not UTF-8: type it again, and save the file as UTF-8"

// StrayLines lists the lines, counted from 1, that hold a byte that is not UTF-8.
func StrayLines(text string) (lines []int) {
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) {
			lines = append(lines, i+1)
		}
	}
	return lines
}

// MaskStrays puts an ASCII character in place of each byte that is not UTF-8.
func MaskStrays(text string, mask byte) string {
	masked := []byte(text)
	for i, char := range text {
		if char == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			masked[i] = mask
		}
	}
	return string(masked)
}
