package sdlview

/*
// Each time the loop comes back from sleeping in SDL, the Go runtime's monitor
// thread starts to poll every 20 µs, which costs nearly as much CPU as the game
// does. With a wide timer slack the kernel stretches those naps. A thread can
// set only its own slack, but inherits it: so widen it before the runtime
// starts, and narrow it again for the loop and the threads that SDL makes.
// Go's other threads keep it, so a Go timer may be this late: 5 ms.
#include <sys/prctl.h>

__attribute__((constructor)) static void widenSlack(void) { prctl(PR_SET_TIMERSLACK, 5000000UL); }

static void restoreSlack(void) { prctl(PR_SET_TIMERSLACK, 0UL); }
*/
import "C"

func init() { C.restoreSlack() }
