package cli_test

import (
	"os"
	"testing"
)

func TestCheckWarnsAndStillPasses(t *testing.T) {
	freshHome(t)
	if err := os.WriteFile("bare.txt", []byte("food: 0\n#>.#\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := run(t, 0, "levels check bare.txt")
	wantIn(t, r.stdout, "bare.txt: ok")
	wantIn(t, r.stderr, "bare.txt:2:1: warning: no food")
}

func TestAnalyseNamesUTF16WithNoBOM(t *testing.T) {
	freshHome(t)
	if err := os.WriteFile("wide", []byte("{\x00}\x00"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantIn(t, run(t, 1, "analyse wide").stderr, "UTF-16 with no BOM")
}
