package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"snakepit/internal/store/textfile"
)

const versionKey Key = "version"

const settingsVersion = 1

func settingsLimit() textfile.Limit { return textfile.Limit{Kind: "a settings file", Bytes: 64 << 10} }

// keyOf reads a key in any letter case.
func keyOf(name string) Key { return Key(strings.ToLower(name)) }

// document is a settings file, parsed but not yet understood.
type document struct {
	path    string
	text    string
	values  map[Key]any // in the TOML decoder's own types
	entries []entry
	notes   []error // slips that were read as they were meant
}

// entry is a [table] line or a "key = value", and where it is in the text.
type entry struct {
	kind               unstable.Kind
	path               []string // from the top of the file, as spelled
	inTable            bool     // below a [table] line
	start, keyEnd, end int
	comments           []string          // those inside the value
	spellings          map[string]string // each string in the value, as written
}

// damagedError is a file that exists and cannot be understood at all.
type damagedError struct{ error }

// readDocument parses a settings file. A missing one is empty.
func readDocument(path string) (*document, error) {
	data, err := textfile.Read(path, settingsLimit())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseDocument(path, textfile.Decode(data))
}

func parseDocument(path, text string) (*document, error) {
	if err := textfile.CheckText(text); err != nil {
		return nil, damagedError{textfile.About(path, err)}
	}
	source, notes := respell(path, text)
	var values map[string]any
	if err := toml.Unmarshal([]byte(source), &values); err != nil {
		line := 1
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = located.Position()
		}
		return nil, damagedError{fmt.Errorf(`%s:%d: %s; settings look like name = "Ann", speed = 7 or mute = true`,
			path, line, strings.TrimPrefix(err.Error(), "toml: "))}
	}
	d := &document{path: path, text: text, values: map[Key]any{}, notes: notes}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		d.values[keyOf(name)] = values[name]
	}
	return d, d.findEntries(source)
}

func (d *document) findEntries(source string) error {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(source))
	var table []string
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.Comment {
			continue
		}
		e := entry{kind: node.Kind, spellings: map[string]string{}}
		for part := node.Key(); part.Next(); {
			e.path = append(e.path, string(part.Node().Data))
			_, e.keyEnd = bounds(part.Node())
		}
		if node.Kind == unstable.KeyValue {
			e.path, e.inTable = slices.Concat(table, e.path), table != nil
			e.start, e.end = bounds(node)
			e.collect(node.Value(), d.text)
		} else {
			table = e.path
			e.start = lineStart(source, e.keyEnd)
			e.end = len(source) - len(strings.TrimLeft(source[e.keyEnd:], " \t]"))
		}
		d.entries = append(d.entries, e)
	}
	return parser.Error()
}

// collect notes the comments and the strings in a value, so that rewriting the value can keep them.
func (e *entry) collect(node *unstable.Node, text string) {
	start, end := bounds(node)
	switch node.Kind {
	case unstable.Comment:
		e.comments = append(e.comments, text[start:end])
	case unstable.String:
		// A string in curly quotes is not kept, so a rewrite gives it straight ones.
		if strings.ContainsAny(text[start:start+1], `"'`) {
			e.spellings[string(node.Data)] = text[start:end]
		}
	}
	for child := node.Children(); child.Next(); {
		e.collect(child.Node(), text)
	}
}

func bounds(node *unstable.Node) (start, end int) {
	return int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length)
}

func lineStart(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }

func (d *document) entriesOf(key Key) []entry {
	return slices.DeleteFunc(slices.Clone(d.entries), func(e entry) bool { return keyOf(e.path[0]) != key })
}

func (d *document) isNewer() bool {
	version, _ := d.values[versionKey].(int64)
	return version > settingsVersion
}

func (d *document) problem(key Key, cause error) error {
	line := 1
	if entries := d.entriesOf(key); len(entries) > 0 {
		line = lineAt(d.text, entries[0].start)
	}
	return fmt.Errorf("%s:%d: %s: %w", d.path, line, textfile.Printable(string(key)), cause)
}
