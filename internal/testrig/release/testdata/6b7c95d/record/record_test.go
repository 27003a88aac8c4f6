// This writes the first release's fixtures. It builds only in that release's tree: see testdata/record.
package release

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snakepit/internal/cli"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/dots"
)

const (
	everyTile = "name: Every tile\ninterval: 90\ngrowth: 3\nfood: 40\nrivals: 3\nbonus: shrink, double, life\n\n" +
		"######..######\n#>..@....1...#\n#..##......2.#\n.......@......\n#.2....##....#\n#...1.....@..#\n#............#\n######..######\n"
	cupboard = "name: Cupboard\ngrowth: 2\nfood: 60\n\n######\n#>..@#\n#....#\n#.####\n#@####\n######\n"
	crowded  = "name: Crowded\nfood: 6\nrivals: 3\n\n#######\n#>....#\n#.###.#\n#.....#\n#######\n"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// play lets the computer play, with a random command one time in slips, so that it dies in every way.
func play(setup match.Setup, slips, steps int) (*match.Match, *Trace) {
	people := setup.Players
	setup.Players = slices.Repeat([]match.Player{match.Computer}, len(people))
	if setup.Game == match.Dots {
		setup.Players = slices.Repeat([]match.Player{match.Medium}, len(people))
	}
	m, trace, random := must(match.New(setup)), &Trace{write: writeFirstEdition}, rand.New(rand.NewPCG(setup.Seed, 0))
	trace.Note(m.Game)
	advise := m.Advisor()
	for !m.Standing().Over() && m.Standing().Steps < steps {
		commands := advise(context.Background(), nil)
		if slips > 0 && random.IntN(slips) == 0 {
			switch setup.Game {
			case match.Snake:
				commands = append(commands, match.Command(1+random.IntN(4*len(people))))
			case match.Spampede:
				commands = append(commands, match.Command(1+random.IntN(5)))
			case match.Dots:
				commands = append(commands, match.Command(dots.Undo))
			}
		}
		if setup.Game != match.Dots {
			commands = append(commands, match.Tick)
		}
		at := m.Elapsed() + 150*time.Millisecond
		for _, c := range commands {
			if m.Apply(c, at) == nil {
				trace.Note(m.Game)
			}
		}
	}
	m.Setup.Players = people
	return m, trace
}

var (
	out     = os.Getenv("FIXTURES")
	day     = time.Date(2026, 12, 1, 12, 0, 0, 0, time.UTC)
	person  = []match.Player{match.Human}
	digests strings.Builder
	seed    uint64
)

func record(name string, setup match.Setup, slips, steps int) *match.Match {
	seed++
	setup.Seed = seed
	m, trace := play(setup, slips, steps)
	check(store.WriteReplay(filepath.Join(out, "games", name+".replay"), replay.Of(m, "Computer", day)))
	fmt.Fprintln(&digests, name, strings.Join(trace.Marks(), " "))
	return m
}

func classic(speed, growth, apples, rivals int, wide bool) match.Setup {
	return match.Setup{Players: person, Speed: speed, Growth: growth, Apples: apples, Rivals: rivals, Wide: wide}
}

func TestRecord(*testing.T) {
	check(os.RemoveAll(filepath.Join(out, "games")))
	check(os.RemoveAll(filepath.Join(out, "home")))
	var scored []*match.Match
	for speed := 1; speed <= 10; speed++ {
		setup := classic(speed, 2+speed%5*2, []int{10, 1, 40, 120}[speed%4], speed%4, speed%3 == 0)
		scored = append(scored, record(fmt.Sprint("classic-", speed), setup, speed%2*12, 2000))
	}
	record("classic-no-apples", classic(5, 2, 0, 0, false), 0, 1)
	record("classic-full", classic(5, 10, 870, 3, true), 0, 2000)
	for _, game := range []match.GameID{match.Snake, match.Spampede} {
		one := match.Setup{Game: game, Players: person}
		last := len(game.Campaign())
		scored = append(scored,
			record(game.String()+"-campaign", must(one.FromLevel(1)), 0, 20_000),
			record(game.String()+"-ending", must(one.FromLevel(last-1)), 0, 5000),
			record(game.String()+"-lost-lives", must(one.FromLevel(last/2+2)), 8, 5000))
		for i, text := range []string{everyTile, everyTile, everyTile, cupboard, cupboard, crowded, crowded} {
			record(fmt.Sprint(game, "-own-", i), one.OnOwnLevel(must(levels.Parse("own", []byte(text)))), i%3*7, 1500)
		}
	}
	for _, slips := range []int{3, 10, 0} {
		scored = append(scored, record(fmt.Sprint("spampede-classic-", slips), match.Setup{Game: match.Spampede, Players: person}, slips, 3000))
	}
	for seats := 2; seats <= 4; seats++ {
		people := make([]match.Player, seats)
		scored = append(scored, record(fmt.Sprint("party-", seats), match.Setup{}.AsParty(people), 4, 6000))
		duel := match.Setup{}.AsParty(people)
		duel.Levels = []*rules.Level{must(levels.Parse("own", []byte("food: 2\n\n#######\n#>...<#\n#..@..#\n#>...<#\n#######\n")))}
		record(fmt.Sprint("party-small-", seats), duel, 2, 600)
		board := match.Setup{Game: match.Dots, Players: people, Names: []string{"Zoë", "Bit"}, Rows: seats, Cols: 5, First: seats - 1}
		scored = append(scored, record(fmt.Sprint("dots-", seats), board, 0, 1000))
		record(fmt.Sprint("dots-undo-", seats), board, 4, 1000)
	}
	for _, game := range []rules.Audience{rules.ForSnake, rules.ForSpampede} {
		for _, level := range levels.Campaign(game) {
			check(appendLine("levels.txt", level.Hash().String()+" "+level.Name))
		}
	}
	check(appendLine("levels.txt", levels.PartyBoard().Hash().String()+" "+levels.PartyBoard().Name))
	check(os.WriteFile(filepath.Join(out, "games", "digests.txt"), []byte(digests.String()), 0o644))
	writeHome(scored)
}

func appendLine(name, line string) error {
	path := filepath.Join(out, "games", name)
	old, _ := os.ReadFile(path)
	return os.WriteFile(path, append(old, line+"\n"...), 0o644)
}

// writeHome writes a home folder, and what the release's `scores --json` says of it.
func writeHome(scored []*match.Match) {
	root := must(filepath.Abs(filepath.Join(out, "home")))
	check(os.Setenv("XDG_CONFIG_HOME", filepath.Join(root, "config")))
	check(os.Setenv("XDG_DATA_HOME", filepath.Join(root, "data")))
	home := store.UserHome()
	for i, m := range scored {
		if r := replay.Of(m, []string{"Zoë", "=Ольга", ""}[i%3], day.Add(time.Duration(i)*time.Hour)); m.Ranks() {
			check(store.WriteReplay(home.NewScorePath(r), r))
		}
	}
	settings := store.Settings{
		Theme: store.BlueTheme, Mute: true, EffectsVolume: 3, MusicVolume: 9, Name: "Zoë", Games: []match.GameID{match.Dots, match.Snake},
		ReducedMotion: true, SlowAssist: true, Keys: map[string][]string{"pause": {"Tab", "Left Shift", ""}}, Buttons: map[string]string{"reverse": "leftstick"},
		Sticks: []string{"03000000000000000000000000000000,Stick,a:b0,b:b1,"}, Speed: 7, Growth: 4, Apples: 25, Rivals: 1, Wide: true,
		DotsRows: 4, DotsCols: 6, DotsBox: 22, DotsPlayers: []match.Player{match.Human, match.Hard}, DotsNames: []string{"Zoë", "Bit"},
	}
	must(home.SaveSettings(store.Defaults(), settings))
	unfinished := settings.Dots()
	unfinished.Seed = 7
	m, _ := play(unfinished, 0, 20)
	check(store.WriteReplay(home.SavePath(m.Setup), replay.Of(m, "Zoë", day)))
	must(home.SaveNewLevel(must(levels.Parse("own", []byte(everyTile)))))
	var printed bytes.Buffer
	cli.Main([]string{"scores", "--json"}, cli.World{Stdout: &printed, Stderr: io.Discard})
	check(os.WriteFile(filepath.Join(root, "scores.jsonl"), bytes.ReplaceAll(printed.Bytes(), []byte(root+"/"), nil), 0o644))
}
