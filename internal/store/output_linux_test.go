package store_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"snakepit/internal/store"
)

func TestOutputAddsToAStreamAndReplacesAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	must(t, store.WriteOutput(path, []byte("old\n")))
	must(t, store.WriteOutput(path, []byte("one\n")))
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer log.Close()
	must(t, store.WriteOutput(fmt.Sprint("/dev/fd/", log.Fd()), []byte("two\n")))
	wantFile(t, path, "one\ntwo\n")
}

func TestOutputSharesItsPlaceWithStandardOutput(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	defer log.Close()
	stdout := os.Stdout
	os.Stdout = log
	err = store.WriteOutput(fmt.Sprint("/dev/fd/", log.Fd()), []byte("replay\n"))
	os.Stdout = stdout
	must(t, err)
	fmt.Fprintln(log, "result")
	wantFile(t, log.Name(), "replay\nresult\n")
}

func TestOutputGoesDownAPipe(t *testing.T) {
	r, w, err := os.Pipe()
	must(t, err)
	defer r.Close()
	must(t, store.WriteOutput(fmt.Sprint("/dev/fd/", w.Fd()), []byte("replay")))
	must(t, w.Close())
	if got, err := io.ReadAll(r); string(got) != "replay" {
		t.Errorf("got %q (%v)", got, err)
	}
}
