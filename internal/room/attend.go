package room

import (
	"context"
	"time"

	"snakepit/internal/jobs"
)

// Attend takes part in a room with no window, until an event ends, the call does, or ctx does.
// It calls watch after each change, and returns the guest as it was at the end.
func Attend(ctx context.Context, call Call, watch func(*Guest)) (*Guest, error) {
	woken := make(chan struct{}, 1)
	queue := jobs.New(func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	})
	g := Join(call, queue)
	defer queue.Settle()
	defer g.Close()
	began, sawEvent := time.Now(), false
	alarm := time.NewTimer(0)
	for {
		queue.Finish()
		wakeAt := g.Update(time.Since(began))
		watch(g)
		switch {
		case g.Joined && g.State.Phase != Podium: // a podium that is already up belongs to an earlier event
			sawEvent = true
		case sawEvent:
			return g, nil
		}
		if g.Ended {
			return g, g.Trouble
		}
		alarm.Reset(min(wakeAt-time.Since(began), time.Second))
		select {
		case <-woken:
		case <-alarm.C:
		case <-ctx.Done():
			return g, ctx.Err()
		}
	}
}
