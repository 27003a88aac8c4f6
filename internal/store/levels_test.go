package store_test

import (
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
