//go:build linux

package main

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// clockTick is the unit in which Linux reports CPU time.
const clockTick = 10 * time.Millisecond

// cpuTime is the time that all of a process's threads have run, in its own code and in the kernel.
func cpuTime(pid int) (time.Duration, error) {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	// The program's name may hold spaces, so fields are counted from its closing bracket.
	stat := string(data)
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	var user, system time.Duration
	_, err = fmt.Sscan(fields[11]+" "+fields[12], &user, &system)
	return (user + system) * clockTick, err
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
