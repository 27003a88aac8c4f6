package screens

import (
	"slices"

	"snakepit/internal/cli/launch"
	"snakepit/internal/enum"
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
)

// labBoard gives the board each of the lab's tables in turn, with its leader's run.
type labBoard struct {
	*arcade
	launch.Board
	table    match.Table
	hasTable bool
	leader   records.Score // whose run was last asked for
	ready    []boardGame   // that run, once it has come
	loading  bool
}

func (l *labBoard) reload() {
	if l.Records.Lab != nil {
		l.Records.Lab.Reload()
	}
}

// tables are those with scores, except other days' Dailies.
func (l *labBoard) tables() []match.Table {
	return slices.DeleteFunc(l.labTables().Names(), func(t match.Table) bool {
		return len(l.labTables()[t]) == 0 || l.st.Settings.Allows(t.Game) != nil ||
			(t.Day != 0 && t.Day != l.Today()) || (l.Contest != "" && t.Contest.Name != l.Contest)
	})
}

func (l *labBoard) rows() []records.Score { return l.labTables()[l.table] }

func (l *labBoard) length() int {
	if !l.hasTable {
		return 0
	}
	return len(l.rows())
}

func (l *labBoard) row(index int) standing { return standingOf(l.st, l.rows(), index) }

func (l *labBoard) bestGames() []boardGame { return l.ready }

func (l *labBoard) turn(by int) {
	tables := l.tables()
	at, found := slices.BinarySearchFunc(tables, l.table, games.CompareTables)
	switch {
	case !l.hasTable:
		at, by = 0, 0
	case !found && by > 0:
		by-- // the table has gone, so at is already the one after it
	}
	l.hasTable = len(tables) > 0
	if l.hasTable {
		l.table = tables[enum.Cycle(at, by, len(tables))]
	}
}

// follow keeps up with who leads the table. The folder may hang, so only one run is read at a time.
func (l *labBoard) follow() (withdrawn bool) {
	leader := l.rows()[0]
	if leader.Path == l.leader.Path && leader.Verdict == l.leader.Verdict {
		return false
	}
	l.ready = nil // it has been beaten, or hidden
	if l.loading {
		l.leader = records.Score{}
		return true
	}
	l.leader, l.loading = leader, true
	l.Jobs.Spawn(func() {
		recording, err := leader.Replay()
		l.Jobs.Post(func() {
			// A run that cannot be read is passed over; its table still shows.
			l.loading = false
			if err == nil && l.leader.Path == leader.Path {
				l.ready = []boardGame{{recording: recording, caption: l.st.F("%s leads with %d", leader.Name, leader.Points)}}
			}
		})
	})
	return true
}

func (l *labBoard) headings() (name, under string) {
	language := l.st.Catalogue
	name, under = games.Heading(language, l.table), games.Subheading(language, l.table, l.labTables().Variant(language, l.table))
	if !l.table.IsContest() {
		return name, under
	}
	name, under = under, name
	for _, c := range l.st.Machine.Contests {
		if c.Name == name {
			ends, _ := l.deadline(c.Last, c.Closes)
			under += ", " + ends
		}
	}
	return name, under
}

func (l *labBoard) footnotes() (trouble, aside string) {
	if l.Records.Lab.Trouble != nil {
		trouble = l.st.T("The lab's folder cannot be read, so this may be old.")
	}
	if tables := l.tables(); len(tables) > 1 {
		aside = l.st.F("Table %d of %d", slices.Index(tables, l.table)+1, len(tables))
	}
	return trouble, aside
}

func (l *labBoard) notice() (news, advice string) {
	st, lab := l.st, l.Records.Lab
	news, advice = st.T("No scores yet"), st.T("Run snakepit on any machine in the lab. Your best will show here.")
	running := slices.DeleteFunc(l.contests(), func(f challenge) bool { return l.Contest != "" && f.name != l.Contest })
	switch {
	case lab == nil:
		news, advice = st.T("No shared folder"), st.F("Make a folder of mode 1777, and name it as shared_scores in %s.", l.MachineFile)
	case lab.Trouble != nil:
		news, advice = st.T("The folder cannot be read"), st.Explain(lab.Trouble)+"\n"+st.T("It is tried again by itself.")
	case lab.Tables == nil:
		news, advice = st.T("Reading the scores"), st.Machine.SharedScores
	case len(running) > 0:
		ends, _ := l.deadline(running[0].last, running[0].closes)
		// Translators: a contest's name, and a note such as "ends today".
		advice = st.F("%s %s. Run snakepit and choose Contest to take the lead.", running[0].name, ends)
	case l.Contest != "":
		advice = st.F("%s is not running today.", l.Contest)
	}
	return news, advice
}
