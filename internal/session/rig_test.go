package session

import (
	"context"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/records/lab"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/levels"
	"snakepit/rules"
)

// TestMain fixes rapid's seed. Pass -rapid.seed=0 to explore with a fresh one.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "25", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// tinyPack has three corridors, each cleared by going straight on and lost by turning.
func tinyPack(name string) arcadegame.Pack {
	pack := arcadegame.Pack{Game: snakegame.ID, Name: name}
	for _, row := range []string{"#>..@.#", "#>...@.#", "#>....@.#"} {
		pack.Levels = append(pack.Levels, must(levels.Parse(name, []byte(row))))
	}
	return pack
}

func solo(options match.Options) match.Setup { return match.Solo(options, match.Human) }

func dotsForTwo() match.Setup {
	return match.Setup{Options: dotsgame.Options{Rows: 1, Cols: 2}, Players: make([]match.Player, 2)}
}

// machine is a computer whose clock the test sets, and on which the program can be killed.
type machine struct {
	User
	t interface {
		Errorf(format string, args ...any)
	}
	root   string
	home   store.Home
	folder lab.Folder
	now    time.Time
}

func newMachine(t *testing.T) *machine {
	m := &machine{t: t, root: t.TempDir(), now: time.Date(2020, 2, 28, 12, 0, 0, 0, time.Local)}
	m.User = User{Settings: &settings.Settings{Name: "Ann"}, Lab: &settings.Lab{}, Now: func() time.Time { return m.now }}
	m.Random = rand.New(rand.NewPCG(1, 1)).Uint64
	m.boot(nil)
	t.Cleanup(func() { m.Jobs.Settle() })
	return m
}

// disk is a home's files, by their paths in it.
type disk map[string][]byte

func (m *machine) disk() disk {
	files, home := disk{}, os.DirFS(m.home.Data)
	check(fs.WalkDir(home, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path], err = fs.ReadFile(home, path)
		}
		return err
	}))
	return files
}

// boot starts the program afresh, in a new home that holds some files. Nothing is closed first.
func (m *machine) boot(files disk) {
	m.home = store.Home{Data: must(os.MkdirTemp(m.root, "home"))}
	for name, data := range files {
		path := filepath.Join(m.home.Data, name)
		check(os.MkdirAll(filepath.Dir(path), 0o700))
		check(os.WriteFile(path, data, 0o600))
	}
	m.Jobs = jobs.New(func() {})
	m.Records = records.NewKeeper(m.home, m.Jobs, func(doing string, err error) { m.t.Errorf("%s: %v", doing, err) })
	if m.folder.Dir != "" {
		m.Records.Share(m.folder)
	}
	m.Records.Load()
	m.Records.LoadLast()
	m.Jobs.Settle()
}

// kill lets the disk catch up, and then starts the program again.
func (m *machine) kill() {
	m.Jobs.Settle()
	m.boot(m.disk())
}

// openLab gives the machine a shared folder, with a contest on the tiny pack.
func (m *machine) openLab(first, last match.Day) match.Contest {
	contest := match.Contest{Name: "Cup", Options: tinyPack("cup").From(1), Seed: 7, First: first, Last: last}
	m.Lab.Contests = []match.Contest{contest}
	m.folder = lab.Folder{Dir: must(os.MkdirTemp(m.root, "lab")), Ledger: filepath.Join(m.root, "posted.json"), Rules: *m.Lab}
	m.kill()
	return contest
}

// shared posts what is due, and reads a table of the lab.
func (m *machine) shared(table match.Table) []records.Score {
	m.Records.Flush(context.Background())
	return must(m.folder.ReadAll(context.Background()))[table]
}

func (m *machine) saves(game match.GameID) (saves []*records.Save) {
	m.Records.FindSaves(game, func(found []*records.Save) { saves = found })
	m.Jobs.Settle()
	return saves
}

func (m *machine) start(setup match.Setup) *Session { return must(m.Start(setup)) }

func (m *machine) rows(s *Session) []records.Score { return m.Records.Tables()[s.Match.Setup.Table()] }

func give(s *Session, commands ...match.Command) {
	for _, c := range commands {
		check(s.Match.Apply(c, s.Match.Elapsed()+time.Millisecond))
	}
}

// advance plays well, or else runs north, until the board stops or so many steps have passed.
func advance(s *Session, well bool, steps int) {
	m := s.Match
	if m.Clocked == nil {
		give(s, must(m.Rules.Computer(0, match.Easy)(context.Background(), nil))...)
		return
	}
	if m.Clocked.Rest() > 0 {
		s.GoOn(0)
		give(s, match.Tick)
	}
	bot := m.Rules.Computer(0, match.Computer)
	for ; steps > 0 && !s.Over() && m.Clocked.Rest() == 0; steps-- {
		if well {
			give(s, must(bot(context.Background(), nil))...)
		} else if m.Clocked.Heading(0) != rules.South {
			give(s, m.Clocked.Turn(0, rules.North))
		}
		give(s, match.Tick)
	}
}

func clearLevels(s *Session, n int) {
	for range n {
		advance(s, true, 100)
	}
}

func loseLives(s *Session, n int) {
	for range n {
		advance(s, false, 100)
	}
}

func needLab(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a lab's folder needs Unix")
	}
}
