package session

import (
	"os"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/rules/arcade"
)

func TestTheLastLevelsScoreIsKeptBeforeItsTallyIsDismissed(t *testing.T) {
	m := newMachine(t)
	s := m.start(solo(tinyPack("a").From(1)))
	clearLevels(s, 3)
	m.kill()
	if rows := m.rows(s); s.Tally == nil || !s.Over() || len(rows) != 1 || rows[0].Points != s.Match.Standing().Score {
		t.Errorf("the run stands at %+v, and the table has %+v", s.Match.Standing(), rows)
	}
	if saves := m.saves(snakegame.ID); len(saves) > 0 {
		t.Error("the finished run is still on offer")
	}
}

func TestARunThatEndsWithNoMorePointsHasItsPlaceAndCanBeNamed(t *testing.T) {
	for _, killed := range []bool{false, true} {
		m := newMachine(t)
		s := m.start(solo(tinyPack("a").From(1)))
		clearLevels(s, 1)
		if killed {
			m.kill()
			s = m.Resume(m.saves(snakegame.ID)[0])
		}
		loseLives(s, 3)
		s.Name("Zoë")
		m.Jobs.Settle()
		rank, _ := s.Rank()
		m.kill()
		if rows := m.rows(s); !s.Over() || rank != 1 || len(rows) != 1 || rows[0].Name != "Zoë" {
			t.Errorf("killed: %v, place %d in %+v", killed, rank, rows)
		}
	}
}

func TestARetryAfterMidnightIsTheNewDaysDaily(t *testing.T) {
	for name, follow := range map[string]func(*Session) (*Session, error){
		"again": (*Session).Again,
		"retry": func(s *Session) (*Session, error) { return s.Retry(0) },
	} {
		m := newMachine(t)
		s := m.start(solo(arcadegame.Daily{Day: m.Today()}))
		advance(s, true, 5)
		m.now = m.now.AddDate(0, 0, 1)
		if next := must(follow(s)).Match.Setup; next.Table().Day != 20200229 || !next.MayRank() {
			t.Errorf("%s starts %+v", name, next)
		}
	}
}

func TestADailyThatWaitedPastMidnightIsLate(t *testing.T) {
	m := newMachine(t)
	s := m.start(solo(arcadegame.Daily{Day: m.Today()}))
	m.now = m.now.AddDate(0, 0, 1)
	advance(s, true, 1)
	if !s.Late || s.Match.Setup.MayRank() {
		t.Errorf("late: %v, with %+v", s.Late, s.Match.Setup)
	}
}

func TestAClosedContestIsLateAndPractice(t *testing.T) {
	m := newMachine(t)
	s := m.start(m.openLab(m.Today(), m.Today()).Setup())
	clearLevels(s, 3)
	m.now = m.now.AddDate(0, 0, 1)
	next := must(s.Again())
	if s.Late || !next.Late || !next.Match.Setup.Practice {
		t.Errorf("in time it is late: %v; a day after it is late: %v", s.Late, next.Late)
	}
	clearLevels(next, 3)
	if rows := m.rows(s); len(rows) != 1 || rows[0].Seed != s.Match.Setup.Attempt {
		t.Errorf("the table has %+v", rows)
	}
}

func TestEveryRunThatIsLeftStaysOnOfferUnderItsPack(t *testing.T) {
	m, left := newMachine(t), map[uint64]string{}
	for _, run := range []arcadegame.Campaign{tinyPack("a").From(2), tinyPack("a").From(1), tinyPack("b").From(1)} {
		s := m.start(solo(run))
		clearLevels(s, 1)
		s.Close()
		left[s.Match.Setup.Seed] = run.Pack
	}
	m.kill()
	saves := m.saves(snakegame.ID)
	for _, save := range saves {
		if setup := save.Match.Setup; left[setup.Seed] == setup.Pack() {
			delete(left, setup.Seed)
		}
	}
	if len(saves) != 3 || len(left) > 0 {
		t.Errorf("%d saves lack %v", len(saves), left)
	}
}

func TestLivesStayLostAfterAKill(t *testing.T) {
	m := newMachine(t)
	s := m.start(solo(tinyPack("a").From(1)))
	clearLevels(s, 1)
	s.Close()
	loseLives(m.Resume(m.saves(snakegame.ID)[0]), 2)
	m.kill()
	if lives := m.Resume(m.saves(snakegame.ID)[0]).Match.Game.(*arcade.Game).Lives(); lives != 1 {
		t.Errorf("it has %d lives", lives)
	}
}

func TestSlowAssistEarnsProgressButNoScore(t *testing.T) {
	m, pack := newMachine(t), tinyPack("a")
	m.Settings.SlowAssist = true
	clearLevels(m.start(solo(pack.From(1))), 3)
	m.kill()
	for i, level := range pack.Levels {
		if got := m.Cleared(arcadegame.LevelTable(pack.Game, level)); got.Any == 0 || got.Unaided != 0 {
			t.Errorf("level %d has %+v", i+1, got)
		}
	}
	if tables := m.Records.Tables(); len(tables) > 0 {
		t.Errorf("the tables have %+v", tables)
	}
}

