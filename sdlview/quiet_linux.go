package sdlview

/*
#include <sys/prctl.h>

// Each time the loop comes back from sleeping in SDL, the Go runtime's monitor
// thread starts to poll every 20 µs. At 60 frames a second that costs more CPU
// than the game does. A thread inherits its timer slack, so set a wide one
// before the runtime starts that thread, and the kernel stretches those naps.
__attribute__((constructor)) static void widenSlack(void) { prctl(PR_SET_TIMERSLACK, 20000000UL); }

static void narrowSlack(void) { prctl(PR_SET_TIMERSLACK, 50000UL); }
*/
import "C"

// The main thread, and the threads made from it, keep exact time.
func init() { C.narrowSlack() }
