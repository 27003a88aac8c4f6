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

// hushALSA stops ALSA printing a page of its own when there is no sound card.
// SDL still gets the error, and the player gets one sentence.
func hushALSA() { C.hush() }
