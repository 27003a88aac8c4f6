package sdlview

/*
// Each time the loop comes back from sleeping in SDL, the Go runtime's monitor
// thread starts to poll every 20 µs, which in a gliding game costs more CPU
// than the game does. With a wide timer slack the kernel stretches those naps.
// A thread can set only its own slack, but inherits it: so widen it before the
// runtime starts, and then have every thread but the monitor narrow it again.
#define _GNU_SOURCE
#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

__attribute__((constructor)) static void widenSlack(void) { prctl(PR_SET_TIMERSLACK, 200000000UL); }

static void narrowSlack(int signal) { prctl(PR_SET_TIMERSLACK, 50000UL); }

static void narrowAllButTheMonitor(void) {
	narrowSlack(0);
	const int narrow = SIGRTMIN + 7;
	struct sigaction action = {.sa_handler = narrowSlack, .sa_flags = SA_ONSTACK | SA_RESTART};
	DIR *threads = sigaction(narrow, &action, 0) == 0 ? opendir("/proc/self/task") : 0;
	if (!threads) return;
	// They are listed as they were made: the main thread, then the monitor.
	int seen = 0;
	for (struct dirent *entry; (entry = readdir(threads));) {
		int thread = atoi(entry->d_name);
		if (thread > 0 && ++seen > 2) syscall(SYS_tgkill, getpid(), thread, narrow);
	}
	closedir(threads);
}
*/
import "C"

func init() { C.narrowAllButTheMonitor() }
