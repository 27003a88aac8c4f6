package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakepit/internal/store"
	"snakepit/levels"
)

func TestALongNameGetsAShorterFileName(t *testing.T) {
	level, err := levels.Load("../../levels/testdata/faults/long-name.txt")
	must(t, err)
	path, err := store.Home{Data: t.TempDir()}.SaveNewLevel(level)
	must(t, err)
	wantFile(t, path, levels.Format(level))
	if want := strings.Repeat("迷", 33) + ".txt"; filepath.Base(path) != want {
		t.Errorf("saved as %s, want %s", path, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}
