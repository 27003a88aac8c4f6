//go:build linux

package lab

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"unsafe"

	"snakepit/internal/records"
	"snakepit/internal/store"
)

const (
	firstUID = 61000
	roleEnv  = "LABSCORES_TEST_ROLE"
)

// TestChild is one process of TestTwentyProcessesPostAtOnce.
func TestChild(t *testing.T) {
	role, f := os.Getenv(roleEnv), Folder{Dir: os.Getenv("LABSCORES_TEST_DIR")}
	if role == "" {
		t.Skip("it runs as a child process")
	}
	if role == "vandal" {
		for _, path := range filesIn(t, f, "*") {
			for _, err := range []error{os.WriteFile(path, nil, 0o644), os.Chmod(path, 0o666), os.Rename(path, path+"x"), os.Remove(path)} {
				if !errors.Is(err, fs.ErrPermission) {
					t.Errorf("%s: got %v, want a refusal", path, err)
				}
			}
		}
		return
	}
	n, err := strconv.Atoi(role)
	must(t, err)
	own := tablesOf(childScore(t, n))
	syscall.Umask(0o077)
	if doomed(n) {
		dieMidWrite(t)
	}
	_, err = io.ReadAll(os.Stdin) // the starting gun
	must(t, err)
	must(t, f.Post(t.Context(), own))
}

func childScore(t *testing.T, n int) records.Score { return play(t, n+1, uint64(n), 100) }

func doomed(n int) bool { return n%4 == 3 }

// dieMidWrite has the kernel kill this process at the 100th byte of a file.
func dieMidWrite(t *testing.T) {
	must(t, syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: 100}))
	// Go ignores SIGXFSZ, and has no call that restores the default.
	var byDefault [4]uint64
	if _, _, errno := syscall.RawSyscall6(syscall.SYS_RT_SIGACTION, uintptr(syscall.SIGXFSZ), uintptr(unsafe.Pointer(&byDefault)), 0, 8, 0, 0); errno != 0 {
		t.Fatal(errno)
	}
}

func TestTwentyProcessesPostAtOnce(t *testing.T) {
	// Other accounts must be able to reach both the folder and the program.
	f := newFolder(t)
	top := filepath.Dir(f.Dir)
	must(t, os.Chmod(top, 0o755))
	must(t, os.Chmod(f.Dir, 0o777|fs.ModeSticky))
	self, err := os.ReadFile("/proc/self/exe")
	must(t, err)
	program := filepath.Join(top, "program")
	must(t, os.WriteFile(program, self, 0o700))
	must(t, os.Chmod(program, 0o755))

	gun, trigger, err := os.Pipe()
	must(t, err)
	defer gun.Close()
	defer trigger.Close()
	root := os.Geteuid() == 0
	start := func(role string, uid int) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), program, "-test.run=^TestChild$")
		cmd.Env = []string{roleEnv + "=" + role, "LABSCORES_TEST_DIR=" + f.Dir}
		cmd.Dir, cmd.Stdin, cmd.Stdout = top, gun, t.Output()
		if root {
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uint32(uid), Gid: firstUID}}
		}
		must(t, cmd.Start())
		return cmd
	}
	var children []*exec.Cmd
	for n := range 20 {
		children = append(children, start(strconv.Itoa(n), firstUID+n%5))
	}
	must(t, trigger.Close())
	var finished []records.Score
	for n, child := range children {
		if err := child.Wait(); !doomed(n) {
			must(t, err)
			finished = append(finished, childScore(t, n))
		} else if child.ProcessState.Exited() {
			t.Fatalf("process %d was not killed: %v", n, err)
		}
	}
	if halves := filesIn(t, f, store.TempPrefix+"*"); len(halves) != len(children)-len(finished) {
		t.Errorf("the killed processes left %q", halves)
	}
	if root {
		must(t, start("vandal", firstUID+5).Wait())
	}
	for _, row := range wantRows(t, f, finished...) {
		info, err := os.Stat(row.Path)
		must(t, err)
		owner := os.Geteuid()
		if root {
			owner = firstUID + int(row.Seed)%5
		}
		if want := (logins{}).of(owner); info.Mode() != 0o644 || row.Account != want {
			t.Errorf("got %v of %s, want 0644 of %s", info.Mode(), row.Account, want)
		}
	}
}
