package cli_test

import (
	"reflect"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
)

func TestFlagsChooseTheSecondEditionsModes(t *testing.T) {
	freshHome(t)
	for line, want := range map[string]match.Options{
		"snake --mode arcade":              arcadegame.MainPack(snakegame.ID).From(1),
		"snake --level 7 --single":         arcadegame.MainPack(snakegame.ID).From(7).Alone(),
		"snake --pack Coils --level 2":     arcadegame.CoilsPack().From(2),
		"snake --pack Originals --level 3": arcadegame.OriginalPack(snakegame.ID).From(3),
		"spampede --single":                arcadegame.MainPack(spampedegame.ID).From(1).Alone(),
		"snake --mode endless":             arcadegame.Endless{},
		"snake --wrap":                     arcadegame.Endless{Wrap: true},
		"snake --date 2020-02-29":          arcadegame.Daily{Day: 20200229},
	} {
		if got := run(t, 0, "play "+line).window.Play.Options; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", line, got)
		}
	}
	if run(t, 0, "play snake --mode daily").window.Play.Practice || !run(t, 0, "play snake --date 2020-02-29").window.Play.Practice {
		t.Error("today's Daily should rank, and no other")
	}
}

func TestMistakesInTheSecondEditionsFlags(t *testing.T) {
	freshHome(t)
	for line, want := range map[string]string{
		"snake --date 2021-02-29":                  "is not a date",
		"snake --mode daily --wrap":                "--wrap is for Endless",
		"snake --single --speed 3":                 "--speed is for Classic",
		"snake --pack other":                       "there is no pack",
		"snake --pack originals --level a.txt":     "takes a number",
		"snake --mode endless --players easy,hard": "one player",
		"snake --players easy":                     "one player",
		"spampede --mode daily":                    "no daily mode",
	} {
		wantIn(t, run(t, 2, "play "+line).stderr, want)
	}
}

func TestEachComputersRecordingVerifies(t *testing.T) {
	freshHome(t)
	write(t, "field.txt", "........\n.>...@..\n...@....\n........")
	for _, flags := range []string{"snake --level field.txt --players hard", "spampede --level field.txt --players medium", "snake --mode endless --players easy", "snake --date 2020-02-29 --players easy"} {
		if played := run(t, 0, "simulate "+flags+" --seed 1 --record game.replay").stdout; run(t, 0, "verify game.replay").stdout != played {
			t.Errorf("%s does not verify as %s", flags, played)
		}
	}
}
