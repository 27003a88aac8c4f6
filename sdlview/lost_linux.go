package sdlview

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

extern int snakepitDisplayLost(void *display);

// SDL loads Xlib at run time, so it is looked up and not linked.
static inline void hookXlib(void) {
	void *xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
	void (*set)(int (*)(void *)) = xlib ? dlsym(xlib, "XSetIOErrorHandler") : 0;
	if (set) set(snakepitDisplayLost);
}
*/
import "C"

import "unsafe"

// watchDisplay makes the loss of the X server, as at a logout, a panic with errDisplayLost.
func watchDisplay() { C.hookXlib() }

// Xlib ends the program if this returns, so it leaves by a panic, through Xlib's frames and SDL's.
//
//export snakepitDisplayLost
func snakepitDisplayLost(unsafe.Pointer) C.int { panic(errDisplayLost) }
