package sdlview

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
)

// longLanguage is made up from the template. It is 40% longer than English, and none of its words is plain ASCII.
const longLanguage = "long"

var (
	lookLanguage = flag.String("look.language", "", "the language that each test plays in: a catalogue's name, or "+longLanguage)
	lookLarge    = flag.Bool("look.large", false, "start each test with Large text")

	placeholder = regexp.MustCompile(`%(\[\d\])?[-+0 #]*\d*(\.\d+)?(\[\d\])?[a-zA-Z%]`)
	languages   sync.Map // of *language, by name
)

// language is a catalogue, and the way back from it, so that a test written in English can play in any language.
type language struct {
	name      string
	catalogue *words.Catalogue
	sentences []sentence          // the longest first
	read      map[string][]string // the readings so far
}

// sentence is one form of one entry.
type sentence struct {
	english, translated string
	clue                string // the longest part that is no placeholder
	pattern             func() *regexp.Regexp
}

func languageNamed(t testing.TB, name string) *language {
	if name == "" {
		return nil
	}
	if known, found := languages.Load(name); found {
		return known.(*language)
	}
	text, err := os.ReadFile("../internal/words/po/" + name + ".po")
	if name == longLanguage {
		text, err = lengthenedTemplate()
	}
	l := &language{name: name, read: map[string][]string{}}
	if err == nil {
		l.catalogue, err = words.Parse(name, text)
	}
	if err != nil {
		t.Fatal(err)
	}
	entries, _ := words.Entries(name, text) // Parse has read them
	for _, entry := range entries[1:] {
		for form, translated := range entry.Forms {
			if form == 0 {
				l.add(entry.English, translated)
				if capital(entry.English) != entry.English { // as an error is shown
					l.add(capital(entry.English), capital(translated))
				}
			}
			if entry.Plural != "" {
				l.add(entry.Plural, translated)
			}
		}
	}
	slices.SortStableFunc(l.sentences, func(a, b sentence) int { return len(b.clue) - len(a.clue) })
	languages.Store(name, l)
	return l
}

func capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

func lengthenedTemplate() ([]byte, error) {
	const path = "../internal/words/po/snakepit.pot"
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	entries, err := words.Entries(path, text)
	if err != nil {
		return nil, err
	}
	po := []byte("msgid \"\"\nmsgstr \"Language: long\"\n")
	for _, entry := range entries[1:] {
		if po = append(po, '\n'); entry.Context != "" {
			po = fmt.Appendf(po, "msgctxt %q\n", entry.Context)
		}
		switch {
		case strings.Contains(entry.English, "ABCDEFG"): // the wheel's letters
			po = fmt.Appendf(po, "msgid %q\nmsgstr %[1]q\n", entry.English)
		case entry.Plural == "":
			po = fmt.Appendf(po, "msgid %q\nmsgstr %q\n", entry.English, lengthen(entry.English))
		default:
			po = fmt.Appendf(po, "msgid %q\nmsgid_plural %q\nmsgstr[0] %q\nmsgstr[1] %q\n", entry.English, entry.Plural, lengthen(entry.English), lengthen(entry.Plural))
		}
	}
	return po, nil
}

var (
	accents           = strings.NewReplacer("a", "á", "e", "é", "i", "í", "o", "ö", "u", "ü", "A", "Á", "E", "É", "I", "Í", "O", "Ö", "U", "Ü")
	wordOrPlaceholder = regexp.MustCompile(placeholder.String() + `|[A-Za-z']+`)
)

// lengthen accents each word, and shares the extra letters among them.
func lengthen(english string) string {
	letters := func(text string) (count int) {
		for _, word := range wordOrPlaceholder.FindAllString(text, -1) {
			if word[0] != '%' {
				count += len(word)
			}
		}
		return count
	}
	owed, left := (gfx.Length(placeholder.ReplaceAllString(english, ""))*2+4)/5, letters(english)
	return wordOrPlaceholder.ReplaceAllStringFunc(english, func(word string) string {
		if word[0] == '%' {
			return word
		}
		accented, extra := accents.Replace(word), owed*len(word)/left
		if accented == word {
			extra = max(extra, 1)
		}
		owed, left = max(owed-extra, 0), left-len(word)
		return accented + strings.Repeat("ø", extra)
	})
}

// add notes how to turn a translation back, with each argument in its English place.
func (l *language) add(english, translated string) {
	translated = strings.Join(strings.Fields(translated), " ")
	parts := placeholder.Split(translated, -1)
	clue := slices.MaxFunc(parts, func(a, b string) int { return len(a) - len(b) })
	if !strings.ContainsFunc(clue, func(char rune) bool { return char >= 'A' }) {
		return
	}
	pattern := sync.OnceValue(func() *regexp.Regexp {
		source := eachArgument(translated, regexp.QuoteMeta, func(n int, isNumber bool) string {
			if isNumber {
				return fmt.Sprintf(`(?P<a%d>[-+]?[\d.]+)`, n)
			}
			return fmt.Sprintf(`(?P<a%d>.+?)`, n)
		})
		if strings.HasSuffix(source, ".+?)") {
			source = strings.TrimSuffix(source, "?)") + ")"
		}
		return regexp.MustCompile(`(?P<before>^|\PL)` + source + `(?P<after>\PL|$)`)
	})
	english = eachArgument(strings.Join(strings.Fields(english), " "), func(part string) string { return part }, func(n int, _ bool) string {
		return fmt.Sprintf("${a%d}", n)
	})
	l.sentences = append(l.sentences, sentence{english, translated, strings.TrimSpace(clue), pattern})
}

