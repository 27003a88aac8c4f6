package sdlview

import (
	"runtime"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestTheLoopWakesOnTimeAndNoThreadMuchLater(t *testing.T) {
	expectSlack := func(most time.Duration) {
		if slack, err := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0); err != nil || time.Duration(slack) > most {
			t.Errorf("the timer slack is %v, want at most %v (%v)", time.Duration(slack), most, err)
		}
	}
	onMain(func() { expectSlack(time.Millisecond) })
	// Blocked threads make the runtime's monitor start more, which inherit its slack.
	var threads sync.WaitGroup
	for range 16 {
		threads.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			_ = unix.Nanosleep(new(unix.NsecToTimespec(int64(50*time.Millisecond))), nil) // a signal only shortens it
			expectSlack(5 * time.Millisecond)
		})
	}
	threads.Wait()
}
