package session

import (
	"cmp"
	"maps"
	"os"
	"path"
	"slices"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"

	"pgregory.net/rapid"
)

// result is a run's place in a table: its own, or that of one of its levels.
type result struct {
	table match.Table
	run   uint64
}

// saved is how far a run's save must have got.
type saved struct {
	commands int
	helped   bool
}

// debts are what the disk owes the player.
type debts struct {
	points   map[result]int
	saves    map[uint64]saved
	archived map[uint64]bool
}

func (d debts) clone() debts {
	return debts{maps.Clone(d.points), maps.Clone(d.saves), maps.Clone(d.archived)}
}

// moment is the disk between two writes.
type moment struct {
	files    disk
	tables   records.Tables
	saves    map[uint64]*replay.Replay
	archived map[uint64]int
}

// player plays at random, and keeps an account of what has been earned that does not ask the session.
type player struct {
	*machine
	contest match.Contest
	session *Session // or nil
	begun   bool
	fair    bool // the run has had no help, and began in time

	owed, owedBefore debts          // now, and before the last action
	earned           map[result]int // the most that any row may show
	moments          []moment       // of the last action, the first of them from before it
}

func (p *player) look() {
	now := moment{files: p.disk(), saves: map[uint64]*replay.Replay{}, archived: map[uint64]int{}}
	now.tables, _ = records.LoadScores(p.home)
	for name, data := range now.files {
		if path.Dir(name) == "saves" && path.Ext(name) == ".replay" {
			r := must(replay.Decode(data))
			now.saves[r.Setup.RunID()] = r
		}
	}
	games, _ := records.LoadArchive(p.home, dotsgame.ID)
	for _, game := range games {
		if !game.Setup.Practice {
			now.archived[game.Setup.Seed]++
		}
	}
	p.moments = append(p.moments, now)
}

func (p *player) restart(files disk) {
	p.boot(files)
	p.session, p.moments, p.Jobs.AfterDisk = nil, nil, p.look
	p.look()
}

func (p *player) inTime(table match.Table) bool {
	if table.IsContest() {
		return p.contest.RunsAt(p.Now())
	}
	return table.Day == 0 || table.Day == p.Today()
}

func (p *player) follow(s *Session, fair bool) {
	m := s.Match
	p.session, p.begun = s, false
	p.fair = fair && p.inTime(m.Setup.Table()) && (m.Clocked == nil || !p.Settings.SlowAssist)
	m.Listen(func(match.Command) { p.afterCommand(m) })
}

func (p *player) afterCommand(m *match.Match) {
	if !p.begun {
		p.begun, p.fair = true, p.fair && p.inTime(m.Setup.Table())
	}
	if run, staged := m.Rules.(match.Staged); staged && p.fair && !m.Setup.IsContest() {
		if alone, points, cleared := run.Cleared(); cleared {
			p.earn(result{alone.Table(), m.Setup.Seed}, points)
		}
	}
	_, saveable := m.Rules.(match.Saveable)
	if m.Standing().Over() || (saveable && (m.Clocked == nil || m.Clocked.Rest() > 0)) {
		p.settle(m)
	}
}

func (p *player) earn(r result, points int) {
	p.owed.points[r], p.earned[r] = max(p.owed.points[r], points), max(p.earned[r], points)
}

// settle notes what is owed for a run that has stopped, for now or for good.
func (p *player) settle(m *match.Match) {
	id, standing := m.Setup.RunID(), m.Standing()
	if p.fair && m.Clocked != nil && standing.Score > 0 && m.Rules.Ranks() {
		p.earn(result{m.Setup.Table(), id}, standing.Score)
	}
	if p.fair && standing.Over() && m.Clocked == nil {
		p.owed.archived[id] = true
	}
	delete(p.owed.saves, id)
	switch game, saveable := m.Rules.(match.Saveable); {
	case !saveable || standing.Over():
	case game.WorthSaving():
		p.owed.saves[id] = saved{replay.Of(m, "", p.now).Commands(), !p.fair}
	default: // a retry has taken it back to nothing
		delete(p.owedBefore.saves, id)
	}
}

