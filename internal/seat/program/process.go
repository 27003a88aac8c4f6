package program

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

const (
	longestAnswer = 4096
	// A program that leaves this many lines unread is not listening.
	maxUnread = 64
)

var errFlood = errors.New("it wrote more than one line for a turn; answer each turn once, and print anything else to stderr")

// process is a running program. Goroutines work its pipes, so that it can hold nobody up for longer than they choose.
type process struct {
	cmd     *exec.Cmd
	family  *family
	pipes   [2]*os.File // our ends of its input and its output
	unread  chan []byte
	answers chan answer // closed when its output is
	exited  chan struct{}
	stopped chan struct{}
	deaf    bool
}

type answer struct {
	line string
	err  error
}

func launch(command string, stderr io.Writer) (_ *process, err error) {
	p := &process{
		cmd: shell(command), unread: make(chan []byte, maxUnread), answers: make(chan answer, 1),
		exited: make(chan struct{}), stopped: make(chan struct{}),
	}
	var theirs [2]*os.File
	if theirs[0], p.pipes[0], err = os.Pipe(); err == nil {
		p.pipes[1], theirs[1], err = os.Pipe()
	}
	defer closeAll(theirs)
	if err == nil {
		p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = theirs[0], theirs[1], stderr, partingTime
		p.family, err = startFamily(p.cmd)
	}
	if err != nil {
		closeAll(p.pipes)
		return nil, fmt.Errorf("it could not be started: %w", err)
	}
	go p.write()
	go p.read()
	go func() {
		_ = p.cmd.Wait() // its state says how it ended
		close(p.exited)
	}()
	return p, nil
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
			reply.err = fmt.Errorf("it wrote a line of over %d bytes", longestAnswer)
		case err != nil:
			return
		case reader.Buffered() > 0:
			reply.err = fmt.Errorf("%w (it began with %.40q)", errFlood, reply.line)
		}
		select {
		case p.answers <- reply:
		case <-p.stopped:
			return
		}
	}
}

func (p *process) tell(said []byte) {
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
		return errors.New("it does not read its input")
	case len(p.answers) > 0:
		reply := <-p.answers
		if reply.err != nil {
			return reply.err
		}
		return fmt.Errorf("it wrote %.40q out of turn; answer each turn once, and print anything else to stderr", reply.line)
	}
	return nil
}

// listen waits for a line, for as long as a limit allows, or with 0 for ever.
func (p *process) listen(ctx context.Context, limit time.Duration) (string, error) {
	var late <-chan time.Time
	if limit > 0 {
		late = time.After(limit)
	}
	select {
	case reply, open := <-p.answers:
		if open {
			return reply.line, reply.err
		}
	case <-p.exited: // a child may be holding the pipe open, or answering in its place
		select {
		case reply, open := <-p.answers:
			if open {
				return reply.line, reply.err
			}
		case <-time.After(partingTime):
		}
	case <-late:
		return "", fmt.Errorf("it did not answer within %v; the usual cause is a print that was not flushed", limit)
	case <-ctx.Done():
		return "", ctx.Err()
	}
	if p.awaitExit(partingTime) {
		return "", fmt.Errorf("it ended before it answered (%v)", p.cmd.ProcessState)
	}
	return "", errors.New("it closed its output")
}

func (p *process) awaitExit(patience time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(patience):
		return false
	}
}

// stop closes the program's input, gives it some time to leave, and then ends it and all that it started.
func (p *process) stop(patience time.Duration) {
	close(p.unread)
	p.awaitExit(patience)
	_ = p.cmd.Process.Kill() // it may have left already
	p.family.kill()
	<-p.exited
	close(p.stopped)
	closeAll(p.pipes)
}
