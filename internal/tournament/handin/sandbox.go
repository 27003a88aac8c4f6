package handin

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

const (
	confinedCell = "/bot"
	mostThreads  = 128 // of all a bot's processes together
	largestFile  = 256 << 20
)

// allowance is what a confined program may use.
type allowance struct {
	mount       string // bubblewrap's flag for the cell
	memory, tmp int64  // bytes for each process, and in /tmp
}

var (
	playing  = allowance{"--ro-bind", 1 << 30, 64 << 20}
	building = allowance{"--bind", 2 << 30, 512 << 20}
)

// sandbox confines programs with bubblewrap.
type sandbox struct {
	bwrap  string
	system []string // the flags that show the system's files
}

func newSandbox() (*sandbox, error) {
	if runtime.GOOS != "linux" {
		return nil, errors.New("bots can be confined only on Linux; run the tournament in a virtual machine instead")
	}
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, errors.New("confining bots needs bubblewrap; install it, as with: sudo apt install bubblewrap")
	}
	s := &sandbox{bwrap: bwrap}
	// Of /etc, only what programs need to start: the rest may hold secrets.
	for _, pattern := range []string{"/usr", "/bin", "/sbin", "/lib*", "/etc/alternatives", "/etc/ld.so.*", "/etc/localtime",
		"/etc/java*", "/etc/crypto-policies", "/etc/python*", "/etc/mono"} {
		paths, _ := filepath.Glob(pattern) // the patterns are sound
		for _, path := range paths {
			if target, err := os.Readlink(path); err == nil && filepath.Dir(path) == "/" {
				s.system = append(s.system, "--symlink", target, path)
			} else {
				s.system = append(s.system, "--ro-bind-try", path, path)
			}
		}
	}
	if err := s.try([]string{"sh", "-c", "true & wait"}); err != nil {
		return nil, fmt.Errorf("bubblewrap cannot confine bots here (%w); it needs version 0.8 or later, prlimit from util-linux, "+
			"and a system that lets it make user namespaces, which a container or AppArmor may forbid: "+
			"ask the administrator to allow them, or use a virtual machine", err)
	}
	return s, nil
}

// try runs a program as a bot would be run. The error holds what it printed.
func (s *sandbox) try(words []string, needs ...interpreter) error {
	confined := s.wrap(launch{dir: "/", words: words}, "", playing, needs).words
	said, err := exec.Command(confined[0], confined[1:]...).CombinedOutput()
	if err != nil {
		return errors.New(cmp.Or(strings.TrimSpace(string(said)), err.Error()))
	}
	return nil
}

// wrap confines a program to the system, its interpreters and its cell, if it has one.
func (s *sandbox) wrap(program launch, cell string, may allowance, needs []interpreter) launch {
	size := strconv.FormatInt(may.tmp, 10)
	// A bot can read bubblewrap's environment, so that too is emptied.
	words := slices.Concat([]string{"env", "-i", s.bwrap,
		"--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--hostname", "bot", "--die-with-parent", "--new-session",
		"--proc", "/proc", "--dev", "/dev", "--size", size, "--tmpfs", "/dev/shm", "--size", size, "--tmpfs", "/tmp"}, s.system)
	var path, shown []string
	for _, need := range needs {
		path = append(path, filepath.Dir(need.path))
		for _, file := range need.files {
			if !strings.HasPrefix(file, "/usr/") && !slices.Contains(shown, file) {
				shown = append(shown, file)
				words = append(words, "--ro-bind-try", file, file)
			}
		}
	}
	if cell != "" {
		words = append(words, may.mount, cell, confinedCell)
	}
	words = append(words, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", cmp.Or(program.dir, confinedCell))
	path = append(path, "/usr/local/bin", "/usr/bin", "/bin")
	env := []string{"PATH=" + strings.Join(path, ":"), "HOME=/tmp", "LANG=C.UTF-8", "OMP_NUM_THREADS=1"}
	for _, variable := range append(env, program.env...) {
		name, value, _ := strings.Cut(variable, "=")
		words = append(words, "--setenv", name, value)
	}
	// The limit is on data and not on addresses, of which Java, Go and Node reserve gigabytes.
	// Set inside the namespace, the limit on threads counts only the bot's own.
	words = append(words, "prlimit", fmt.Sprint("--data=", may.memory), fmt.Sprint("--nproc=", mostThreads),
		fmt.Sprint("--fsize=", largestFile), "--core=0", "--")
	return launch{words: append(words, program.words...)}
}
