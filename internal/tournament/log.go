package tournament

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"

	"snakepit/internal/store/textfile"
)

// In bytes. More is kept of a log's end than of its start, since that is where a crash shows.
const (
	longestLine = 1000
	longestEcho = 64 * longestLine // a line that is passed on, and not kept
	logStart    = 1000
	logEnd      = 3000
)

// colourCode matches what a program prints to colour its text in a terminal.
var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// Log takes what a program writes, and keeps its first lines and its last, made safe to show.
type Log struct {
	Name string
	Echo io.Writer // if set, takes every line under the name, and nothing is kept

	mu         sync.Mutex
	line       []byte
	start, end []string
	size, held int // of all the lines so far, and of those in end
	dropped    int
}

func (l *Log) Write(text []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	longest := longestLine
	if l.Echo != nil {
		longest = longestEcho
	}
	for _, b := range text {
		switch {
		case b == '\n':
			l.endLine()
		case b == '\t' && len(l.line) < longestLine:
			l.line = append(l.line, "    "...)
		case b != '\r' && len(l.line) < longest:
			l.line = append(l.line, b)
		}
	}
	return len(text), nil
}

func (l *Log) endLine() {
	line := colourCode.ReplaceAllString(string(l.line), "")
	line = textfile.Printable(strings.ToValidUTF8(line, "?")) + "\n"
	l.line = l.line[:0]
	l.size += len(line)
	switch {
	case l.Echo != nil:
		fmt.Fprintf(l.Echo, "[%s] %s", l.Name, line)
	case l.size <= logStart:
		l.start = append(l.start, line)
	default:
		l.end = append(l.end, line)
		l.held += len(line)
		for l.held > logEnd && len(l.end) > 1 {
			l.held -= len(l.end[0])
			l.end = l.end[1:]
			l.dropped++
		}
	}
}

// Text ends the last line, and returns what was kept.
func (l *Log) Text() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.line) > 0 {
		l.endLine()
	}
	gap := ""
	if l.dropped > 0 {
		gap = fmt.Sprintf("[Lines left out: %d]\n", l.dropped)
	}
	return strings.Join(l.start, "") + gap + strings.Join(l.end, "")
}
