package program

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"snakepit/internal/match"
)

const (
	longestAnswer = 4096
	// A program that leaves this many lines unread is not listening.
	maxUnread = 64
)

const answerOnce = "answer each turn once, and print anything else to stderr"

// process is a running program. Goroutines work its pipes, so that it can hold nobody up for longer than they choose.
type process struct {
	cmd     *exec.Cmd
	family  *family
	meter   *meter
	input   *os.File    // our end of its stdin
	output  *os.File    // our end of its stdout
	unread  chan []byte // lines that are yet to be written to it
	answers chan answer // closed when its output is
	exited  chan struct{}
	stopped chan struct{}
	deaf    bool // unread has overflowed

	transcript io.Writer
	closeInput func()
}

type answer struct {
	line string
	err  error
}

func launch(command string, stderr, transcript io.Writer) (*process, error) {
	p := &process{
		cmd: shell(command), unread: make(chan []byte, maxUnread), answers: make(chan answer, 1),
		exited: make(chan struct{}), stopped: make(chan struct{}), transcript: transcript,
	}
	p.closeInput = sync.OnceFunc(func() { close(p.unread) })
	if err := p.start(stderr); err != nil {
		p.closePipes()
		return nil, faultf(match.NotStarted, "it could not be started: %v", err)
	}
	p.meter = newMeter(p.cmd.Process.Pid)
	go p.write()
	go p.read()
	go func() {
		_ = p.cmd.Wait() // its state says how it ended
		close(p.exited)
	}()
	return p, nil
}

// start makes the pipes and starts the program, which has its own copies of the far ends.
func (p *process) start(stderr io.Writer) error {
	stdin, input, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdin.Close()
	p.input = input
	output, stdout, err := os.Pipe()
	if err != nil {
		return err
	}
	defer stdout.Close()
	p.output = output
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = stdin, stdout, unfailing{stderr}
	p.cmd.WaitDelay = partingTime
	p.family, err = startFamily(p.cmd)
	return err
}

// unfailing keeps a program's stderr open when ours is a terminal that has been closed, or a full disk.
type unfailing struct{ io.Writer }

func (u unfailing) Write(text []byte) (int, error) {
	_, _ = u.Writer.Write(text)
	return len(text), nil
}

// closePipes ignores errors: a pipe has nothing to lose, and closing nil does no harm.
func (p *process) closePipes() {
	_ = p.input.Close()
	_ = p.output.Close()
}

func (p *process) write() {
	for said := range p.unread {
		_, _ = p.input.Write(said) // a program that has gone is found out by its silence
	}
	_ = p.input.Close()
}

func (p *process) read() {
	defer close(p.answers)
	reader := bufio.NewReaderSize(p.output, longestAnswer)
	for {
		line, err := reader.ReadSlice('\n')
		reply := answer{line: strings.TrimRight(string(line), "\r\n")}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			reply.err = faultf(match.WrongAnswer, "it wrote a line of over %d bytes", longestAnswer)
		case err != nil:
			return
		case reader.Buffered() > 0:
			reply.err = faultf(match.OutOfTurn, "it wrote more than one line for a turn, beginning with %.40q; %s", reply.line, answerOnce)
		}
		fmt.Fprintf(p.transcript, "< %s\n", reply.line)
		select {
		case p.answers <- reply:
		case <-p.stopped:
			return
		}
	}
}

func (p *process) tell(said []byte) {
	fmt.Fprintf(p.transcript, "> %s", said)
	select {
	case p.unread <- said:
	default:
		p.deaf = true
	}
}

// checkSilent fails if the program has spoken out of turn.
func (p *process) checkSilent() error {
	switch {
	case p.deaf:
		return faultf(match.OutOfTurn, "it does not read its input")
	case len(p.answers) > 0:
		reply := <-p.answers
		if reply.err != nil {
			return reply.err
		}
		return faultf(match.OutOfTurn, "it wrote %.40q out of turn; %s", reply.line, answerOnce)
	}
	return nil
}

func (p *process) awaitExit(patience time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(patience):
		return false
	}
}

// stop ends the program and all that it started.
func (p *process) stop() {
	p.closeInput()
	_ = p.cmd.Process.Kill() // it may have left already
	p.family.kill()
	<-p.exited
	close(p.stopped)
	p.closePipes()
}
