package replay_test

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/rules"
)

// Players keep files like these, so never record them again to make a test pass.
func TestVersion1ReplaysOpenWhole(t *testing.T) {
	for file, want := range map[string]rules.Standing{
		"v1-classic.replay":  {Outcome: rules.Win, Score: 5600, Steps: 121},
		"v1-spampede.replay": {Outcome: rules.Win, Score: 300, Steps: 667},
		"v1-dots.replay":     {Outcome: rules.Win, Score: 7, Steps: 24},
		"v1-party.replay":    {Outcome: rules.Lose, Score: 37800, Steps: 5969},
		"v1-arcade.replay":   {Outcome: rules.Win, Score: 15040, Steps: 690},
	} {
		r, err := replay.Load("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		m, err := r.Verify()
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		if m.Standing() != want || r.Name != "Computer" || r.Date.IsZero() || m.Elapsed() == 0 {
			t.Errorf("%s: %+v in %v, by %q on %v", file, m.Standing(), m.Elapsed(), r.Name, r.Date)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	classic := match.Setup{Seed: 1<<64 - 1, Players: []match.Player{match.Computer}, Practice: true, Options: snakegame.Classic{Speed: 9, Growth: 4, Apples: 12, Rivals: 2, Wide: true}}
	for _, setup := range []match.Setup{classic, match.Solo(firstedition.Arcade{Game: snakegame.ID, Levels: firstedition.Campaign(snakegame.ID)[20:21]}, match.Computer)} {
		m, err := match.New(setup)
		if err == nil {
			err = runner.Simulate(t.Context(), m, runner.MaxSteps)
		}
		if err != nil {
			t.Fatal(err)
		}
		want := replay.Of(m, "Зоя", time.Date(2026, 1, 2, 3, 4, 5, 6, time.Local))
		data, err := want.Encode()
		if err != nil {
			t.Fatal(err)
		}
		got, err := replay.Decode(data)
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v (%v)\nwant %+v", got, err, want)
		}
		if again, err := got.Verify(); err != nil || !reflect.DeepEqual(again.Game, m.Game) {
			t.Errorf("%s replays to another state (%v)", setup.Kind().Mode, err)
		}
	}
}

func TestEditedReplaysFail(t *testing.T) {
	const anotherGame = "" // it ends too soon, or with another result
	for _, c := range []struct{ file, old, edit, want string }{
		{"classic", `"speed":7`, `"speed":10`, anotherGame},
		{"classic", `"seed":1`, `"seed":2`, anotherGame},
		{"arcade", `interval: 80`, `interval: 50`, anotherGame},
		{"classic", `"score":`, `"score":9`, "it claims"},
		{"classic", `"speed":7`, `"speed":11`, "speed must be 1 to 10"},
		{"classic", `"speed":7`, "\n" + `"speed":"7"`, `not a whole replay: line 2: "speed" cannot`},
		{"classic", `["computer"]`, `[]`, "one player"},
		{"classic", `"commands":"`, `"commands":"99 `, "command 1 is not allowed"},
		{"classic", `"commands":"`, `"commands":"0*0 `, "entry 1 of the commands"},
		{"classic", `"commands":"`, `"commands":"2+4000000000*9000 `, "100 years"},
		{"classic", `"commands":"`, `"commands":"0*10000001 `, "10 million steps"},
		{"spampede", `"commands":"`, `"commands":"5*50000000 `, "far more commands than steps"},
		{"classic", `"mode":"classic"`, `"mode":"party"`, "2 to 4 players"},
		{"dots", `"mode":"classic"`, `"mode":"arcade"`, "Dots has no arcade mode"},
		{"classic", `{`, "{\x00", "UTF-16"},
		{"classic", `{`, strings.Repeat(" ", 16<<20) + `{`, "16 MiB"},
		{"classic", `snakepit-replay`, `other`, "not a snakepit replay"},
		{"classic", `"rules":1`, `"rules":4`, "newer version"},
		{"classic", `"version":1`, `"game":"pong","version":3`, "newer version"},
		{"arcade", `interval: 80`, `pace: 80`, "unknown key"},
	} {
		data, err := os.ReadFile("testdata/v1-" + c.file + ".replay")
		if err != nil {
			t.Fatal(err)
		}
		r, err := replay.Decode([]byte(strings.Replace(string(data), c.old, c.edit, 1)))
		if err == nil {
			_, err = r.Verify()
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.40q: got %v, want an error with %q", c.edit, err, c.want)
		}
	}
}
