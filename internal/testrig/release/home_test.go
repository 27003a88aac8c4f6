package release

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snakepit/internal/cli"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/settings"
	"snakepit/internal/settings/action"
	"snakepit/internal/store"
	"snakepit/levels"
)

// releaseHome is a copy of the home folder that the first release wrote, as this user's.
func releaseHome(t *testing.T) store.Home {
	root := t.TempDir()
	if err := os.CopyFS(root, os.DirFS(first+"/home")); err != nil {
		t.Fatal(err)
	}
	return useHome(t, root)
}

func useHome(t *testing.T, root string) store.Home {
	for name, folder := range map[string]string{"XDG_CONFIG_HOME": "config", "XDG_DATA_HOME": "data", "XDG_CACHE_HOME": "cache"} {
		t.Setenv(name, filepath.Join(root, folder))
	}
	return store.UserHome()
}

func TestEveryScoreIsPrintedAsTheReleasePrintedIt(t *testing.T) {
	type row struct {
		Game, Mode, Options, Name, Detail, Date, Replay string
		Rank, Score                                     int
	}
	rowsOf := func(lines []string) map[string]row {
		rows := map[string]row{}
		for _, line := range lines {
			var r row
			if err := json.Unmarshal([]byte(line), &r); err != nil {
				t.Fatal(err)
			}
			r.Replay = filepath.Base(r.Replay)
			rows[r.Replay] = r
		}
		return rows
	}
	want := rowsOf(linesOf(t, first+"/home/scores.jsonl"))
	releaseHome(t)
	for _, reading := range []string{"first", "cached"} {
		var out strings.Builder
		cli.Main([]string{"scores", "--json"}, cli.World{Stdout: &out, Stderr: &out})
		if got := rowsOf(strings.Split(strings.TrimSpace(out.String()), "\n")); !maps.Equal(got, want) || len(want) < 20 {
			t.Errorf("the %s reading gives\n%s", reading, out.String())
		}
	}
}

func TestTheSettingsOpenWhole(t *testing.T) {
	want := settings.Defaults()
	want.Fullscreen, want.Network, want.Rumble, want.Mute, want.ReducedMotion, want.SlowAssist = false, false, false, true, true, true
	want.Theme, want.EffectsVolume, want.MusicVolume, want.Name, want.Games = settings.BlueTheme, 3, 9, "Zoë", []match.GameID{dotsgame.ID, snakegame.ID}
	want.Keys, want.Buttons = map[action.Action][]string{action.Pause: {"Tab", "Left Shift", ""}}, map[action.Action]string{action.Reverse: "leftstick"}
	want.Sticks = []string{"03000000000000000000000000000000,Stick,a:b0,b:b1,"}
	want.Speed, want.Growth, want.Apples, want.Rivals, want.Wide = 7, 4, 25, 1, true
	want.DotsRows, want.DotsCols, want.DotsBox, want.DotsPlayers, want.DotsNames = 4, 6, 22, []match.Player{match.Human, match.Hard}, []string{"Zoë", "Bit"}
	if got, problems := settings.Load(releaseHome(t), settings.Defaults(), nil); !reflect.DeepEqual(got, want) || len(problems) > 0 {
		t.Errorf("got %+v (%v)\nwant %+v", got, problems, want)
	}
}

func TestTheSaveAndTheLevelOpenWhole(t *testing.T) {
	home, queue := releaseHome(t), jobs.New(func() {})
	var save *records.Save
	records.NewKeeper(home, queue, func(doing string, err error) { t.Error(doing, err) }).FindSaves(dotsgame.ID, func(found []*records.Save) { save = found[0] })
	if queue.Settle(); save == nil || save.Match.Standing().Steps != 20 || !slices.Equal(save.Match.Setup.Names, []string{"Zoë", "Bit"}) {
		t.Errorf("the save is %+v", save)
	}
	own, err := home.OwnLevels()
	if err != nil || len(own) != 1 || own[0].Fault != nil {
		t.Fatalf("the levels are %+v (%v)", own, err)
	}
	if written, _ := os.ReadFile(own[0].Path); levels.Format(own[0].Level) != string(written) {
		t.Errorf("the level reads as\n%s", levels.Format(own[0].Level))
	}
}
