//go:build linux

package main

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime is the time that all of a process's threads have run, in its own code and in the kernel.
func cpuTime(pid int) (time.Duration, error) {
	clock := int32(^pid<<3 | 2) // as clock_getcpuclockid gives
	var spent unix.Timespec
	if err := unix.ClockGettime(clock, &spent); err != nil {
		return 0, fmt.Errorf("the program has exited: %w", err)
	}
	return time.Duration(spent.Nano()), nil
}

// pssMiB is a process's memory, with each shared page divided between those who share it.
func pssMiB(pid int) (float64, error) {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(data), "\nPss:")
	var kib float64
	_, err = fmt.Sscan(rest, &kib)
	return kib / 1024, err
}

// hardware names the processor, and counts the cores that the run may use.
func hardware() string {
	model := runtime.GOARCH
	data, _ := os.ReadFile("/proc/cpuinfo") // the architecture will do
	if _, rest, found := strings.Cut(string(data), "model name\t: "); found {
		model, _, _ = strings.Cut(rest, "\n")
	}
	return fmt.Sprintf("%s, %d cores", model, runtime.GOMAXPROCS(0))
}

// load is the load average over the last minute.
func load() string {
	data, _ := os.ReadFile("/proc/loadavg")
	minute, _, _ := strings.Cut(string(data), " ")
	return cmp.Or(minute, "unknown")
}
