package gfx

/*
#cgo pkg-config: sdl2
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <poll.h>
#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xatom.h>

// SDL loads Xlib at run time, so it is looked up and not linked.
static void *xlibFunction(const char *name) {
	void *xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
	void *function = dlsym(xlib, name);
	dlclose(xlib);
	return function;
}
#define XLIB(name) ((__typeof__(&name))xlibFunction(#name))

typedef struct { Display *display; Window id; } XWindow;

// go-sdl2's GetWMInfo gives SDL too small a struct to write in.
static XWindow xWindow(void *window) {
	SDL_SysWMinfo info = {0};
	SDL_VERSION(&info.version);
	SDL_GetWindowWMInfo(window, &info);
	return (XWindow){info.info.x11.display, info.info.x11.window};
}

static XWindowAttributes attributes(Display *display, Window id) {
	XWindowAttributes found = {0};
	XLIB(XGetWindowAttributes)(display, id, &found);
	return found;
}

static int rootListsHints(Display *display) {
	Atom wanted = XLIB(XInternAtom)(display, "_NET_SUPPORTED", False);
	int count = 0, found = 0;
	Atom *names = XLIB(XListProperties)(display, DefaultRootWindow(display), &count);
	while (count--) found |= names[count] == wanted;
	if (names) XLIB(XFree)(names);
	return found;
}

// A manager that has gone leaves its hints on the root window, so look for its claim on that window's events too.
// One with no hints, such as twm, does not count: it knows nothing of fullscreen.
static int hasManager(void *window) {
	Display *display = xWindow(window).display;
	return (attributes(display, DefaultRootWindow(display)).all_event_masks & SubstructureRedirectMask) && rootListsHints(display);
}

static void markFullscreen(void *window, int on) {
	XWindow x = xWindow(window);
	Atom state = XLIB(XInternAtom)(x.display, "_NET_WM_STATE", False);
	Atom fullscreen = XLIB(XInternAtom)(x.display, "_NET_WM_STATE_FULLSCREEN", False);
	XLIB(XChangeProperty)(x.display, x.id, state, XA_ATOM, 32, PropModeReplace, (unsigned char *)&fullscreen, on);
	XLIB(XSync)(x.display, False);
}

// Openbox takes the keyboard as it starts, and gives it back only to the window that the root names as active.
static void markActiveIfUnmanaged(void *window) {
	if (hasManager(window)) return;
	XWindow x = xWindow(window);
	Atom active = XLIB(XInternAtom)(x.display, "_NET_ACTIVE_WINDOW", False);
	XLIB(XChangeProperty)(x.display, DefaultRootWindow(x.display), active, XA_WINDOW, 32, PropModeReplace, (unsigned char *)&x.id, 1);
}

static void askToShow(void *window) {
	XWindow x = xWindow(window);
	XLIB(XMapRaised)(x.display, x.id);
}

static void askManager(XWindow x, const char *what, long first, long second) {
	Atom type = XLIB(XInternAtom)(x.display, what, False);
	XEvent request = {.xclient = {.type = ClientMessage, .window = x.id, .message_type = type, .format = 32, .data.l = {first, second}}};
	XLIB(XSendEvent)(x.display, DefaultRootWindow(x.display), False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
}

// It asks as a pager would (EWMH 1.5). Even so, Openbox will not leave the desktop that is on show.
static void askForKeyboard(void *window) {
	const long fromPager = 2, everyDesktop = 0xFFFFFFFF;
	askManager(xWindow(window), "_NET_WM_DESKTOP", everyDesktop, fromPager);
	askManager(xWindow(window), "_NET_ACTIVE_WINDOW", fromPager, CurrentTime);
}

// In this order it is right even if a manager arrives part way through.
static void holdScreen(void *window, int left, int top, int width, int height) {
	const long add = 1;
	XWindow x = xWindow(window);
	if (!hasManager(window)) {
		XLIB(XMoveResizeWindow)(x.display, x.id, left, top, width, height);
		markFullscreen(window, 1);
	}
	askManager(x, "_NET_WM_STATE", add, XLIB(XInternAtom)(x.display, "_NET_WM_STATE_FULLSCREEN", False));
	XLIB(XFlush)(x.display);
}

static int isOnShow(void *window) {
	XWindow x = xWindow(window);
	return attributes(x.display, x.id).map_state == IsViewable;
}

static void awaitEvent(void *window, int milliseconds) {
	poll(&(struct pollfd){ConnectionNumber(xWindow(window).display), POLLIN}, 1, milliseconds);
}

// Focusing a hidden window is a fatal X error, and a manager hides the window for a moment as it starts.
// Grabbing the server stops that from happening between the check and the focus.
static void focusIfUnmanaged(void *window) {
	if (hasManager(window)) return;
	XWindow x = xWindow(window);
	XLIB(XGrabServer)(x.display);
	if (isOnShow(window)) XLIB(XSetInputFocus)(x.display, x.id, RevertToPointerRoot, CurrentTime);
	XLIB(XUngrabServer)(x.display);
	XLIB(XFlush)(x.display);
}
#else
static int hasManager(void *window) { return 1; }
static void markFullscreen(void *window, int on) {}
static void markActiveIfUnmanaged(void *window) {}
static void askToShow(void *window) {}
static void askForKeyboard(void *window) {}
static void holdScreen(void *window, int left, int top, int width, int height) {}
static int isOnShow(void *window) { return 1; }
static void awaitEvent(void *window, int milliseconds) {}
static void focusIfUnmanaged(void *window) {}
#endif
*/
import "C"

