// Package levels reads and writes the level format of Snake Pit and Spampede,
// and holds the built-in levels. docs/levels.md describes the format.
package levels

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"snakepit/internal/store/textfile"
	"snakepit/rules"
)

// The largest level.
const (
	MaxRows  = 34
	MaxCols  = 62
	maxBytes = 64 << 10
)

// What a level has when its header is silent.
const (
	defaultInterval = 160
	defaultGrowth   = 2
	defaultFood     = 10 // only if the map has none
)

func sizeLimit() textfile.Limit { return textfile.Limit{Kind: "a level", Bytes: maxBytes} }

// fault is one thing wrong with a level's text. Lines and columns count from 1.
type fault struct {
	File         string
	Line, Column int
	Cause        string
}

func (f fault) Error() string { return fmt.Sprintf("%s:%d:%d: %s", f.File, f.Line, f.Column, f.Cause) }

// faultList is the error for a faulty level, with its faults in reading order.
type faultList []fault

func (f faultList) Error() string {
	const most = 20
	var lines []string
	for _, fault := range f[:min(len(f), most)] {
		lines = append(lines, fault.Error())
	}
	if len(f) > most {
		lines = append(lines, fmt.Sprintf("%s: and %d more faults", f[0].File, len(f)-most))
	}
	return strings.Join(lines, "\n")
}

// Load reads a level file. A level with no name takes its file's.
func Load(path string) (*rules.Level, error) { return playable(LoadDraft(path)) }

// Parse reads a level's text. The file name is only for its errors.
func Parse(file string, data []byte) (*rules.Level, error) { return parseWith(Check, file, data) }

func parseWith(check func(*rules.Level) []Flaw, file string, data []byte) (*rules.Level, error) {
	p, err := open(file, data)
	if err != nil {
		return nil, err
	}
	return playable(p.parse(check))
}

func playable(level *rules.Level, err error) (*rules.Level, error) {
	if err != nil {
		return nil, err
	}
	return level, nil
}

// LoadDraft is Load for an editor. If the only faults are those that Check
// finds, it returns the level as well as the error.
func LoadDraft(path string) (*rules.Level, error) {
	level, _, err := Review(path)
	return level, err
}

// Review is LoadDraft with warnings, each as "file:line:column: warning: cause":
// those about the text, and for a level with no faults, those of Warnings.
func Review(path string) (level *rules.Level, warnings []error, err error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	p, err := open(path, data)
	if err != nil {
		return nil, nil, err
	}
	level, err = p.parse(Check)
	if err == nil {
		for _, flaw := range Warnings(level) {
			line, column := p.place(flaw.Cell)
			p.warn(line, column, flaw.Cause)
		}
	}
	if level != nil && level.Name == "" {
		level.Name = textfile.Printable(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	}
	return level, p.warnings, err
}

// ReadFile returns a level file's bytes, unless it is too large to be one.
func ReadFile(path string) ([]byte, error) { return textfile.Read(path, sizeLimit()) }

func open(file string, data []byte) (*parser, error) {
	if err := sizeLimit().Check(int64(len(data))); err != nil {
		return nil, textfile.About(file, err)
	}
	text := textfile.Decode(data)
	return newParser(file, text), textfile.About(file, textfile.CheckText(text))
}

func newParser(file, text string) *parser {
	p := &parser{
		file: file, written: strings.Split(text, "\n"), lines: strings.Split(textfile.MaskStrays(text, ' '), "\n"),
		nameLine: -1, level: &rules.Level{Interval: defaultInterval, Growth: defaultGrowth},
	}
	for _, line := range textfile.StrayLines(text) {
		p.warn(line-1, 0, textfile.StrayByte)
	}
	return p
}

func (p *parser) parse(check func(*rules.Level) []Flaw) (*rules.Level, error) {
	keys := p.readHeader()
	var draft *rules.Level
	hasMap := p.readMap()
	if len(p.faults) > 0 && looksPasted(p.lines[p.faults[0].Line-1:]) {
		cause := p.faults[0]
		cause.Cause = pastedCause
		return nil, faultList{cause}
	}
	if hasMap {
		if len(p.faults) == 0 {
			draft = p.level
		}
		if !keys["food"] && p.level.FoodCount() == 0 {
			p.level.Food = defaultFood
		}
		for _, flaw := range check(p.level) {
			line, column := p.place(flaw.Cell)
			p.fault(line, column, "%s", flaw.Cause)
		}
	}
	if len(p.faults) == 0 {
		return draft, nil
	}
	slices.SortStableFunc(p.faults, func(a, b fault) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return draft, p.faults
}

type parser struct {
	file     string
	written  []string // the lines as they are in the file
	lines    []string // the same, with a space for each byte that is not UTF-8
	next     int      // the first line not yet read
	nameLine int      // or -1
	remarks  []int    // the header's lines that are remarks
	rows     []mapRow
	level    *rules.Level
	faults   faultList
	warnings []error
}

func (p *parser) warn(line, column int, cause string) {
	p.warnings = append(p.warnings, fault{p.file, line + 1, column + 1, "warning: " + cause})
}

// fault notes a fault at a line and column counted from 0.
func (p *parser) fault(line, column int, format string, args ...any) {
	p.faults = append(p.faults, fault{p.file, line + 1, column + 1, fmt.Sprintf(format, args...)})
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

func (p *parser) skipBlankLines() {
	for p.next < len(p.lines) && isBlank(p.lines[p.next]) {
		p.next++
	}
}
