package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"snakepit/internal/store/textfile"
)

// readWithContests is readDocument for a file that may have contests. TOML refuses a whole file for
// one impossible date, so each contest that it refuses is reported and blanked. The rest keep their lines.
func readWithContests(path string) (doc *document, problems []error) {
	data, err := textfile.Read(path, settingsLimit())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, []error{err}
	}
	text := textfile.Decode(data)
	doc, err = parseDocument(path, text)
	if err == nil {
		return doc, nil
	}
	lines := strings.Split(text, "\n")
	for _, section := range contestLines(lines) {
		if err := section.check(path); err != nil {
			problems = append(problems, err)
			clear(section.lines)
		}
	}
	doc, err = parseDocument(path, strings.Join(lines, "\n"))
	if err != nil {
		return nil, append(problems, err)
	}
	return doc, problems
}

// excerpt is some of a file's lines, and how many come before them.
type excerpt struct {
	before int
	lines  []string
}

// contestLines finds each contest, from its heading, however that is mistyped, to the next table's.
func contestLines(lines []string) (sections []excerpt) {
	heading := regexp.MustCompile(`^[\s\x{A0}]*\[`)
	contest := regexp.MustCompile(`(?i)^[\s\x{A0}]*\[[\[\s"']*contest(\.)?`)
	inside := false
	for i, line := range lines {
		found := contest.FindStringSubmatch(line)
		switch {
		case found != nil && found[1] == "": // with a dot, it heads a table within the contest
			sections = append(sections, excerpt{before: i})
			inside = true
		case found == nil && heading.MatchString(line):
			inside = false
		}
		if inside {
			last := &sections[len(sections)-1]
			last.lines = lines[last.before : i+1]
		}
	}
	return sections
}

// check parses one contest alone.
func (e excerpt) check(path string) error {
	source, _ := respell(path, strings.Join(e.lines, "\n"))
	var values map[string]any
	err := toml.Unmarshal([]byte(source), &values)
	at := 1
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		at, _ = located.Position()
		at = min(max(at, 1), len(e.lines))
	}
	if err == nil {
		if _, isList := values[string(contestKey)].([]any); isList {
			return nil
		}
		err = errors.New("begin each contest with a line [[contest]]")
	}
	line := textfile.Printable(strings.TrimSpace(e.lines[at-1]))
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if strings.HasPrefix(line, "first") || strings.HasPrefix(line, "last") {
		cause += "; " + momentAdvice
	}
	return fmt.Errorf("%s:%d: contest: %.60s: %s", path, e.before+at, line, cause)
}
