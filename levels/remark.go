package levels

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snakepit/internal/store/textfile"
	"snakepit/rules"
)

func isForeignLetter(char rune) bool {
	_, known := tileFor(char)
	// The second edition's small letters are common in words, so they count as writing here.
	return (!known || strings.ContainsRune("kqmro", char)) && unicode.IsLetter(char)
}

// isWords tells writing from a map row, even one with a slip in it.
func isWords(line string) bool {
	return looksWritten(line) && strings.ContainsFunc(line, func(char rune) bool { _, known := tileFor(char); return !known })
}

// looksWritten is true even of words that are spelt wholly in tiles, such as "room".
func looksWritten(line string) bool {
	letters := 0
	for _, char := range line {
		if isForeignLetter(char) {
			letters++
		}
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(line))
	return letters >= 2 && !isWall(last)
}

// isRemark reports whether a line can only be a remark.
func isRemark(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "//") || strings.HasPrefix(line, ";") ||
		(strings.HasPrefix(line, "#") && isWords(line)) || (strings.HasPrefix(line, "# ") && looksWritten(line))
}

// remarksAhead counts the lines to skip. "#" is also a wall, so a line such as
// "#####" is a remark only if a key comes after it and before any head.
func remarksAhead(lines []string) int {
	if isRemark(lines[0]) {
		return 1
	}
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || isRemark(line):
		case !strings.HasPrefix(line, "#") && strings.Contains(line, ":"):
			return i
		case !strings.HasPrefix(line, "#") || (strings.ContainsAny(line, "^>v<SH") && !strings.ContainsFunc(line, isForeignLetter)):
			return 0
		}
	}
	return 0
}

// Rewrite is Format for saving over a file that holds old. It keeps that
// file's remarks, and every line with a byte that is not UTF-8: the name as
// it is, if it has not changed, and any other as a remark.
func Rewrite(old []byte, l *rules.Level) string {
	text := textfile.Decode(old)
	if textfile.CheckText(text) != nil {
		return Format(l)
	}
	p := newParser("", text)
	p.readHeader()
	level := *l
	var kept strings.Builder
	for i, line := range p.written {
		switch {
		case slices.Contains(p.remarks, i) && !isBlank(line):
			kept.WriteString(line + "\n")
		case utf8.ValidString(line):
		case i == p.nameLine && p.level.Name == l.Name:
			kept.WriteString(line + "\n")
			level.Name = ""
		default:
			kept.WriteString("// " + line + "\n")
		}
	}
	return kept.String() + Format(&level)
}
