package gfx

/*
#include <dlfcn.h>

// SDL loads Xlib at run time, so it is looked up and not linked. The connection is our own,
// since go-sdl2's GetWMInfo gives SDL too small a struct to write in.
static int rootListsHints(void) {
	void *xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
	void *display = xlib ? ((void *(*)(const char *))dlsym(xlib, "XOpenDisplay"))(0) : 0;
	if (!display) return 1;
	unsigned long root = ((unsigned long (*)(void *))dlsym(xlib, "XDefaultRootWindow"))(display);
	unsigned long wanted = ((unsigned long (*)(void *, const char *, int))dlsym(xlib, "XInternAtom"))(display, "_NET_SUPPORTED", 1);
	int count = 0, found = 0;
	unsigned long *names = ((unsigned long *(*)(void *, unsigned long, int *))dlsym(xlib, "XListProperties"))(display, root, &count);
	while (count--) found |= names[count] == wanted;
	if (names) ((int (*)(void *))dlsym(xlib, "XFree"))(names);
	((int (*)(void *))dlsym(xlib, "XCloseDisplay"))(display);
	dlclose(xlib);
	return found;
}
*/
import "C"

import "github.com/veandco/go-sdl2/sdl"

// onBareX reports whether the game is on X11 with no window manager to make it fullscreen, as under xinit on a cabinet.
func onBareX() bool {
	driver, _ := sdl.GetCurrentVideoDriver()
	return driver == "x11" && C.rootListsHints() == 0
}