func TestHelpOutlastsAKillButDoesNotPassToLaterRuns(t *testing.T) {
	for _, setup := range []match.Setup{solo(tinyPack("a").From(1)), dotsForTwo()} {
		m := newMachine(t)
		s := m.start(setup)
		clearLevels(s, 1)
		s.UseHelp()
		m.kill()
		s = m.Resume(m.saves(setup.Kind().Game)[0])
		if next := must(s.Again()); s.Match.Setup.MayRank() || !next.Match.Setup.MayRank() {
			t.Errorf("the resumed run is %+v, and the next %+v", s.Match.Setup, next.Match.Setup)
		}
	}
}

func TestOnlyAGameOfAPersonsIsArchived(t *testing.T) {
	m := newMachine(t)
	for _, player := range []match.Player{match.Human, match.Easy} {
		setup := dotsForTwo()
		setup.Players = []match.Player{player, match.Easy}
		s := m.start(setup)
		clearLevels(s, 7)
		s.Close()
	}
	m.kill()
	if games, _ := records.LoadArchive(m.home, dotsgame.ID); len(games) != 1 || games[0].Setup.Players[0] != match.Human {
		t.Errorf("the archive has %v", games)
	}
}

func TestLastPlayedIsNotedAtTheFirstCommand(t *testing.T) {
	m := newMachine(t)
	advance(m.start(solo(tinyPack("a").From(1))), true, 1)
	m.start(solo(arcadegame.Endless{})).Close()
	m.kill()
	if last := m.Records.Last(); last != (records.LastPlayed{Game: snakegame.ID, Entry: records.KeyOf(match.Arcade), Pack: "a"}) {
		t.Errorf("it is %+v", last)
	}
}

func TestTheSecondReleasesLastPlayedReads(t *testing.T) {
	m := newMachine(t)
	m.boot(disk{"last-played.json": []byte(`{"game":"snake","entry":"Endless"}`)})
	if last := m.Records.Last(); last != (records.LastPlayed{Game: snakegame.ID, Entry: records.KeyOf(match.Endless)}) {
		t.Errorf("it is %+v", last)
	}
}

// labAtMidnight has a contest that closed five seconds ago. The lab goes by its files' real times, so the time zone is moved.
func labAtMidnight(t *testing.T) (m *machine, contest match.Contest, midnight time.Time) {
	needLab(t)
	usual := time.Local
	t.Cleanup(func() { time.Local = usual })
	midnight = time.Unix(time.Now().Unix()-5, 0)
	time.Local = time.FixedZone("lab", -int(midnight.Unix()%(24*60*60)))
	m = newMachine(t)
	m.now = midnight.Local().Add(-13 * time.Second)
	return m, m.openLab(m.Today(), m.Today()), midnight.Local()
}

func TestAContestNamedAfterMidnightIsPostedOnceUnderThatName(t *testing.T) {
	m, contest, midnight := labAtMidnight(t)
	s := m.start(contest.Setup())
	clearLevels(s, 3)
	m.Records.Update(0) // so that the name comes during a post
	m.now = midnight.Add(5 * time.Second)
	s.Name("Zoë")
	for range 2 {
		if rows := m.shared(contest.Table()); len(rows) != 1 || rows[0].Name != "Zoë" || must(rows[0].Replay()).Name != "Zoë" {
			t.Fatalf("the lab has %+v", rows)
		}
		m.kill()
	}
	if files := must(os.ReadDir(m.folder.Dir)); len(files) > 2 {
		t.Errorf("the run and its name take %d files", len(files))
	}
}

func TestANameThatTheAdminDeletedStaysOutOfTheLab(t *testing.T) {
	m, contest, _ := labAtMidnight(t)
	s := m.start(contest.Setup())
	clearLevels(s, 3)
	m.shared(contest.Table())
	time.Sleep(20 * time.Millisecond) // files' times are coarse
	s.Name("Rude")
	check(os.Remove(m.shared(contest.Table())[0].Path))
	for range 2 {
		m.kill()
		if rows := m.shared(contest.Table()); len(rows) != 1 || rows[0].Name != "Ann" {
			t.Fatalf("the lab has %+v", rows)
		}
	}
}

func TestAContestRanksInTheLabOnlyIfItBeganBeforeMidnight(t *testing.T) {
	m, contest, midnight := labAtMidnight(t)
	early, late := m.start(contest.Setup()), m.start(contest.Setup())
	advance(early, true, 1)
	m.now = midnight.Add(2 * time.Second)
	clearLevels(early, 3)
	clearLevels(late, 3)
	if rows := m.shared(contest.Table()); len(rows) != 1 || rows[0].Seed != early.Match.Setup.Attempt || !late.Late {
		t.Errorf("the lab has %+v", rows)
	}
}

func TestALevelThatAComputerPlayedEarnsNoProgress(t *testing.T) {
	m, pack := newMachine(t), tinyPack("a")
	s := m.start(solo(pack.From(1)))
	s.UseHelp()
	s.Seat(0, match.Computer)
	clearLevels(s, 1)
	advance(s, true, 1)
	s.Seat(0, match.Human) // part of the way through the second level
	clearLevels(s, 2)
	m.kill()
	for i, want := range []bool{false, false, true} {
		if got := m.Cleared(arcadegame.LevelTable(pack.Game, pack.Levels[i])); (got.Any > 0) != want {
			t.Errorf("level %d has %+v", i+1, got)
		}
	}
}
