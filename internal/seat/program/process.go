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
	pipes   [2]*os.File // our ends of its input and its output
	unread  chan []byte
	answers chan answer // closed when its output is
	exited  chan struct{}
	stopped chan struct{}
	deaf    bool

	transcript io.Writer
	closeInput func()
}

type answer struct {
	line string
	err  error
}

func launch(command string, stderr, transcript io.Writer) (_ *process, err error) {
	p := &process{
		cmd: shell(command), unread: make(chan []byte, maxUnread), answers: make(chan answer, 1),
		exited: make(chan struct{}), stopped: make(chan struct{}), transcript: transcript,
	}
	p.closeInput = sync.OnceFunc(func() { close(p.unread) })
	var theirs [2]*os.File
	if theirs[0], p.pipes[0], err = os.Pipe(); err == nil {
		p.pipes[1], theirs[1], err = os.Pipe()
	}
	defer closeAll(theirs)
	if err == nil {
		p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = theirs[0], theirs[1], unfailing{stderr}, partingTime
		p.family, err = startFamily(p.cmd)
	}
	if err != nil {
		closeAll(p.pipes)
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

// unfailing keeps a program's stderr open when ours is a terminal that has been closed, or a full disk.
type unfailing struct{ io.Writer }

func (u unfailing) Write(text []byte) (int, error) {
	_, _ = u.Writer.Write(text)
	return len(text), nil
}

func closeAll(files [2]*os.File) {
	for _, file := range files {
		_ = file.Close() // a pipe has nothing to lose, and nil is allowed
	}
}

func (p *process) write() {
	for said := range p.unread {
		_, _ = p.pipes[0].Write(said) // a program that has gone is found out by its silence
	}
	_ = p.pipes[0].Close()
}

func (p *process) read() {
	defer close(p.answers)
	for reader := bufio.NewReaderSize(p.pipes[1], longestAnswer); ; {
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
	closeAll(p.pipes)
}