import (
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	askToShowEvery = 100 * time.Millisecond
	// After this the game goes on unseen: the manager may have put it on another desktop.
	showPatience = 3 * time.Second
)

func onX11() bool {
	driver, _ := sdl.GetCurrentVideoDriver()
	return driver == "x11"
}

// hasNoManager reports whether the game is on X11 with no window manager to make it fullscreen, as under xinit on a cabinet.
func (w *Window) hasNoManager() bool { return onX11() && C.hasManager(unsafe.Pointer(w.window)) == 0 }

// markFullscreen writes _NET_WM_STATE on a window that no manager has yet. A manager
// reads it whenever it takes the window, and leaves it there for the next (EWMH 1.5).
func (w *Window) markFullscreen(on bool) {
	var count C.int
	if on {
		count = 1
	}
	C.markFullscreen(unsafe.Pointer(w.window), count)
}

// show puts the window on the screen. On X11, SDL asks once and waits for ever (X11_ShowWindow in
// SDL_x11window.c), and a manager that is just starting can miss the request. So we ask until it is met.
func (w *Window) show() {
	if !onX11() {
		w.window.Show()
		return
	}
	// sdl2-compat takes a window out of a fullscreen that it was not asked for, so there we ask once it is shown.
	asksSDL := w.place.Fullscreen && IsSDL3() && !w.hasNoManager()
	if w.place.Fullscreen && !asksSDL {
		if w.hasNoManager() {
			w.cover()
		}
		w.markFullscreen(true)
	}
	window := unsafe.Pointer(w.window)
	var asked time.Time
	for began := time.Now(); time.Since(began) < showPatience; {
		if time.Since(asked) >= askToShowEvery {
			C.markActiveIfUnmanaged(window)
			C.askToShow(window)
			asked = time.Now()
		}
		if C.isOnShow(window) != 0 {
			break
		}
		C.awaitEvent(window, C.int(askToShowEvery.Milliseconds()))
	}
	C.focusIfUnmanaged(window)
	sdl.PumpEvents() // from which SDL learns that the window is shown, and its size
	if asksSDL {
		_ = w.window.SetFullscreen(sdl.WINDOW_FULLSCREEN_DESKTOP) // if it is refused, the window still works
	}
}

// raise brings the window forward. SDL would pass over one that the
// manager has hidden, and with no manager would leave the keyboard to nobody.
func (w *Window) raise() {
	if !onX11() {
		w.window.Raise()
		return
	}
	C.askForKeyboard(unsafe.Pointer(w.window))
	C.focusIfUnmanaged(unsafe.Pointer(w.window))
}

// HoldScreen makes a fullscreen window fill its display, if it does not. When a manager comes or goes, the
// window can be left the right size in the wrong place, and SDL's own idea of it cannot be trusted.
func (w *Window) HoldScreen() {
	if display, err := sdl.GetDisplayBounds(w.place.Display); err == nil && w.place.Fullscreen && onX11() {
		C.holdScreen(unsafe.Pointer(w.window), C.int(display.X), C.int(display.Y), C.int(display.W), C.int(display.H))
	}
}