func (p *player) leave() {
	if p.session != nil {
		p.settle(p.session.Match)
		p.session.Close()
		p.session = nil
	}
}

func (p *player) begin(t *rapid.T) {
	p.leave()
	pack := tinyPack("a")
	setup := rapid.SampledFrom([]match.Setup{
		solo(pack.From(1)), p.contest.Setup(), solo(arcadegame.Daily{Day: p.Today()}), dotsForTwo(),
		solo(pack.From(2)), solo(pack.From(3)), solo(tinyPack("").From(1)), solo(snakegame.Classic{Speed: 5, Growth: 2, Apples: 3}),
	}).Draw(t, "setup")
	p.follow(p.start(setup), true)
	if setup.Table().SharesOneBoard() && rapid.Bool().Draw(t, "the board waits past midnight") {
		p.midnight(t)
	}
}

func (p *player) midnight(*rapid.T) { p.now = p.now.AddDate(0, 0, 1) }

func (p *player) play(t *rapid.T) {
	if p.session == nil || p.session.Over() {
		p.begin(t)
	}
	for n := rapid.IntRange(1, 4).Draw(t, "boards"); n > 0 && !p.session.Over(); n-- {
		advance(p.session, rapid.IntRange(0, 2).Draw(t, "skill") < 2, rapid.SampledFrom([]int{30, 30, 2}).Draw(t, "steps"))
	}
}

func (p *player) retry(t *rapid.T) {
	s := p.session
	if s == nil {
		t.Skip()
	}
	var next *Session
	if s.Over() && rapid.Bool().Draw(t, "again") {
		next = must(s.Again())
	} else {
		next = must(s.Retry(0))
	}
	if next != s {
		p.settle(s.Match)
		p.follow(next, true)
	}
}

func (p *player) resume(t *rapid.T) {
	p.leave()
	saves := append(p.saves(snakegame.ID), p.saves(dotsgame.ID)...)
	if len(saves) == 0 {
		return
	}
	slices.SortFunc(saves, func(a, b *records.Save) int { return cmp.Compare(a.Match.Setup.RunID(), b.Match.Setup.RunID()) })
	save := saves[rapid.IntRange(0, 7).Draw(t, "save")%len(saves)]
	fair := !save.Match.Setup.Practice
	p.follow(p.Resume(save), fair)
}

func (p *player) help(t *rapid.T) {
	if p.session == nil || p.session.Over() || !p.fair {
		t.Skip()
	}
	p.session.UseHelp()
	p.fair = false
	p.settle(p.session.Match)
}

func (p *player) name(t *rapid.T) {
	if p.session == nil || !p.session.Over() {
		t.Skip()
	}
	p.session.Name(rapid.SampledFrom([]string{"Zoë", "Bit"}).Draw(t, "name"))
}

// crash starts again from any moment of the last action.
func (p *player) crash(t *rapid.T) {
	writes := rapid.IntRange(0, 30).Draw(t, "writes") % len(p.moments)
	if writes < len(p.moments)-1 {
		p.owed.points, p.owed.archived = p.owedBefore.points, p.owedBefore.archived
		// The saves of that moment have been checked already.
		p.owed.saves = map[uint64]saved{}
		for id, r := range p.moments[writes].saves {
			p.owed.saves[id] = saved{r.Commands(), r.Setup.Practice}
		}
	}
	p.restart(p.moments[writes].files)
	p.owedBefore = p.owed.clone()
}

// share checks that the lab has the best run of the contest, and each run once.
func (p *player) share(t *rapid.T) {
	table := p.contest.Table()
	shared := records.Tables{table: p.shared(table)}
	p.checkRows(t, shared)
	if got, want := shared.Best(table).Points, p.Records.Tables().Best(table).Points; got < want {
		t.Fatalf("the lab's best is %d, and the player's %d", got, want)
	}
}

// checkRows finds a run that is ranked twice, or with points that it did not fairly earn on that table's day.
func (p *player) checkRows(t *rapid.T, tables records.Tables) {
	seen := map[result]bool{}
	for table, rows := range tables {
		for _, row := range rows {
			r := result{table, row.Seed}
			if seen[r] || row.Points > p.earned[r] {
				t.Fatalf("%+v has earned %d (ranked already: %v)", row.Verdict, p.earned[r], seen[r])
			}
			seen[r] = true
		}
	}
}

