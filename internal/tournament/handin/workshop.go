package handin

import (
	"context"
	"errors"
	"io"
)

// Workshop makes hand-ins ready to run.
type Workshop struct{}

// NewWorkshop refuses to confine bots where it cannot.
func NewWorkshop(confine bool) (*Workshop, error) {
	if confine {
		return nil, errors.New("bots cannot be confined here")
	}
	return &Workshop{}, nil
}

// Build returns the shell command that starts a hand-in.
func (*Workshop) Build(_ context.Context, h HandIn, _ io.Writer) (command string, _ error) {
	return commandFor(h.Path)
}

// Close ends the life of the commands.
func (*Workshop) Close() {}
