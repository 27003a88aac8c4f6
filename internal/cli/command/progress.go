package command

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

// Progress shows how much work is done. A terminal gets one line that changes, and anything else a line
// for each tenth. Other text for the same stream must go through Write, so that the two do not mix.
type Progress struct {
	mu          sync.Mutex
	out         io.Writer
	format      string
	terminal    bool
	done, total int
	drawn       time.Time
	width       int  // of the line on show
	midLine     bool // what was last passed on had no line end
}

// NewProgress counts in the words of a format, such as "Played %d of %d".
func NewProgress(out io.Writer, format string, total int) *Progress {
	p := &Progress{out: out, format: format, total: total}
	if file, isFile := out.(*os.File); isFile {
		info, err := file.Stat()
		p.terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	if p.terminal {
		p.draw()
	}
	return p
}

// Write passes text on, in place of the count.
func (p *Progress) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(text) == 0 {
		return 0, nil
	}
	p.erase()
	n, err := p.out.Write(text)
	p.midLine = text[len(text)-1] != '\n'
	if p.terminal && !p.midLine {
		p.draw()
	}
	return n, err
}

// Advance counts one more.
func (p *Progress) Advance() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	newTenth := 10*p.done/p.total > 10*(p.done-1)/p.total
	if newTenth || (p.terminal && time.Since(p.drawn) > 100*time.Millisecond) {
		p.draw()
	}
}

// Finish takes the count off a terminal.
func (p *Progress) Finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
}

func (p *Progress) draw() {
	if p.midLine {
		fmt.Fprintln(p.out)
		p.midLine = false
	}
	line := fmt.Sprintf(p.format, p.done, p.total)
	if !p.terminal {
		fmt.Fprintln(p.out, line)
		return
	}
	fmt.Fprint(p.out, "\r"+line)
	p.width, p.drawn = len(line), time.Now()
}

func (p *Progress) erase() {
	if p.width > 0 {
		fmt.Fprint(p.out, "\r"+strings.Repeat(" ", p.width)+"\r")
		p.width = 0
	}
}
