package levels

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"snakepit/internal/store/textfile"
	"snakepit/rules"
)

// Format writes a level as text that Parse reads back as the same level.
func Format(l *rules.Level) string {
	var text strings.Builder
	if l.Name != "" {
		fmt.Fprintf(&text, "name: %s\n", l.Name)
	}
	if l.Author != "" {
		fmt.Fprintf(&text, "author: %s\n", l.Author)
	}
	if l.Hint != "" {
		fmt.Fprintf(&text, "hint: %s\n", l.Hint)
	}
	if l.Game != rules.ForBoth {
		fmt.Fprintf(&text, "game: %s\n", gameWords()[l.Game])
	}
	if l.World != rules.AnyWorld {
		fmt.Fprintf(&text, "world: %s\n", worldWords()[l.World])
	}
	fmt.Fprintf(&text, "interval: %d\ngrowth: %d\nfood: %d\n", l.Interval, l.Growth, l.Food)
	if l.Rivals > 0 {
		fmt.Fprintf(&text, "rivals: %d\n", l.Rivals)
	}
	var bonuses []string
	for i, word := range bonusWords() {
		if l.Bonuses&(1<<i) != 0 {
			bonuses = append(bonuses, word)
		}
	}
	if len(bonuses) > 0 {
		fmt.Fprintf(&text, "bonus: %s\n", strings.Join(bonuses, ", "))
	}
	if l.Boss != rules.Toad {
		fmt.Fprintf(&text, "boss: %s\n", bossWords()[l.Boss])
	}
	if l.Silver > 0 || l.Gold > 0 {
		fmt.Fprintf(&text, "silver: %d\ngold: %d\n", l.Silver, l.Gold)
	}
	for row := range slices.Chunk(l.Tiles, l.Cols) {
		text.WriteString("\n" + string(row))
	}
	return text.String() + "\n"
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
		case utf8.ValidString(line): // Format writes it afresh
		case i == p.nameLine && p.level.Name == l.Name:
			kept.WriteString(line + "\n")
			level.Name = ""
		default:
			kept.WriteString("// " + line + "\n")
		}
	}
	return kept.String() + Format(&level)
}
