package dotsnet

import (
	"time"

	"snakepit/internal/network"
)

const (
	maxMessage = 64 << 10 // bytes in a line, with its newline
	maxText    = 200      // characters of a peer's sentence
	maxQueued  = 1024     // commands, or unsent messages: more than the largest board has lines
	maxCallers = 8        // connections that have not yet said hello
	maxSockets = 32       // all of a host's connections, even those being sent away
	burst      = 5        // how many knocks, resumes, restart requests or refusals a peer may make in a row
	minToken   = 16       // bytes in a guest's secret

	defaultPort = 7437
	closeWait   = 200 * time.Millisecond
)

// timing holds the waits, so that tests can change them.
type timing struct {
	network.Timing
	redial time.Duration // between a guest's attempts to resume
	resume time.Duration // how long a cut game is kept
	refill time.Duration // how soon a ration earns one more use
}

var usualTiming = timing{
	Timing: network.Timing{Heartbeat: 5 * time.Second, Silence: 15 * time.Second, Linger: closeWait * 3 / 4},
	redial: 500 * time.Millisecond,
	resume: 2 * time.Minute,
	refill: 3 * time.Second,
}
