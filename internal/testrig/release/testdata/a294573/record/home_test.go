package release

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"snakepit/internal/action"
	"snakepit/internal/cli"
	"snakepit/internal/jobs"
	"snakepit/internal/launch"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/rules"
)

// The lab goes by when a file arrived, which for a test is whenever it runs. So the
// scores are dated long ago, the contests never close, and no Daily is posted.
const machineFile = `version = 2
shared_scores = "/ROOT/lab/scores"
levels = "/ROOT/lab/levels"
scores_since = 2020-01-01
show_accounts = false
hidden_accounts = ["mallory"]
hidden_runs = ["HIDDEN"]
party_rounds = 2
network = false
locked = ["network", "shared_scores"]

[[contest]]
name = "Winter cup"
game = "snake"
level = 1
seed = 12
first = 2020-01-01
last = 2999-12-31

[[contest]]
name = "Old school"
game = "snake"
speed = 7
growth = 4
seed = 34
first = 2020-01-01
last = 2999-12-31
`

func write(path, text string) { check(store.WriteFile(path, []byte(text))) }

// TestRecordHome writes a home, a lab's folder, and what the release prints of them and of the games.
func TestRecordHome(t *testing.T) {
	for _, folder := range []string{"home", "lab"} {
		check(os.RemoveAll(filepath.Join(out, folder)))
	}
	t.Setenv("XDG_CONFIG_HOME", out+"/home/config")
	t.Setenv("XDG_DATA_HOME", out+"/home/data")
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Chdir(out)
	home := store.UserHome()
	writeSettings(home)
	pack := writeLevels(home)
	writeScores(home, pack)
	writeSaves(home, pack)
	writeLab(home)
	writePrinted()
	for _, pattern := range []string{"lab/scores/run-*.replay", "lab/scores/run-*.replay2", "lab/scores/run-*.contest", "home/data/snakepit/games/*"} {
		if len(must(filepath.Glob(pattern))) == 0 {
			t.Errorf("there is no %s", pattern)
		}
	}
	for _, path := range []string{"lab/machine.toml", "home/data/snakepit/posted.json", "printed.jsonl"} {
		write(path, strings.ReplaceAll(string(must(os.ReadFile(path))), out, "/ROOT"))
	}
}

// writeSettings changes every setting, and lists by key what the release reads back.
func writeSettings(home store.Home) {
	chosen := settings.Settings{
		Theme: settings.ColourBlindTheme, ClassicLook: settings.Look(rules.Temple), Mute: true, EffectsVolume: 3, MusicVolume: 9, Name: "Zoë",
		Kiosk: true, Games: []match.GameID{match.Dots, match.Snake}, ReducedMotion: true, SlowAssist: true, Display: 1, WindowWidth: 1280, WindowHeight: 720,
		Keys: map[action.Action][]string{action.Pause: {"Tab", "Left Shift", ""}}, Buttons: map[action.Action]string{action.Reverse: "leftstick"},
		Sticks: []string{"03000000000000000000000000000000,Stick,a:b0,b:b1,"}, Speed: 7, Growth: 4, Apples: 25, Rivals: 1, Wide: true,
		PartyRounds: 5, PartySkill: match.Hard, DotsRows: 4, DotsCols: 6, DotsBox: 22, DotsPlayers: []match.Player{match.Human, match.Expert},
		DotsNames: []string{"Zoë", "Bit"}, DotsLessons: []string{"fourth-side", "go-again"},
	}
	must(settings.Save(home, settings.Defaults(), chosen))
	read, problems := settings.Load(home, settings.Defaults(), nil)
	values := map[string]string{}
	for field, value := range reflect.ValueOf(read).Fields() {
		values[field.Tag.Get("toml")] = fmt.Sprint(value)
		if len(problems) > 0 || reflect.DeepEqual(value.Interface(), reflect.ValueOf(settings.Defaults()).FieldByName(field.Name).Interface()) {
			panic(fmt.Sprint(field.Name, " is at its default: ", problems))
		}
	}
	write("home/settings.json", string(must(json.Marshal(values)))+"\n")
}

func writeLevels(home store.Home) match.Pack {
	must(home.SaveNewLevel(parse(everyTile)[0]))
	dir := filepath.Join(home.LevelsDir(), "Homework")
	for i := 1; i <= 2; i++ {
		level := parse(fmt.Sprintf("name: Sheet %d\nfood: %d\n\n#########\n#>......#\n#...m...#\n#.......#\n#########\n", i, 2+i))[0]
		check(store.SaveLevel(filepath.Join(dir, fmt.Sprint(i, ".txt")), level))
	}
	check(store.SaveLevel("lab/levels/core.txt", parse("boss: core\n" + pen(36, "G"))[0]))
	list, _, err := store.LoadPack(dir)
	check(err)
	return match.Pack{Game: match.Snake, Name: store.PackName(dir), Levels: list}
}