// hasResults reports whether every result is there, but for those that a full table has no room for.
func (m moment) hasResults(owed debts) bool {
	for r, points := range owed.points {
		rows := m.tables[r.table]
		outranked := len(rows) == records.TableSize && rows[len(rows)-1].Points >= points
		if !outranked && !slices.ContainsFunc(rows, func(s records.Score) bool { return s.Seed == r.run && s.Points >= points }) {
			return false
		}
	}
	for id := range owed.archived {
		if m.archived[id] != 1 {
			return false
		}
	}
	return true
}

func (m moment) hasSave(id uint64, want saved) bool {
	r := m.saves[id]
	return r != nil && r.Commands() >= want.commands && (r.Setup.Practice || !want.helped)
}

// of picks one run's results.
func (d debts) of(id uint64) debts {
	d = d.clone()
	maps.DeleteFunc(d.points, func(r result, _ int) bool { return r.run != id })
	maps.DeleteFunc(d.archived, func(run uint64, _ bool) bool { return run != id })
	return d
}

// checked makes an action check what a kill would leave after each of its writes.
func (p *player) checked(action func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		p.owedBefore, p.moments = p.owed.clone(), p.moments[len(p.moments)-1:]
		action(t)
		p.Jobs.Settle()
		p.checkRows(t, p.Records.Tables())
		for i, m := range p.moments {
			p.checkRows(t, m.tables)
			if !m.hasResults(p.owedBefore) {
				t.Fatalf("after %d writes an earlier result is lost", i)
			}
			for id, want := range p.owedBefore.saves {
				_, goesOn := p.owed.saves[id]
				if !m.hasSave(id, want) && (goesOn || !m.hasResults(p.owed.of(id))) {
					t.Fatalf("after %d writes run %d has neither its save nor its result", i, id)
				}
			}
		}
		last := p.moments[len(p.moments)-1]
		for r, points := range p.owed.points {
			if !last.hasResults(debts{points: map[result]int{r: points}}) {
				t.Fatalf("%d points in %s were not written, for run %d", points, last.tables.Title(nil, r.table), r.run)
			}
		}
		if !last.hasResults(p.owed) {
			t.Fatal("a finished game was not archived")
		}
		for id, want := range p.owed.saves {
			if !last.hasSave(id, want) {
				t.Fatalf("a save has not got to %+v", want)
			}
		}
	}
}

func TestNoResultIsLostRankedTwiceOrRankedOnTheWrongDay(t *testing.T) {
	needLab(t)
	rapid.Check(t, func(rt *rapid.T) {
		p := &player{machine: newMachine(t), earned: map[result]int{}, owed: debts{map[result]int{}, map[uint64]saved{}, map[uint64]bool{}}}
		defer func() {
			p.Jobs.Settle()
			check(os.RemoveAll(p.root))
		}()
		p.t = rt
		// The folder goes by the real date, so there the contest never closes. It is the session that must keep late runs out.
		p.contest = p.openLab(p.Today(), 99991231)
		p.contest.Last = 20200229
		p.Lab.Contests = []match.Contest{p.contest}
		p.restart(nil)
		p.owedBefore = p.owed.clone()
		rt.Repeat(map[string]func(*rapid.T){
			"advance":  p.checked(p.play),
			"begin":    p.checked(p.begin),
			"carry on": p.checked(p.play),
			"help":     p.checked(p.help),
			"kill":     p.crash,
			"leave":    p.checked(func(*rapid.T) { p.leave() }),
			"midnight": p.midnight,
			"name":     p.checked(p.name),
			"play":     p.checked(p.play),
			"resume":   p.checked(p.resume),
			"retry":    p.checked(p.retry),
			"share":    p.checked(p.share),
			"slow":     func(t *rapid.T) { p.Settings.SlowAssist = rapid.IntRange(0, 3).Draw(t, "slow") == 3 },
		})
	})
}
