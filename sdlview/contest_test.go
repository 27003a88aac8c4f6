package sdlview

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/play"
)

// Contests, less their days.
const (
	weekOne      = "name = 'Week 1'\ngame = 'snake'\nlevel = 'LEVELS/1.txt'"
	packWeek     = "name = 'The grand autumn tourney'\ngame = 'snake'\npack = 'LEVELS'"
	classicWeek  = "name = 'Old school'\ngame = 'snake'\napples = 870\nspeed = 7"
	spampedeWeek = "name = 'Spam week'\ngame = 'spampede'"
)

// classLab is a shared folder with as many accounts as a test likes.
type classLab struct {
	sync.Mutex
	tables  records.Tables
	trouble error
}

func (c *classLab) Read(context.Context, func(records.Tables)) (records.Tables, error) {
	c.Lock()
	defer c.Unlock()
	return c.tables, c.trouble
}

func (*classLab) Post(context.Context, records.Tables) error { return nil }

func (c *classLab) set(tables records.Tables, trouble error) {
	c.Lock()
	defer c.Unlock()
	c.tables, c.trouble = tables, trouble
}

// classRows is a table led by a computer's run under Ada's name, with so many rows in all.
func classRows(t testing.TB, setup match.Setup, count int) (rows []records.Score) {
	setup.Players = []match.Player{match.Computer}
	m, err := match.New(setup)
	if err != nil || runner.Simulate(t.Context(), m, 400) != nil {
		t.Fatal(err)
	}
	m.Setup.Players = human()
	recording := replay.Of(m, "Ada", time.Now())
	best := records.Score{Verdict: records.VerdictOf(m, recording), Account: "alovelace", Path: filepath.Join(t.TempDir(), "best.replay")}
	if err := records.WriteReplay(best.Path, recording); err != nil || !best.Ranks() {
		t.Fatal(best, err)
	}
	for i, name := range []string{"Ada", "Grace", "Sixteen letters!", "Alan", "Edsger", "Barbara", "Don", "Ken", "Radia", "Tony"}[:count] {
		row := best
		if i > 0 {
			row.Name, row.Account, row.Points = name, fmt.Sprint("cs60-", i), best.Points*(12-i)/12
		}
		rows = append(rows, row)
	}
	return rows
}

// withContests writes a machine's file whose contests run from some days hence to two days after that.
func withContests(t testing.TB, head string, hence int, contests ...string) func(*launch.Options) {
	return func(o *launch.Options) {
		dir := t.TempDir()
		putFile(t, dir+"/LEVELS/1.txt", lane)
		putFile(t, dir+"/LEVELS/2.txt", alley)
		config, first := head, time.Now().AddDate(0, 0, hence)
		for _, contest := range contests {
			config += fmt.Sprintf("\n[[contest]]\n%s\nseed = 7\nfirst = %s\nlast = %s\n",
				strings.Replace(contest, "LEVELS", dir+"/LEVELS", 1), match.DayOf(first), match.DayOf(first.AddDate(0, 0, 2)))
		}
		putFile(t, dir+"/config.toml", config)
		if o.Machine, o.Problems = settings.LoadMachine(dir+"/config.toml", "", CheckControls); len(o.Problems) > 0 {
			t.Fatal(o.Problems)
		}
	}
}

// inAClass runs contests, of which the first has a full table and the others three rows.
func inAClass(t testing.TB, contests ...string) func(*launch.Options) {
	return func(o *launch.Options) {
		withContests(t, "", 0, contests...)(o)
		tables, count := records.Tables{}, records.TableSize
		for _, c := range o.Machine.Contests {
			tables[c.Table()], count = classRows(t, c.Setup(), count), 3
		}
		o.Lab = &classLab{tables: tables}
	}
}

func (r *rig) wantContest(index int) {
	r.t.Helper()
	contest := r.options.Machine.Contests[index]
	if setup := r.match().Setup; setup.Table() != contest.Table() || setup.Seed != contest.Seed || !setup.MayRank() {
		r.t.Fatalf("playing %+v, which is no run at %s", setup, contest.Name)
	}
}

func TestAContestIsOnTheTitleOnlyWhileItRuns(t *testing.T) {
	for hence, want := range map[int]bool{-3: false, -2: true, 0: true, 1: false} {
		r := start(t, withContests(t, "", hence, weekOne))
		if r.shows("Contest: Week 1") != want {
			t.Errorf("with a first day %d days hence, the title reads: %s", hence, r.text())
		}
		r.close()
	}
}

func TestTheLeadersGhostIsRaced(t *testing.T) {
	for name, contest := range map[string]string{"level": weekOne, "pack": packWeek} {
		withEachWay(t, inAClass(t, contest), func(_ *testing.T, r *rig, choose func(...string), _ func()) {
			r.look("title-contest-" + name)
			choose("Contest")
			r.awaitNetwork("Grace")
			r.look("contest-" + name)
			choose("Race the leader")
			r.wantContest(0)
			r.await("Ada")
			r.look("contest-race-" + name)
		})
	}
}