// eachArgument rewrites a format's words and its placeholders, which are numbered from 1.
func eachArgument(format string, part func(string) string, argument func(n int, isNumber bool) string) string {
	parts, n := placeholder.Split(format, -1), 0
	text := part(parts[0])
	for i, found := range placeholder.FindAllStringSubmatch(format, -1) {
		verb := found[0][len(found[0])-1]
		if index := cmp.Or(found[1], found[3]); index != "" {
			n, _ = strconv.Atoi(index[1:2])
		} else if verb != '%' {
			n++
		}
		if verb == '%' {
			text += "%"
		} else {
			text += argument(n, verb == 'd' || verb == 'f')
		}
		text += part(parts[i+1])
	}
	return text
}

// readings turns shown text back into English. Two sentences may have one translation, so there can be several.
func (l *language) readings(shown string) []string {
	if l == nil {
		return []string{shown}
	}
	if all, known := l.read[shown]; known {
		return all
	}
	all := []string{shown}
	for _, s := range l.sentences {
		if !strings.Contains(shown, s.clue) {
			continue
		}
		english := "${before}" + s.english + "${after}"
		// A match takes the space after it, so a twin that follows needs a second pass.
		all[0] = s.pattern().ReplaceAllString(s.pattern().ReplaceAllString(all[0], english), english)
		if s.pattern().MatchString(shown) {
			all = append(all, s.pattern().ReplaceAllString(shown, english))
		}
	}
	l.read[shown] = all
	return all
}

// english is the likeliest reading of shown text.
func (r *rig) english(shown string) string { return r.language.readings(shown)[0] }

// means reports whether shown text is some English.
func (r *rig) means(shown, english string) bool {
	return shown == english || slices.Contains(r.language.readings(shown), english)
}

// onlyInEnglish skips, in other languages, a test that depends on English wording or chooses its own language.
func onlyInEnglish(t testing.TB) {
	t.Helper()
	if *lookLanguage != "" {
		t.Skip("this test is only for English")
	}
}

var (
	plainWord = regexp.MustCompile(`^[A-Za-z][A-Za-z']+$`)
	// untranslated are the words that are the same in every language: the games, the keys, the computers, and the names in these tests.
	untranslated = strings.Fields(`Snake Pit SNAKE PIT Spampede SPAMPEDE Dots DOTS English Deutsch Polski
		ENTER ESC SPACE TAB SHIFT CTRL ALT DEL START SELECT BACKSPACE LB RB LT RT SL OPTIONS WASD IJKL
		Ada Bit Ace Boa Coil Dot Eel Fang Gus Hiss Ivy Jinx Kiwi Loop Moss Nib Olly Zig
		AB Alan alex alovelace Ann Barbara Bob Cy Dijkstra Don Edsger Eve Grace Ken Liskov Lovelace Pat Radia Tony Wilhelmina
		Alley Homework Lane Marathon Student Teacher work`)
	// ownText is the same for text with ordinary words in it, which are let through only here.
	// "Player" alone is the name that is stored and sent for someone who gave none. A broken file's diagnostics stay English.
	ownText = regexp.MustCompile(`SNAKE PIT ARCADE|LEFT CTRL|(^|\d\. \S+ )Player$|^Host \d|Guest [A-P]\b|Week \d|Spam week|Old school|Set work|Lane copy|` +
		`\.txt:\d+:\d+: .*|The grand autumn tourney|Sixteen letters!|Dr Hopper|van der Berg-Okonkwo|Keep left, and|mind the corners|A notice\.|"lots"|🐍 Sam|Nguyễn\x{13000}`)
)

// checkTranslated fails a screen with a character that cannot be drawn, a placeholder gone wrong, or words that skip the catalogue.
func (r *rig) checkTranslated(name string) {
	r.t.Helper()
	if r.language == nil {
		return
	}
	for _, phrase := range r.st.Phrases() {
		if strings.Contains(phrase.Text, "%!") || strings.Contains(phrase.Text, "%d") || strings.Contains(phrase.Text, "%s") {
			r.t.Errorf("%s: %q has a wrong placeholder", name, phrase.Text)
		}
		text := ownText.ReplaceAllString(phrase.Text, "")
		if len(text) > 20 && strings.Contains(longNotice, text) {
			continue
		}
		if strings.ContainsFunc(text, func(char rune) bool { return char != ' ' && !r.hasGlyph(char) }) {
			r.t.Errorf("%s: %q has a character with no glyph", name, phrase.Text)
		}
		for word := range strings.FieldsSeq(text) {
			word = strings.Trim(word, `.,:;!?()"`)
			if r.language.name == longLanguage && plainWord.MatchString(word) && !slices.Contains(untranslated, word) {
				r.t.Errorf("%s: %q skips the catalogue, in %q", name, word, phrase.Text)
				break
			}
		}
	}
}

func (r *rig) hasGlyph(char rune) (has bool) {
	onMain(func() { has = r.st.HasGlyph(char) })
	return has
}
