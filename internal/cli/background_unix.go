//go:build unix

package cli

import (
	"os/signal"
	"syscall"
)

// runOnInBackground makes a background job's read of its terminal fail. Otherwise the system stops the whole job.
func runOnInBackground() { signal.Ignore(syscall.SIGTTIN) }
