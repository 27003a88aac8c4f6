package program

import (
	"fmt"

	"snakepit/internal/match"
)

// Forfeit is the error of a program that has lost its seat.
type Forfeit struct {
	Seat    int
	Entrant match.Entrant
	Fault   match.Fault
	Cause   string // for the program's author; it may quote what the program wrote
}

func (f *Forfeit) Error() string { return fmt.Sprintf("%s forfeits: %s", f.Entrant.Name(), f.Cause) }

// faultf is a Forfeit that the seat has yet to put its name to.
func faultf(fault match.Fault, format string, args ...any) error {
	return &Forfeit{Fault: fault, Cause: fmt.Sprintf(format, args...)}
}
