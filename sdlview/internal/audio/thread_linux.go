package audio

/*
#include <dlfcn.h>

typedef void (*handler)(const char *, int, const char *, int, const char *, ...);
static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static void hush(void) {
	// Never closed, or a build of SDL that loads ALSA itself would get a fresh copy.
	static void *alsa;
	if (!alsa && !(alsa = dlopen("libasound.so.2", RTLD_LAZY))) return;
	int (*setHandler)(handler) = (int (*)(handler))dlsym(alsa, "snd_lib_error_set_handler");
	if (setHandler) setHandler(ignore);
}
*/
import "C"

import "golang.org/x/sys/unix"

// prepareThread readies the thread that opens the device.
func prepareThread() {
	// With no sound card ALSA prints a page of its own. SDL still gets the
	// error, and the player gets one sentence.
	C.hush()
	// SDL's audio thread would inherit timers that are up to 5 ms late: see sdlview/quiet_linux.go.
	const usualSlack = 50_000 // ns
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, usualSlack, 0, 0, 0)
}
