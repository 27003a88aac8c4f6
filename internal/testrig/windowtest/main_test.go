//go:build linux

package windowtest

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"snakepit/internal/testrig/netrig"
	"snakepit/internal/testrig/xrig"
)

const moduleRoot = "../../.."

// binary is where the program is built, once for all the tests.
var binary string

var prebuilt = flag.String("binary", "", "test this `program`, such as a release, and do not build one")

func TestMain(m *testing.M) {
	if !netrig.Isolated() {
		// This fetches the modules that the build needs, while it still can. The build reports a failure.
		_ = exec.Command("go", "list", "-C", moduleRoot, "-buildvcs=false", "-deps", ".").Run()
	}
	if err := netrig.Isolate(); err != nil {
		fmt.Fprintln(os.Stderr, "network play is off:", err)
	}
	// These tests mostly wait, so run more at once than there are cores. A -parallel that is given still wins.
	_ = flag.Set("test.parallel", fmt.Sprint(2*runtime.GOMAXPROCS(0))) // any number is valid
	dir, err := os.MkdirTemp("", "windowtest-")
	if err == nil {
		err = os.Chmod(dir, 0o755) // one test runs the program as another user
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "snakepit")
	m.Run()
}

var build = sync.OnceValue(func() error {
	if *prebuilt != "" {
		binary = *prebuilt
		return nil
	}
	if out, err := exec.Command("go", "build", "-C", moduleRoot, "-buildvcs=false", "-o", binary, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	// go test reuses a result until a file or folder that the test opened
	// changes, and cannot see what the compiler read. So open the source folders.
	return filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != moduleRoot && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
})

// begin opens every test.
func begin(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("opens real windows")
	}
	if err := xrig.CheckTools(); err != nil {
		t.Skipf("`make test` installs what is missing: %v", err)
	}
	t.Parallel()
	must(t, build())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
