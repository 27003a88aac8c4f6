package network

import "time"

// Ration limits how often a peer may do something. The zero value is full.
type Ration struct{ fullAt time.Time }

// Take spends one use, and reports whether there was one to spend.
// A full ration holds burst uses, and it earns one back each time that refill has passed.
func (r *Ration) Take(burst int, refill time.Duration) bool {
	debt := max(time.Until(r.fullAt), 0) + refill
	if debt > time.Duration(burst)*refill {
		return false
	}
	r.fullAt = time.Now().Add(debt)
	return true
}
