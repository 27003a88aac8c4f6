package launch

import (
	"os"
	"os/signal"
	"syscall"
)

// EndingSignals are those that ask the program to end. Listening for one undoes nohup, so one that is ignored stays so.
func EndingSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}
