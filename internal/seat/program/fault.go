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

// faultf makes a Forfeit. Seat.Ask fills in whose it is.
func faultf(fault match.Fault, format string, args ...any) error {
	return &Forfeit{Fault: fault, Cause: fmt.Sprintf(format, args...)}
}