func TestAClassicContestKeepsItsOptions(t *testing.T) {
	r := start(t, inAClass(t, classicWeek, spampedeWeek))
	press := r.keyboard()
	r.expect("and 1 more")
	r.pick(press, "Contest")
	r.awaitNetwork("Grace")
	r.look("contest-classic")
	for i := range 2 {
		r.pick(press, "Play")
		r.wantContest(i)
		r.expect("Grace")
		r.look(fmt.Sprint("contest-classic-game-", i))
		press(pause)
		r.pick(press, "Restart")
		r.wantContest(i)
		press(pause)
		r.pick(press, "Quit game")
		r.focus(press, "")
		press(right)
	}
	r.pick(press, "Race the leader")
	r.settle()
	r.wantContest(0)
	r.until("the end of the countdown", func() bool { return r.match().Standing().Steps > 0 })
	r.look("contest-classic-race")
	ghost := r.st.Top().(*play.Screen).Board.(interface{ GhostGame() match.Game }).GhostGame()
	if steps := r.match().Standing().Steps; steps == 0 || ghost == nil || ghost.Standing().Steps != steps {
		t.Errorf("after %d steps the ghost is %v", steps, ghost)
	}
}

func TestInALabTheDailyShowsItsTable(t *testing.T) {
	setup := match.Solo(arcadegame.Daily{Day: match.Today()}, match.Human)
	r := start(t, func(o *launch.Options) {
		o.Lab = &classLab{tables: records.Tables{setup.Table(): classRows(t, setup, 4)}}
	})
	r.clickItems("Snake Pit", "Daily", strconv.Itoa(time.Now().Day()))
	r.awaitNetwork("Grace")
	r.look("daily-lab")
	r.clickItems("Race the leader")
	if got := r.match().Setup; got.Table() != setup.Table() || !got.MayRank() {
		t.Errorf("playing %+v", got)
	}
	r.await("Ada")
}

func projecting(contest string) func(*launch.Options) {
	return func(o *launch.Options) {
		o.Board, o.Settings.Fullscreen = &launch.Board{Contest: contest, MachineFile: "/etc/snakepit/config.toml"}, false
	}
}

// sitThrough lets time go by, with nobody there, until a text is on the board.
func (r *rig) sitThrough(text string) {
	r.t.Helper()
	for waited := 0; !r.shows(text) && waited < 400; waited++ {
		r.now += 500 * time.Millisecond
		time.Sleep(time.Millisecond)
		r.turn()
	}
	r.expect(text)
	var saves bool
	if onMain(func() { saves = sdl.IsScreenSaverEnabled() }); saves {
		r.t.Errorf("the screen saver may cover %q", text)
	}
}

func TestTheBoardGoesRoundByItself(t *testing.T) {
	r := start(t, inAClass(t, weekOne, packWeek, classicWeek), projecting(""))
	for i, name := range []string{"Old school", "The grand autumn tourney", "Week 1", "Old school"} {
		r.sitThrough(name)
		r.expect("Grace", "contest, ends")
		r.look(fmt.Sprint("board-table-", i))
		r.sitThrough("Ada leads with")
		r.pass(time.Second)
		r.look(fmt.Sprint("board-run-", i))
	}
	r.keyboard()(left)
	r.expect("Week 1", "Table 3 of 3")
	if r.keyboard()(back); r.st.Top() != nil {
		t.Error("the board did not close")
	}
}

func TestTheBoardFollowsTheFolder(t *testing.T) {
	r := start(t, inAClass(t, weekOne, classicWeek), projecting("Week 1"))
	lab, table := r.options.Lab.(*classLab), r.options.Machine.Contests[0].Table()
	rows := lab.tables[table]
	r.sitThrough("Tony")
	r.expectNo("Table 1")
	r.sitThrough("Ada leads")
	lab.set(records.Tables{table: slices.Clone(rows[1:])}, nil)
	r.sitThrough("Grace leads")
	lab.set(nil, errors.New("the server is down"))
	r.sitThrough("this may be old")
	lab.set(records.Tables{}, nil)
	r.sitThrough("No scores yet")
	r.expect("Week 1 ends")
	r.look("board-empty")
	lab.set(records.Tables{table: rows[:1]}, nil)
	r.sitThrough("alovelace")
}

func TestTheBoardLearnsOfANewContest(t *testing.T) {
	dir, today := t.TempDir(), match.DayOf(time.Now())
	r := start(t, withContests(t, fmt.Sprintf("contests = '%s'", dir), 0), projecting("Spam week"),
		func(o *launch.Options) { o.Lab = &classLab{tables: records.Tables{}} })
	r.sitThrough("Spam week is not running")
	putFile(t, dir+"/spam.toml", fmt.Sprintf("[[contest]]\n%s\nseed = 7\nfirst = %s\nlast = %s\n", spampedeWeek, today, today.Plus(2)))
	r.sitThrough("Spam week ends")
}

func TestTheBoardSaysWhyItHasNoFolder(t *testing.T) {
	r := start(t, projecting(""))
	r.sitThrough("shared_scores in /etc/snakepit/config.toml")
	r.look("board-no-folder")
	r.close()

	r = start(t, projecting(""), func(o *launch.Options) { o.Lab = &classLab{trouble: os.ErrPermission} })
	r.sitThrough("permission denied")
}
