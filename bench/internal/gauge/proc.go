//go:build linux

package gauge

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// CPUTime is the time that all of a process's threads have run, in its own code and in the kernel.
func CPUTime(pid int) (time.Duration, error) {
	clock := int32(^pid<<3 | 2) // as clock_getcpuclockid gives
	var spent unix.Timespec
	if err := unix.ClockGettime(clock, &spent); err != nil {
		return 0, fmt.Errorf("the program has exited: %w", err)
	}
	return time.Duration(spent.Nano()), nil
}

// MachineCPUTime is the time that all the cores have been busy.
func MachineCPUTime() (time.Duration, error) {
	data, err := os.ReadFile("/proc/stat")
	if err != nil {
		return 0, err
	}
	const tick = 10 * time.Millisecond
	var user, nice, system, idle, waiting, interrupts, softInterrupts int64
	_, err = fmt.Sscanf(string(data), "cpu %d %d %d %d %d %d %d", &user, &nice, &system, &idle, &waiting, &interrupts, &softInterrupts)
	return time.Duration(user+nice+system+interrupts+softInterrupts) * tick, err
}

// PSSMiB is a process's memory, with each shared page divided between those who share it.
func PSSMiB(pid int) (float64, error) { return readMiB(pid, "smaps_rollup", "Pss") }

// PeakMiB is the most memory that a process has had resident, shared pages and all.
func PeakMiB(pid int) (float64, error) { return readMiB(pid, "status", "VmHWM") }

func readMiB(pid int, file, field string) (float64, error) {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(data), "\n"+field+":")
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

// Load is the load average over the last minute.
func Load() string {
	data, _ := os.ReadFile("/proc/loadavg")
	minute, _, _ := strings.Cut(string(data), " ")
	return cmp.Or(minute, "unknown")
}
