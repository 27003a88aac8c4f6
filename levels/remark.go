package levels

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A remark may begin with "#", and so may a row of the map, where "#" is a wall.
// This file tells the two apart.

// isProseLetter reports whether a character suggests words more than it does a map.
// Most small letters that are tiles do, as they are common in words. The head "v" does not.
func isProseLetter(char rune) bool {
	if !isTile(char) {
		return unicode.IsLetter(char)
	}
	return unicode.IsLower(char) && !isHead(char)
}

// mayBeProse reports whether a line has two or more such letters, and does not end in a wall as most rows do.
func mayBeProse(line string) bool {
	letters := 0
	for _, char := range line {
		if isProseLetter(char) {
			letters++
		}
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(line))
	return letters >= 2 && !isWall(last)
}

// isProse is stricter than mayBeProse: the line must also have a character that is no tile.
func isProse(line string) bool {
	return mayBeProse(line) && strings.ContainsFunc(line, func(char rune) bool { return !isTile(char) })
}

// isRemark reports whether a line is a remark, whatever follows it.
func isRemark(line string) bool {
	line = strings.TrimSpace(line)
	switch {
	case strings.HasPrefix(line, "//"), strings.HasPrefix(line, ";"):
		return true
	case strings.HasPrefix(line, "# "):
		return mayBeProse(line) // "# room" is a remark, though it is spelt wholly in tiles
	case strings.HasPrefix(line, "#"):
		return isProse(line)
	}
	return false
}

// remarksAhead counts the lines at the start that are remarks. A line such as "#####"
// may be a banner or the map's top wall: it is a banner if a key comes before any head.
func remarksAhead(lines []string) int {
	if isRemark(lines[0]) {
		return 1
	}
	for i, line := range lines {
		line = strings.TrimSpace(line)
		if line == "" || isRemark(line) {
			continue
		}
		if !strings.HasPrefix(line, "#") {
			if strings.Contains(line, ":") {
				return i
			}
			return 0
		}
		if strings.ContainsFunc(line, isHead) && !strings.ContainsFunc(line, isProseLetter) {
			return 0
		}
	}
	return 0
}
