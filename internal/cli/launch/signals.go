package launch

import (
	"os"
	"os/signal"
	"syscall"
)

// EndingSignals are those that ask the program to end. SIGHUP is left out
// if it is being ignored, since listening for it would undo nohup.
func EndingSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}
