package settings

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// splice puts new text in place of a range.
type splice struct {
	start, end int
	text       string
}

// with returns the document after a change to one key. The rest of the text stays as it is.
func (d *document) with(key Key, value reflect.Value) (*document, error) {
	entries := d.entriesOf(key)
	w := valueWriter{spellings: map[string]string{}}
	for _, e := range entries {
		maps.Copy(w.spellings, e.spellings)
	}
	var splices []splice
	switch {
	case len(entries) == 1 && entries[0].kind == unstable.KeyValue && len(entries[0].path) == 1:
		splices = d.replace(entries[0], w.write(value))
	case value.Kind() == reflect.Map && isFlatTable(entries) && (value.Len() > 0 || entries[0].kind == unstable.Table):
		splices = d.editTable(entries, w.members(value))
	default:
		splices = []splice{d.addAtTop(string(key) + " = " + w.write(value))}
		for _, e := range entries {
			splices = append(splices, d.remove(e)...)
		}
	}
	if w.err != nil {
		return nil, w.err
	}
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	var text strings.Builder
	done := 0
	for _, s := range splices {
		text.WriteString(d.text[done:s.start] + s.text)
		done = s.end
	}
	return parseDocument(d.path, text.String()+d.text[done:])
}

// isFlatTable reports whether entries are one table of plain members, under
// a [table] line or with dotted keys.
func isFlatTable(entries []entry) bool {
	for _, e := range entries {
		isHeader := e.kind == unstable.Table && len(e.path) == 1
		isMember := e.kind == unstable.KeyValue && len(e.path) == 2
		if e.path[0] != entries[0].path[0] || (!isHeader && !isMember) {
			return false
		}
	}
	return len(entries) > 0
}

func (d *document) editTable(entries []entry, members map[string]string) (splices []splice) {
	missing := maps.Clone(members)
	for _, e := range entries {
		if e.kind == unstable.Table {
			continue
		}
		name := strings.ToLower(e.path[1])
		if value, stays := members[name]; stays {
			splices = append(splices, d.replace(e, value)...)
			delete(missing, name)
		} else {
			splices = append(splices, d.remove(e)...)
		}
	}
	prefix := ""
	if entries[0].kind != unstable.Table {
		prefix = entries[0].path[0] + "."
	}
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		splices = append(splices, d.addAfter(entries[len(entries)-1], prefix+name+" = "+missing[name]))
	}
	return splices
}

func (d *document) replace(e entry, value string) []splice {
	equals := e.keyEnd + strings.IndexByte(d.text[e.keyEnd:], '=') + 1
	return []splice{d.liftComments(e), {equals, e.end, " " + value}}
}

func (d *document) remove(e entry) []splice {
	gone := splice{start: e.start, end: e.end}
	first, next := lineStart(d.text, e.start), d.nextLine(e)
	if strings.TrimSpace(d.text[first:e.start]+d.text[e.end:next]) == "" {
		gone = splice{start: first, end: next}
	}
	return []splice{d.liftComments(e), gone}
}

// liftComments moves the comments inside a value to the lines above it.
func (d *document) liftComments(e entry) splice {
	at := lineStart(d.text, e.start)
	return splice{at, at, strings.Join(append(slices.Clone(e.comments), ""), "\n")}
}

// nextLine is where the line after an entry begins. The text must end in "\n".
func (d *document) nextLine(e entry) int { return e.end + strings.IndexByte(d.text[e.end:], '\n') + 1 }

func (d *document) addAfter(e entry, line string) splice {
	return splice{d.nextLine(e), d.nextLine(e), line + "\n"}
}

// addAtTop adds a line above every [table], since below one it would belong to it.
func (d *document) addAtTop(line string) splice {
	for _, e := range slices.Backward(d.entries) {
		if e.kind == unstable.KeyValue && !e.inTable {
			return d.addAfter(e, line)
		}
	}
	if len(d.entries) > 0 {
		return splice{text: line + "\n"}
	}
	return splice{len(d.text), len(d.text), line + "\n"}
}

// valueWriter writes values as TOML. A string that the file has already keeps
// its spelling, and with it any byte that is not UTF-8.
type valueWriter struct {
	spellings map[string]string
	err       error
}

func (w *valueWriter) write(value reflect.Value) string {
	var parts []string
	switch value.Kind() {
	case reflect.Map:
		members := w.members(value)
		for _, name := range slices.Sorted(maps.Keys(members)) {
			parts = append(parts, name+" = "+members[name])
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case reflect.Slice:
		for _, item := range value.Seq2() {
			parts = append(parts, w.write(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case reflect.String:
		if spelled, found := w.spellings[value.String()]; found {
			return spelled
		}
	}
	line, err := toml.Marshal(map[string]any{"v": value.Interface()})
	if err != nil {
		w.err = err
	}
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

func (w *valueWriter) members(table reflect.Value) map[string]string {
	members := map[string]string{}
	for name, value := range table.Seq2() {
		members[fmt.Sprint(name)] = w.write(value)
	}
	return members
}
