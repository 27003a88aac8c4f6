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
	for {
		p.skipBlankLines()
		if p.next == len(p.lines) {
			return seen
		}
		if count := remarksAhead(p.lines[p.next:]); count > 0 {
			for range count {
				p.remarks = append(p.remarks, p.next)
				p.next++
			}
			continue
		}
		if !strings.Contains(p.lines[p.next], ":") {
			return seen
		}
		p.readKey(seen)
		p.next++
	}
}

// readKey reads the next line as "key: value", and adds the key to seen.
func (p *parser) readKey(seen map[string]bool) {
	line := p.lines[p.next]
	before, after, _ := strings.Cut(line, ":")
	// columnOf finds the first character of rest, a tail of the line, that is not a space.
	columnOf := func(rest string) int {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		return utf8.RuneCountInString(line[:len(line)-len(rest)])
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
