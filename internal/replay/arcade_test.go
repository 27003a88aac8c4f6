package replay_test

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/arcadegame/arcadebot"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func smallCampaign(game match.GameID) arcadegame.Campaign {
	o := arcadegame.Campaign{Game: game, Pack: "small", Level: 1}
	for _, text := range []string{
		"food: 11\ngrowth: 1\nbonus: life\n##########\n#>.......#\n#........#\n#........#\n#......m.#\n#........#\n##########",
		"food: 6\nrivals: 1\nbonus: double, shrink\n############\n#>....k....#\n#..........#\n#..1....K@.#\n#.......}..#\n#.~.....1..#\n#..........#\n############",
		"food: 3\n........\n.>......\n....@@..\n........",
	} {
		o.Levels = append(o.Levels, must(levels.Parse("small", []byte(text))))
	}
	return o
}

func newKinds() map[string]match.Options {
	snake := smallCampaign(snakegame.ID)
	snake.Lives = 4
	return map[string]match.Options{
		"arcade": snake, "spampede": smallCampaign(spampedegame.ID), "endless": arcadegame.Endless{Wrap: true}, "daily": arcadegame.PlainDaily{Day: 20261225},
	}
}

// blunder plays as a person who knows the way, but now and then dashes, steers wildly or restarts.
// It calls watch after each command.
func blunder(t *testing.T, options match.Options, seed uint64, watch func(*match.Match)) *match.Match {
	t.Helper()
	m := must(match.New(match.Setup{Options: options, Seed: seed, Players: []match.Player{match.Human}}))
	game, random := m.Game.(*arcade.Game), rand.New(rand.NewPCG(seed, 0))
	player, wild := arcadebot.New(game, arcadebot.Medium, seed), 0
	for beat := 0; beat < 1500 && game.Phase() != arcade.Over; beat++ {
		var commands []arcade.Command
		switch roll := random.IntN(300); {
		case roll == 0 && game.Options().Mode == arcade.Campaign:
			commands = append(commands, arcade.Restart)
		case roll < 4:
			commands, wild = append(commands, arcade.DashOn), 15
		case wild > 0:
			wild--
		case game.Phase() == arcade.Running:
			commands = must(player.Commands(t.Context(), nil))
		}
		for _, c := range append(commands, arcade.Tick) {
			if err := m.Apply(match.Command(c), m.Elapsed()+10*time.Millisecond); err != nil {
				t.Fatal(err)
			}
			watch(m)
		}
	}
	return m
}

func snapshot(g *arcade.Game) *arcade.Game {
	var twin arcade.Game
	twin.CopyFrom(g)
	return &twin
}

func sameState(a, b match.Game) bool {
	return reflect.DeepEqual(snapshot(a.(*arcade.Game)), snapshot(b.(*arcade.Game)))
}

func TestVersion2RoundTrip(t *testing.T) {
	for name, options := range newKinds() {
		m := blunder(t, options, 1, func(*match.Match) {})
		want := replay.Of(m, "Ann", time.Unix(1e9, 0))
		got := must(replay.Decode(must(want.Encode())))
		if !reflect.DeepEqual(got, want) || !sameState(must(got.Verify()).Game, m.Game) {
			t.Errorf("%s: got %+v\nwant %+v", name, got, want)
		}
	}
}

// Players keep files like these, so never record them again to make a test pass.
func TestVersion2ReplaysOpenWhole(t *testing.T) {
	for name, options := range newKinds() {
		r := must(replay.Load("testdata/v2-" + name + ".replay"))
		if _, err := r.Verify(); err != nil || r.Result.Score == 0 || r.Name != "Ann" || !reflect.DeepEqual(r.Setup.Options, options) {
			t.Errorf("%s: %+v with %+v (%v)", name, r.Result, r.Setup, err)
		}
	}
}

func TestALevelCutFromACampaignScoresWhatItDidThere(t *testing.T) {
	var crashes, restarts, extraLives int
	for seed := range uint64(40) {
		var tallies []arcade.Tally
		wasClear, stage := false, 0
		m := blunder(t, smallCampaign([]match.GameID{snakegame.ID, spampedegame.ID}[seed%2]), seed, func(m *match.Match) {
			g := m.Game.(*arcade.Game)
			isClear := g.Phase() == arcade.Cleared || g.Standing().Outcome == rules.Win
			if isClear && !wasClear {
				tallies, crashes = append(tallies, g.Tally()), crashes+g.Tally().Crashes
			}
			if events := g.Events(); len(events) > 0 && events[0].Kind == arcade.LevelBegan && g.Stage() == stage {
				restarts++
			}
			wasClear, stage, extraLives = isClear, g.Stage(), max(extraLives, g.Lives()-arcade.StartingLives)
		})
		cut := replay.Of(m, "Ann", time.Unix(1e9, 0)).ClearedLevels()
		if len(cut) != len(tallies) {
			t.Fatalf("seed %d: got %d levels, want %d", seed, len(cut), len(tallies))
		}
		for i, level := range cut {
			alone, err := must(replay.Decode(must(level.Encode()))).Verify()
			if err != nil || alone.Game.(*arcade.Game).Tally() != tallies[i] || !alone.Ranks() {
				t.Fatalf("seed %d: level %d alone does not rank with %+v (%v)", seed, i+1, tallies[i], err)
			}
		}
	}
	if crashes == 0 || restarts == 0 || extraLives == 0 {
		t.Errorf("the games had %d crashes, %d restarts and %d extra lives", crashes, restarts, extraLives)
	}
}

func TestASeekAgreesWithPlayAtEveryCommand(t *testing.T) {
	for name, options := range newKinds() {
		var states []*arcade.Game
		m := blunder(t, options, 2, func(m *match.Match) { states = append(states, snapshot(m.Game.(*arcade.Game))) })
		cursor := must(replay.Of(m, "", time.Time{}).Cursor())
		seek := func(i int) {
			if err := cursor.Seek(time.Duration(i+1) * 10 * time.Millisecond); err != nil || !sameState(cursor.Match.Game, states[i]) {
				t.Fatalf("%s differs at command %d (%v)", name, i+1, err)
			}
		}
		for i := range states {
			if seek(i); i%40 == 0 {
				seek(i / 2)
			}
		}
	}
}

// BenchmarkSeek goes from the start of Snake Pit's whole campaign to its end. The target is under 100 ms.
func BenchmarkSeek(b *testing.B) {
	m := must(match.New(match.Solo(arcadegame.MainPack(snakegame.ID).From(1), match.Hard)))
	if err := runner.Simulate(b.Context(), m, runner.MaxSteps); err != nil {
		b.Fatal(err)
	}
	r := replay.Of(m, "", time.Time{})
	for b.Loop() {
		if err := must(r.Cursor()).Seek(r.Length()); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(m.Game.(*arcade.Game).Stage()+1), "levels")
	b.ReportMetric(float64(r.Commands()), "commands")
}
