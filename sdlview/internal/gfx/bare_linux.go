package gfx

/*
#include <dlfcn.h>

// SDL loads Xlib at run time, so it is looked up and not linked.
static int rootListsHints(void *display) {
	void *xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
	if (!xlib) return 1;
	unsigned long root = ((unsigned long (*)(void *))dlsym(xlib, "XDefaultRootWindow"))(display);
	unsigned long wanted = ((unsigned long (*)(void *, const char *, int))dlsym(xlib, "XInternAtom"))(display, "_NET_SUPPORTED", 1);
	int count = 0, found = 0;
	unsigned long *names = ((unsigned long *(*)(void *, unsigned long, int *))dlsym(xlib, "XListProperties"))(display, root, &count);
	while (count--) found |= names[count] == wanted;
	if (names) ((int (*)(void *))dlsym(xlib, "XFree"))(names);
	dlclose(xlib);
	return found;
}
*/
import "C"

import "github.com/veandco/go-sdl2/sdl"

// onBareX reports whether a window is on X11 with no window manager to make it fullscreen, as under xinit on a cabinet.
func onBareX(window *sdl.Window) bool {
	info, err := window.GetWMInfo()
	return err == nil && info.Subsystem == sdl.SYSWM_X11 && C.rootListsHints(info.GetX11Info().Display) == 0
}
