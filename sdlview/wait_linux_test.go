package sdlview

import (
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/sys/unix"
)

// sleepsInAWait counts how often the loop's thread goes to sleep in one wait.
func (r *rig) sleepsInAWait() int {
	var before, after unix.Rusage
	r.loop.nextPoll = r.now + 200*time.Millisecond
	onMain(func() {
		_ = unix.Getrusage(unix.RUSAGE_THREAD, &before) // it fails only for bad arguments
		r.loop.wait()
		_ = unix.Getrusage(unix.RUSAGE_THREAD, &after)
	})
	return int(after.Nvcsw - before.Nvcsw)
}

// SDL's dummy driver has no wait of its own, like KMS.
func TestWithNoDesktopAStillScreenNapsUntilAKeyIsUsed(t *testing.T) {
	const few = 5
	r := start(t)
	if r.loop.sdlSleeps {
		t.Skip("this video driver sleeps")
	}
	r.pass(10 * time.Second)
	r.settle()
	if sleeps := r.sleepsInAWait(); sleeps < 1 || sleeps > few {
		t.Errorf("it slept %d times in one wait on a still screen", sleeps)
	}
	r.key(sdl.SCANCODE_F9)
	r.pass(alertTime / 2)
	if sleeps := r.sleepsInAWait(); sleeps <= few {
		t.Errorf("it looked only %d times for the next key", sleeps)
	}
}