func writeScores(home store.Home, pack match.Pack) {
	count := 0
	enter := func(r *replay.Replay) {
		count++
		r.Name, r.Date = []string{"Zoë", "=Ольга", ""}[count%3], time.Date(2020, 6, 1, count, 0, 0, 0, time.UTC)
		if !must(r.Verify()).Ranks() {
			panic(fmt.Sprint(r.Setup.Table(), " does not rank"))
		}
		check(records.WriteReplay(records.NewScorePath(home, r), r))
	}
	for _, name := range []string{"gold-snake-10", "gold-spampede-04", "endless-walls", "endless-wrap", "daily", "contest-1", "contest-2"} {
		enter(must(replay.Load("games/" + name + ".replay")))
	}
	careless := style{bot: match.Medium, slips: 12, ticks: 3000}
	for _, p := range []*played{
		seek(solo(pack.From(1)), careless, "snake arcade win"),
		seek(solo(match.MainPack(match.Spampede).From(1)), style{bot: match.Medium, slips: 8, ticks: 500}, "second level"),
		seek(solo(match.OriginalPack(match.Snake).From(1).Alone()), careless, "snake arcade win"),
	} {
		r := replay.Of(p.Match, "", day)
		enter(r)
		if len(r.Setup.Options.(match.Campaign).Levels) > 1 {
			for _, level := range r.ClearedLevels() {
				enter(level)
			}
		}
	}
	for seed := range uint64(3) {
		setup := solo(match.SnakeClassic{Speed: 5, Growth: 2, Apples: 10})
		setup.Seed = seed
		enter(replay.Of(play(setup, style{bot: match.Computer, ticks: 30 * int(seed+1)}).Match, "", day))
	}
}

func writeSaves(home store.Home, pack match.Pack) {
	queue := jobs.New(func() {})
	keeper := records.NewKeeper(home, queue, func(_ string, err error) { panic(err) })
	for _, p := range []*played{
		seek(solo(match.MainPack(match.Snake).From(28)), style{bot: match.Medium, ticks: 60}),
		seek(solo(match.OriginalPack(match.Spampede).From(11)), style{bot: match.Medium, ticks: 50}),
		seek(solo(pack.From(1)), style{bot: match.Medium, ticks: 40}, "second level"),
		play(dotsGame(7), style{bot: match.Medium, ticks: 20}),
	} {
		if p.Standing().Over() {
			panic("a save's game is over")
		}
		save := keeper.NewSave(p.Setup.Kind().Game)
		save.Write(p.Match, "Zoë")
		save.Close()
	}
	for seed := range uint64(3) {
		keeper.KeepGame(play(dotsGame(seed), style{bot: match.Medium, ticks: 100}).Match, "Zoë")
	}
	keeper.NoteLast(records.Pastime{Game: match.Snake, Entry: "Daily"})
	queue.Settle()
}

// writeLab posts the home's scores. Then the admin deletes the worst run of Classic, and hides the next.
func writeLab(home store.Home) {
	own, _ := records.LoadScores(home)
	classic := own[match.SnakeClassic{Apples: 10}.Table()]
	write("lab/machine.toml", strings.ReplaceAll(strings.Replace(machineFile, "HIDDEN", classic[1].ID(), 1), "/ROOT", out))
	machine, problems := settings.LoadMachine("lab/machine.toml", "", nil)
	if len(problems) > 0 {
		panic(fmt.Sprint(problems))
	}
	check(os.Mkdir("lab/scores", 0o755))
	folder := launch.Options{Home: home, Machine: machine}.SharedFolder()
	folder.Rules.HiddenRuns = nil
	check(folder.Post(context.Background(), own))
	check(os.Remove(must(folder.ReadAll(context.Background()))[classic[0].Table][2].Path))
	check(folder.Post(context.Background(), own))
	for _, lock := range append(must(filepath.Glob("home/*/snakepit/*.lock")), filepath.Join(home.LevelsDir(), ".new.lock")) {
		check(os.Remove(lock))
	}
}

func writePrinted() {
	commands := [][]string{
		{"scores", "--json"}, {"scores", "--json", "--dots"}, {"scores", "--json", "--shared"},
		{"scores", "--json", "--shared", "--all"}, {"scores", "--json", "--shared", "--contest", "Winter cup"},
	}
	for _, pattern := range []string{"games/*.replay", "home/data/snakepit/saves/*", "home/data/snakepit/games/*", "lab/scores/*"} {
		for _, path := range must(filepath.Glob(pattern)) {
			commands = append(commands, []string{"verify", path})
		}
	}
	var printed bytes.Buffer
	for _, args := range commands {
		var stdout, stderr bytes.Buffer
		status := cli.Main(args, cli.World{Stdout: &stdout, Stderr: &stderr, MachineFile: "lab/machine.toml"})
		if status != 0 || stderr.Len() > 0 || stdout.Len() == 0 {
			panic(fmt.Sprint(args, status, stderr.String()))
		}
		var objects []map[string]json.RawMessage
		for line := range bytes.Lines(stdout.Bytes()) {
			var object map[string]json.RawMessage
			check(json.Unmarshal(line, &object))
			delete(object, "account") // whoever runs the test
			objects = append(objects, object)
		}
		check(json.NewEncoder(&printed).Encode(map[string]any{"args": args, "objects": objects}))
	}
	write("printed.jsonl", printed.String())
}
