package session

import (
	"os"
	"strconv"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
)

// slowLab has Slow assist on, and a contest that grants it to some accounts.
func slowLab(t *testing.T, granted ...string) (*machine, match.Contest) {
	needLab(t)
	m := newMachine(t)
	m.now, m.Settings.SlowAssist = time.Now(), true
	m.openLab(m.Today(), m.Today().Plus(1))
	m.Lab.Contests[0].SlowAssist = granted
	m.folder.Rules = *m.Lab
	m.kill()
	return m, m.Lab.Contests[0]
}

func TestASlowedRunRanksOnlyWithAGrant(t *testing.T) {
	for account, ranks := range map[string]bool{strconv.Itoa(os.Geteuid()): true, "someone-else": false} {
		m, contest := slowLab(t, account)
		warned := false
		m.WarnOfSlow = func() { warned = true }
		s := m.start(contest.Setup())
		if !s.Slow || warned == ranks {
			t.Errorf("%s: slow is %t, and warned is %t", account, s.Slow, warned)
		}
		clearLevels(s, 3)
		m.kill()
		rows := m.shared(contest.Table())
		if (len(rows) == 1) != ranks || (ranks && !rows[0].Slowed) {
			t.Errorf("%s: the lab has %+v", account, rows)
		}
	}
}

func TestASavedRunStaysSlowedButTheNextIsNot(t *testing.T) {
	m, contest := slowLab(t, strconv.Itoa(os.Geteuid()))
	clearLevels(m.start(contest.Setup()), 1)
	m.kill()
	m.Settings.SlowAssist = false
	s := m.Resume(m.saves(snakegame.ID)[0])
	clearLevels(s, 2)
	if rows := m.rows(s); s.Slow || len(rows) != 1 || !rows[0].Slowed || !rows[0].Won {
		t.Errorf("got %+v", rows)
	}
	if next := must(s.Again()).Match.Setup; next.Slowed || !next.MayRank() {
		t.Errorf("the next run is %+v", next)
	}
}

func TestOnlyARunThatWouldHaveRankedIsWarnedOf(t *testing.T) {
	m, _ := slowLab(t, strconv.Itoa(os.Geteuid()))
	for name, c := range map[string]struct {
		setup match.Setup
		warns bool
	}{
		"today's Daily": {solo(arcadegame.Daily{Day: m.Today()}), true},
		"Endless":       {solo(arcadegame.Endless{}), true},
		"a past Daily":  {solo(arcadegame.Daily{Day: m.Today().Plus(-1)}), false},
		"a computer":    {match.Solo(arcadegame.Endless{}, match.Computer), false},
		"Dots":          {dotsForTwo(), false},
	} {
		warned := false
		m.WarnOfSlow = func() { warned = true }
		m.start(c.setup).Close()
		if warned != c.warns {
			t.Errorf("%s: warned is %t", name, warned)
		}
	}
}
