package handin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

const mostBuildOutput = 64 << 10

// runBuild runs a compiler or a build file, which may write in the cell.
func (w *Workshop) runBuild(ctx context.Context, c cell, build launch, needs []interpreter, input string, output io.Writer) error {
	if w.sandbox != nil {
		build = w.sandbox.wrap(build, c.dir, building, needs)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go w.timeBuild(ctx, stop)
	cmd := shell(ctx, build.command())
	bounded := &boundedWriter{to: output, left: mostBuildOutput}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), bounded, bounded
	cmd.WaitDelay = time.Second // a compiler's server may outlive the build, and hold its output open
	err := cmd.Run()
	if cmd.Process != nil {
		_ = cmd.Cancel() // for whatever it left running
	}
	switch {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return fmt.Errorf("its build failed (%w)", err)
}

// timeBuild stops a build that takes too long. It waits in many short steps, so that a pause by Ctrl+Z uses up only one.
func (w *Workshop) timeBuild(ctx context.Context, stop context.CancelCauseFunc) {
	const ticks = 100
	for range ticks {
		select {
		case <-time.After(w.buildTime / ticks):
		case <-ctx.Done():
			return
		}
	}
	stop(fmt.Errorf("its build took more than %g seconds", w.buildTime.Seconds()))
}

// boundedWriter passes on the start of what it is given. It never fails, so that no build fails for its output.
type boundedWriter struct {
	to   io.Writer
	left int
}

func (b *boundedWriter) Write(p []byte) (int, error) {
	if b.left < 0 {
		return len(p), nil
	}
	_, _ = b.to.Write(p[:min(len(p), b.left)])
	b.left -= len(p)
	if b.left < 0 {
		fmt.Fprintln(b.to, "\n(The rest of the build's output is left out.)")
	}
	return len(p), nil
}
