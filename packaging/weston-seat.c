/* Headless Weston has no seat, and SDL 2.26 crashes in SDL_Init without one.
 * scripts/check-dist loads this module to add one. It is in no package. */
#include <stdlib.h>

/* Declared here so that the check needs no headers of a particular libweston. */
void weston_seat_init(void *seat, void *compositor, const char *name);

int wet_module_init(void *compositor, int *argc, char *argv[]) {
	void *seat = calloc(1, 1 << 16); /* far larger than struct weston_seat */
	if (!seat) {
		return -1;
	}
	weston_seat_init(seat, compositor, "check");
	return 0;
}
