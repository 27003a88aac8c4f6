package lan

import "time"

const (
	maxMessage = 64 << 10 // bytes in a line, with its newline
	maxText    = 200      // characters of a peer's sentence
	maxQueued  = 1024     // commands, or unsent messages: more than the largest board has lines
	maxCallers = 8        // connections that have not yet said hello
	maxSockets = 32       // all of a host's connections, even those being sent away
	maxFound   = 32       // games in a list
	minToken   = 16       // bytes in a guest's secret

	closeWait = 200 * time.Millisecond
)

// timing holds the waits, so that tests can change them.
type timing struct {
	heartbeat time.Duration // between pings
	silence   time.Duration // with no whole message for this long, a connection is dead
	redial    time.Duration // between a guest's attempts to resume
	resume    time.Duration // how long a cut game is kept
	linger    time.Duration // how long a goodbye has to get through
	refill    time.Duration // how soon a ration earns one more use
}

var usualTiming = timing{
	heartbeat: 5 * time.Second,
	silence:   15 * time.Second,
	redial:    500 * time.Millisecond,
	resume:    2 * time.Minute,
	linger:    closeWait * 3 / 4,
	refill:    3 * time.Second,
}

// burst is how often a peer may do a rationed thing in quick succession.
const burst = 5

// ration limits how often a peer can claim the player's attention. The zero value is full.
type ration struct{ fullAt time.Time }

func (r *ration) take(refill time.Duration) bool {
	debt := max(time.Until(r.fullAt), 0) + refill
	if debt > burst*refill {
		return false
	}
	r.fullAt = time.Now().Add(debt)
	return true
}
