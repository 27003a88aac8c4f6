package cli_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"snakepit/internal/games/arcadegame"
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

const smallLevel = "#######\n#.....#\n#.>.@.#\n#.....#\n#######\n"

func TestAPackIsFoundByItsPathOrItsName(t *testing.T) {
	freshHome(t)
	machine := t.TempDir()
	write(t, "machine.toml", "levels = '"+machine+"'")
	for _, dir := range []string{"here", "snakepit/levels/Mine", machine + "/lent"} {
		write(t, dir+"/10.txt", smallLevel)
		write(t, dir+"/2.txt", smallLevel)
		write(t, dir+"/3.txt", "game: spampede\n"+smallLevel)
	}
	for flag, name := range map[string]string{"here/": "here", "mine": "Mine", "lent": "lent"} {
		o := run(t, 0, "play snake --pack "+flag).window.Play.Options.(arcadegame.Campaign)
		if o.Pack != name || len(o.Levels) != 2 || o.Levels[1].Name != "10" {
			t.Errorf("--pack %s gave %+v", flag, o)
		}
	}
	wantIn(t, run(t, 0, "simulate spampede --pack lent --level 2").stdout, `"outcome":"win"`, `"eaten":2`)
	wantIn(t, run(t, 2, "play snake --pack here --level 3").stderr, "1 to 2")
	wantIn(t, run(t, 2, "play snake --pack gone").stderr, "originals, coils, Mine, lent")
	write(t, "other/1.txt", "game: spampede\n"+smallLevel)
	wantIn(t, run(t, 1, "play snake --pack other").stderr, "none of its levels is for Snake Pit")
	write(t, "here/4.txt", "#?#")
	wantIn(t, run(t, 1, "play snake --pack here").stderr, "4.txt:1:2")
}

func TestCheckTakesAFolder(t *testing.T) {
	freshHome(t)
	write(t, "all/plain.txt", smallLevel)
	write(t, "all/pack/signed.txt", "author: Ada\n"+smallLevel)
	wantIn(t, run(t, 0, "levels check all").stdout, `"plain", 5 rows`, `"signed" by Ada, 5 rows`)
	lines := strings.Split(run(t, 0, "levels check --json all").stdout, "\n")
	_, hash, _ := strings.Cut(lines[0], `"hash"`)
	wantIn(t, lines[1], `"author":"Ada"`, `"hash"`+hash)

	write(t, "all/bad.txt", "#?#")
	r := run(t, 1, "levels check all")
	wantIn(t, r.stderr+r.stdout, "bad.txt:1:2", "signed.txt: ok")
	write(t, "bare/.keep", "")
	wantIn(t, run(t, 1, "levels check bare").stderr, "no level files")
}

func TestCheckRefusesAFolderThatIsTooLargeToPlay(t *testing.T) {
	freshHome(t)
	for i := range 100 {
		write(t, fmt.Sprintf("all/big/%d.txt", i), smallLevel)
		write(t, fmt.Sprintf("snakepit/levels/%d.txt", i), smallLevel)
	}
	run(t, 0, "levels check all/big")
	write(t, "all/big/more.txt", smallLevel)
	for _, command := range []string{"levels check all/big", "levels check all", "play snake --pack all/big"} {
		wantIn(t, run(t, 1, command).stderr, "big: a pack may have at most 100 levels, not 101")
	}
	write(t, "snakepit/levels/more.txt", smallLevel)
	run(t, 0, "levels check snakepit/levels")
}
