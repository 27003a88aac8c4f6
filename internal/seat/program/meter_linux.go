package program

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// meter counts the processor time of a program and its descendants, which a busy machine does not change.
type meter struct {
	root int
	used map[int]time.Duration // by process, when it was last read
}

func newMeter(pid int) *meter { return &meter{pid, map[int]time.Duration{pid: 0}} }

// spent is the time used since it was last called.
func (m *meter) spent() (sum time.Duration) {
	for pid, before := range m.used {
		now, alive := processorTime(pid)
		if !alive {
			delete(m.used, pid)
			continue
		}
		sum += max(now-before, 0)
		m.used[pid] = now
	}
	return sum
}

// survey finds new descendants, and reports whether any thread wants a processor or a disk.
func (m *meter) survey() (working bool) {
	pids := []int{m.root}
	for len(pids) > 0 {
		pid := pids[0]
		pids = pids[1:]
		if _, known := m.used[pid]; !known {
			m.used[pid], _ = processorTime(pid) // what it has used so far may belong to earlier turns
		}
		dir := "/proc/" + strconv.Itoa(pid) + "/task"
		threads, _ := os.ReadDir(dir) // a process may end at any moment, and then has none
		for _, thread := range threads {
			stat, _ := os.ReadFile(filepath.Join(dir, thread.Name(), "stat"))
			state := stat[bytes.LastIndexByte(stat, ')')+1:] // after the name: R is runnable, and D waits for a disk
			working = working || bytes.HasPrefix(state, []byte(" R")) || bytes.HasPrefix(state, []byte(" D"))
			children, _ := os.ReadFile(filepath.Join(dir, thread.Name(), "children"))
			for word := range bytes.FieldsSeq(children) {
				child, _ := strconv.Atoi(string(word))
				pids = append(pids, child)
			}
		}
	}
	return working
}

// processorTime reads the clock that clock_getcpuclockid(3) would name.
func processorTime(pid int) (_ time.Duration, alive bool) {
	// Linux makes the clock's id from the inverted process id, with the kind of clock in the low three bits.
	const schedulerClock = 2
	clock := int32(^pid<<3 | schedulerClock)
	var used unix.Timespec
	err := unix.ClockGettime(clock, &used)
	return time.Duration(used.Nano()), err == nil
}
