package words

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"snakepit/internal/store/textfile"
)

// Entry is one sentence of a .po file. The header is the entry with no English.
type Entry struct {
	Line                     int // of its msgid
	Context, English, Plural string
	Forms                    []string // the translation, or one for each plural form
	Fuzzy                    bool     // a guess that no translator has accepted
	InOrder                  bool     // its comments have the note InOrder
}

// Entries reads a .po or .pot file strictly. gotext's own reader passes over every fault in silence, and uses fuzzy entries.
func Entries(name string, data []byte) ([]Entry, error) {
	text := textfile.Decode(data)
	if err := errors.Join(limit.Check(int64(len(data))), textfile.CheckText(text)); err != nil {
		return nil, textfile.About(name, err)
	}
	var r reader
	for line := range strings.Lines(text) {
		r.line++
		if err := r.read(strings.TrimSpace(line)); err != nil {
			return nil, faultAt(name, r.line, err)
		}
	}
	r.endEntry()
	if r.last != "" {
		return nil, faultAt(name, r.line, errors.New("the file ends before this entry's msgstr"))
	}
	return r.entries, nil
}

func faultAt(name string, line int, cause error) error {
	return fmt.Errorf("%s: line %d: %w", name, line, cause)
}

type reader struct {
	entries []Entry
	entry   Entry
	line    int
	last    string  // the entry's latest keyword
	text    *string // what that keyword began
}

func (r *reader) read(line string) error {
	switch {
	case !utf8.ValidString(line):
		return errors.New(textfile.StrayByte)
	case line == "":
		return nil
	case line[0] == '#':
		r.readComment(line)
		return nil
	}
	start := strings.IndexByte(line, '"')
	if start < 0 {
		return errors.New("text must be in straight double quotes")
	}
	if start > 0 {
		if err := r.begin(strings.TrimSpace(line[:start])); err != nil {
			return err
		}
	}
	text, err := strconv.Unquote(line[start:])
	switch {
	case err != nil:
		return errors.New(`text must end with a quote; within it, write \" and \\`)
	case r.text == nil:
		return errors.New("this text follows no msgid or msgstr")
	}
	*r.text += text
	return nil
}

func (r *reader) readComment(line string) {
	r.endEntry()
	switch {
	case strings.HasPrefix(line, "#~"): // an obsolete entry, which owns the comments above it
		if r.last == "" {
			r.entry = Entry{}
		}
	case strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy"):
		r.entry.Fuzzy = true
	case strings.HasSuffix(line, InOrder):
		r.entry.InOrder = true
	}
}

func (r *reader) begin(keyword string) error {
	if keyword == "msgctxt" || keyword == "msgid" {
		r.endEntry()
	}
	e := &r.entry
	switch {
	case keyword == "msgctxt" && r.last == "":
		r.text = &e.Context
	case keyword == "msgid" && (r.last == "" || r.last == "msgctxt"):
		r.text, e.Line = &e.English, r.line
	case keyword == "msgid_plural" && r.last == "msgid":
		r.text = &e.Plural
	case keyword == r.expected():
		e.Forms = append(e.Forms, "")
		r.text = &e.Forms[len(e.Forms)-1]
	default:
		return fmt.Errorf("expected %s, not %q", r.expected(), keyword)
	}
	r.last = keyword
	return nil
}

func (r *reader) expected() string {
	switch {
	case r.entry.Plural != "":
		return "msgstr[" + strconv.Itoa(len(r.entry.Forms)) + "]"
	case r.last == "msgid":
		return "msgstr"
	}
	return "msgid"
}

// endEntry keeps the entry, if it is whole.
func (r *reader) endEntry() {
	if len(r.entry.Forms) > 0 {
		r.entries = append(r.entries, r.entry)
		r.entry, r.last, r.text = Entry{}, "", nil
	}
}
