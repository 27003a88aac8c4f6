package gfx

/*
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

typedef struct {
	void *wl;   // libwayland-client, which SDL too loads only if it is there
	int seats, keyboards;
	void *bound[8];
} Survey;

static void listenTo(Survey *s, void *proxy, void **listener) {
	((int (*)(void *, void *, void *))dlsym(s->wl, "wl_proxy_add_listener"))(proxy, listener, s);
}

static void noteCapabilities(Survey *s, void *seat, uint32_t capabilities) {
	const uint32_t keyboard = 2;
	if (capabilities & keyboard) s->keyboards++;
}

static void noteGlobal(Survey *s, void *registry, uint32_t name, const char *interface, uint32_t version) {
	static void *listener[] = {noteCapabilities};
	if (strcmp(interface, "wl_seat") != 0 || s->seats == sizeof s->bound / sizeof *s->bound) return;
	const uint32_t bind = 0, first = 1; // the first version has only the one event
	void *seat = ((void *(*)(void *, uint32_t, void *, uint32_t, ...))dlsym(s->wl, "wl_proxy_marshal_constructor_versioned"))(
		registry, bind, dlsym(s->wl, "wl_seat_interface"), first, name, interface, first, (void *)0);
	listenTo(s, seat, listener);
	s->bound[s->seats++] = seat;
}

static void ignoreRemoval(Survey *s, void *registry, uint32_t name) {}

// Counts the compositor's seats and their keyboards. It returns 0 if none answers.
static int survey(int *seats, int *keyboards) {
	Survey s = {dlopen("libwayland-client.so.0", RTLD_LAZY)};
	void *display = s.wl ? ((void *(*)(const char *))dlsym(s.wl, "wl_display_connect"))(0) : 0;
	if (!display) return 0;
	const uint32_t getRegistry = 1;
	void *registry = ((void *(*)(void *, uint32_t, void *, ...))dlsym(s.wl, "wl_proxy_marshal_constructor"))(
		display, getRegistry, dlsym(s.wl, "wl_registry_interface"), (void *)0);
	void *listener[] = {noteGlobal, ignoreRemoval};
	listenTo(&s, registry, listener);
	int (*roundtrip)(void *) = dlsym(s.wl, "wl_display_roundtrip");
	int answered = roundtrip(display) >= 0 && roundtrip(display) >= 0; // the seats, then what they have
	void (*destroy)(void *) = dlsym(s.wl, "wl_proxy_destroy");
	for (int i = 0; i < s.seats; i++) destroy(s.bound[i]);
	destroy(registry);
	((void (*)(void *))dlsym(s.wl, "wl_display_disconnect"))(display);
	*seats = s.seats, *keyboards = s.keyboards;
	return answered;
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
	if version.Minor != 26 || !usesWayland {
		return nil
	}
	if seats, _, known := surveySeats(); known && seats == 0 {
		return errors.New("cannot open a window: this Wayland compositor has no input seat, and SDL 2.26 needs one")
	}
	return nil
}

// WaylandHasKeyboard asks the compositor, since SDL does not say.
func WaylandHasKeyboard() (has, known bool) {
	_, keyboards, known := surveySeats()
	return keyboards > 0, known
}

func surveySeats() (seats, keyboards int, known bool) {
	// An inherited socket can be connected only once, and SDL needs it.
	if os.Getenv("WAYLAND_SOCKET") != "" {
		return 0, 0, false
	}
	var seatCount, keyboardCount C.int
	known = C.survey(&seatCount, &keyboardCount) != 0
	return int(seatCount), int(keyboardCount), known
}
