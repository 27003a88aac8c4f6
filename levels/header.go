package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"snakepit/internal/store/textfile"
	"snakepit/rules"
)

const maxMedalScore = 9_999_999

// The words of the header, each list in the order of its type's values.
func gameWords() []string  { return []string{"both", "snake", "spampede"} }
func worldWords() []string { return []string{"any", "garden", "temple", "circuit", "pantry"} }
func bossWords() []string  { return []string{"toad", "sphinx", "core"} }
func bonusWords() []string { return []string{"shrink", "double", "life"} }

// readHeader reads the leading lines that hold a colon, and returns their keys.
func (p *parser) readHeader() map[string]bool {
	seen := map[string]bool{}
	for p.skipBlankLines(); p.next < len(p.lines); p.skipBlankLines() {
		if count := remarksAhead(p.lines[p.next:]); count > 0 {
			for range count {
				p.remarks = append(p.remarks, p.next)
				p.next++
			}
			continue
		}
		line := p.lines[p.next]
		before, after, isHeader := strings.Cut(line, ":")
		if !isHeader {
			break
		}
		columnOf := func(rest string) int {
			return utf8.RuneCountInString(line[:len(line)-len(strings.TrimLeftFunc(rest, unicode.IsSpace))])
		}
		key := strings.ToLower(strings.TrimSpace(before))
		value := after
		if key == "name" {
			_, value, _ = strings.Cut(p.written[p.next], ":")
			p.nameLine = p.next
		}
		known, err := setKey(p.level, key, strings.TrimSpace(value))
		switch {
		case !known:
			p.fault(p.next, columnOf(line), "unknown key %q: the keys are name, author, hint, game, world, interval, growth, food, rivals, bonus, boss, silver and gold", key)
		case seen[key]:
			p.fault(p.next, columnOf(line), "repeated key %q", key)
		case err != nil:
			p.fault(p.next, columnOf(after), "%s %v", key, err)
		}
		seen[key] = true
		p.next++
	}
	return seen
}

func setKey(l *rules.Level, key, value string) (known bool, err error) {
	var index int
	switch key {
	case "name":
		l.Name = textfile.Printable(value)
	case "author":
		l.Author = textfile.Printable(value)
	case "hint":
		l.Hint = textfile.Printable(value)
	case "boss":
		index, err = oneOf(bossWords(), value)
		l.Boss = rules.Boss(index)
	case "silver":
		l.Silver, err = number(value, 0, maxMedalScore)
	case "gold":
		l.Gold, err = number(value, 0, maxMedalScore)
	case "game":
		index, err = oneOf(gameWords(), value)
		l.Game = rules.Audience(index)
	case "world":
		index, err = oneOf(worldWords(), value)
		l.World = rules.World(index)
	case "interval":
		l.Interval, err = number(strings.TrimSpace(strings.TrimSuffix(strings.ToLower(value), "ms")), 50, 1000)
	case "growth":
		l.Growth, err = number(value, 1, 10)
	case "food":
		l.Food, err = number(value, 0, MaxRows*MaxCols)
	case "rivals":
		l.Rivals, err = number(value, 0, 3)
	case "bonus":
		if strings.EqualFold(value, "none") {
			break
		}
		for word := range strings.FieldsSeq(strings.ReplaceAll(value, ",", " ")) {
			if index, err = oneOf(bonusWords(), word); err != nil {
				break
			}
			l.Bonuses |= 1 << index
		}
	default:
		return false, nil
	}
	return true, err
}

func oneOf(words []string, value string) (int, error) {
	index := slices.Index(words, strings.ToLower(value))
	if index < 0 {
		return 0, fmt.Errorf("must be one of %s, not %q", strings.Join(words, ", "), value)
	}
	return index, nil
}

func number(value string, least, most int) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		return least, fmt.Errorf("must be a whole number from %d to %d, not %q", least, most, value)
	}
	return n, nil
}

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
	separator := "bonus: "
	for i, word := range bonusWords() {
		if l.Bonuses&(1<<i) != 0 {
			text.WriteString(separator + word)
			separator = ", "
		}
	}
	if l.Bonuses != 0 {
		text.WriteByte('\n')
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
