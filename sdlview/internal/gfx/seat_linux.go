package gfx

/*
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

static void noteGlobal(void *found, void *registry, uint32_t name, const char *interface, uint32_t version) {
	if (strcmp(interface, "wl_seat") == 0) *(int *)found = 1;
}
static void ignoreRemoval(void *found, void *registry, uint32_t name) {}

// Asks the compositor, if there is one, for its list of globals.
static int compositorLacksSeat(void) {
	void *wl = dlopen("libwayland-client.so.0", RTLD_LAZY);
	void *display = wl ? ((void *(*)(const char *))dlsym(wl, "wl_display_connect"))(0) : 0;
	if (!display) return 0;
	const uint32_t getRegistry = 1;
	void *registry = ((void *(*)(void *, uint32_t, void *, ...))dlsym(wl, "wl_proxy_marshal_constructor"))(
		display, getRegistry, dlsym(wl, "wl_registry_interface"), (void *)0);
	void *listener[] = {noteGlobal, ignoreRemoval};
	int found = 0;
	((int (*)(void *, void *, void *))dlsym(wl, "wl_proxy_add_listener"))(registry, listener, &found);
	((int (*)(void *))dlsym(wl, "wl_display_roundtrip"))(display);
	((void (*)(void *))dlsym(wl, "wl_proxy_destroy"))(registry);
	((void (*)(void *))dlsym(wl, "wl_display_disconnect"))(display);
	return !found;
}
*/
import "C"

import (
	"errors"
	"os"

	"github.com/veandco/go-sdl2/sdl"
)

// checkSeat turns a crash into a sentence: SDL 2.26 follows a null pointer as
// it starts on a Wayland compositor that has no input seat.
func checkSeat() error {
	var version sdl.Version
	sdl.GetVersion(&version)
	driver := os.Getenv("SDL_VIDEODRIVER")
	usesWayland := driver == "wayland" || (driver == "" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") != "")
	// An inherited socket can be connected only once, and SDL needs it.
	if version.Minor == 26 && usesWayland && os.Getenv("WAYLAND_SOCKET") == "" && C.compositorLacksSeat() != 0 {
		return errors.New("cannot open a window: this Wayland compositor has no input seat, and SDL 2.26 needs one")
	}
	return nil
}
