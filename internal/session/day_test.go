package session

import (
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
)

func (m *machine) diary() records.Diary { return m.Diary(arcadegame.Daily{}.Kind()) }

// scoreAndLeave plays until there are points, and returns them.
func scoreAndLeave(s *Session) int {
	for !s.Over() && s.Match.Standing().Score == 0 {
		advance(s, true, 1)
	}
	s.Close()
	return s.Match.Standing().Score
}

func TestWhichRunsMarkTheCalendar(t *testing.T) {
	nextDay := func(m *machine) { m.now = m.now.Add(13 * time.Hour) }
	for name, c := range map[string]struct {
		before, dealt, begun func(*machine)
		daysAgo              int
		marks, ranks         bool
	}{
		"today":                 {marks: true, ranks: true},
		"begun before midnight": {begun: nextDay, marks: true, ranks: true},
		"begun after midnight":  {dealt: nextDay},
		"with an assist":        {before: func(m *machine) { m.Settings.SlowAssist = true }, marks: true},
		"a past day":            {daysAgo: 1},
		"a day to come":         {daysAgo: -1},
		"in a kiosk":            {before: func(m *machine) { m.Settings.Kiosk = true }, ranks: true},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			do := func(change func(*machine)) {
				if change != nil {
					change(m)
				}
			}
			do(c.before)
			day := m.Today().Plus(-c.daysAgo)
			s := m.start(solo(arcadegame.Daily{Day: day}))
			do(c.dealt)
			advance(s, true, 1)
			do(c.begun)
			if s.HidesWhenPaused() != c.ranks {
				t.Errorf("a pause hides the board: %v", !c.ranks)
			}
			points, want := scoreAndLeave(s), records.Played{}
			if c.marks {
				want.Any = points
			}
			if c.marks && c.ranks {
				want.Unaided = points
			}
			for range 2 {
				if got := m.diary()[day]; got != want || (len(m.rows(s)) > 0) != c.ranks {
					t.Errorf("the day has %+v, not %+v, and its table %+v", got, want, m.rows(s))
				}
				m.kill()
			}
		})
	}
}

func TestAComputersDailyMarksNothing(t *testing.T) {
	m := newMachine(t)
	scoreAndLeave(m.start(match.Solo(arcadegame.Daily{Day: m.Today()}, match.Hard)))
	if diary := m.diary(); len(diary) > 0 {
		t.Errorf("the diary is %+v", diary)
	}
}

func TestEveryDayOfALongDiaryStays(t *testing.T) {
	const days = records.TableSize + 2
	m := newMachine(t)
	for range days {
		scoreAndLeave(m.start(solo(arcadegame.Daily{Day: m.Today()})))
		m.now = m.now.AddDate(0, 0, 1)
	}
	m.kill()
	if got := len(m.diary()); got != days {
		t.Errorf("the diary has %d days", got)
	}
}
