package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakepit/internal/store"
)

func folderOf(t *testing.T, names ...string) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range names {
		must(t, store.WriteFile(filepath.Join(dir, name), []byte("#####\n#>.@#\n#...#\n#####\n")))
	}
	return dir
}

func TestAPackIsInAPersonsOrder(t *testing.T) {
	dir := folderOf(t, "10.txt", "2.txt", "01.txt", "Maze 10", "maze 9.txt", "maze.txt", "maze-2.txt", "licence.txt", ".hidden", "2.txt~", "old/1.txt")
	must(t, os.WriteFile(filepath.Join(dir, "README.txt"), []byte("Levels by our class."), 0o600))
	list, _, err := store.LoadPack(dir)
	must(t, err)
	var names []string
	for _, level := range list {
		names = append(names, level.Name)
	}
	if want := []string{"01", "2", "10", "licence", "maze", "maze 9", "Maze 10", "maze-2"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestWhatIsNoPackIsRefused(t *testing.T) {
	faulty, full := folderOf(t, "1.txt"), t.TempDir()
	must(t, os.WriteFile(filepath.Join(faulty, "2.txt"), []byte("#..#\n"), 0o600))
	for i := range 101 {
		must(t, os.WriteFile(filepath.Join(full, fmt.Sprint(i)), nil, 0o600))
	}
	for dir, want := range map[string]string{
		faulty:                         "2.txt:1:1:",
		full:                           "at most 100 levels, not 101",
		t.TempDir():                    "no level files",
		filepath.Join(faulty, "1.txt"): "not a folder",
		filepath.Join(faulty, "gone"):  "gone: ",
	} {
		if list, _, err := store.LoadPack(dir); list != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %d levels and %v, want %q", len(list), err, want)
		}
	}
}
