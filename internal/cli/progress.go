package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

// progress counts games on a stream that others write to as well, through it. A terminal
// gets one line that changes, and anything else a line for each tenth.
type progress struct {
	mu          sync.Mutex
	out         io.Writer
	terminal    bool
	done, total int
	drawn       time.Time
	width       int  // of the line on show
	midLine     bool // what was last passed on had no line end
}

func newProgress(out io.Writer, total int) *progress {
	p := &progress{out: out, total: total}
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
func (p *progress) Write(text []byte) (int, error) {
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

func (p *progress) advance() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done++
	due := 10*p.done/p.total > 10*(p.done-1)/p.total
	if due || p.terminal && time.Since(p.drawn) > 100*time.Millisecond {
		p.draw()
	}
}

func (p *progress) finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
}

func (p *progress) draw() {
	if p.midLine {
		fmt.Fprintln(p.out)
		p.midLine = false
	}
	line := fmt.Sprintf("Played %d of %d", p.done, p.total)
	if !p.terminal {
		fmt.Fprintln(p.out, line)
		return
	}
	fmt.Fprint(p.out, "\r"+line)
	p.width, p.drawn = len(line), time.Now()
}

func (p *progress) erase() {
	if p.width > 0 {
		fmt.Fprint(p.out, "\r"+strings.Repeat(" ", p.width)+"\r")
		p.width = 0
	}
}
