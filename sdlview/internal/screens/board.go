package screens

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/enum"
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/store/textfile"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
)

const (
	standingsTime = 15 * time.Second
	leaderTime    = time.Minute // at most
	afterRun      = 4 * time.Second
	projectorSize = 32 // of text
)

// board is the screen for a projector: each of the lab's tables in turn, and then its leader's run.
type board struct {
	*arcade
	launch.Board
	table   match.Table
	begun   bool // there is a table
	until   time.Duration
	readAt  time.Duration
	leader  records.Score  // whose run was last asked for
	ready   *replay.Replay // that run, once it has come
	loading bool
	run     *play.Watch // nil while the table is up
}

func (a *arcade) openBoard(asked launch.Board) {
	b, hooks := &board{arcade: a, Board: asked}, &a.st.Hooks
	hooks.Dropped, hooks.Unmapped, hooks.Update, hooks.Leave = func(string) {}, func(input.Event) {}, func() {}, b.quit
	a.st.Push(b)
	a.st.Cut()
}

func (b *board) quit() {
	if !b.st.Settings.Kiosk {
		b.st.Quit()
	}
}

// tables are those with scores, except other days' Dailies.
func (b *board) tables() []match.Table {
	return slices.DeleteFunc(b.labTables().Names(), func(t match.Table) bool {
		return len(b.labTables()[t]) == 0 || b.st.Settings.Allows(t.Game) != nil ||
			(t.Day != 0 && t.Day != b.Today()) || (b.Contest != "" && t.Contest.Name != b.Contest)
	})
}

func (b *board) rows() []records.Score { return b.labTables()[b.table] }

func (b *board) turn(by int) {
	tables := b.tables()
	at, found := slices.BinarySearchFunc(tables, b.table, games.CompareTables)
	switch {
	case !b.begun:
		at, by = 0, 0
	case !found && by > 0:
		by-- // at is the next already
	}
	b.run, b.until = nil, b.st.Now+standingsTime
	b.begun = len(tables) > 0
	if b.begun {
		b.table = tables[enum.Cycle(at, by, len(tables))]
	}
}

func (b *board) Handle(e input.Event) {
	switch {
	case e.Is(input.Back):
		b.quit()
	case e.Is(input.Left):
		b.turn(-1)
	case e.Is(input.Right) || e.Kind == input.Click:
		b.turn(1)
	case e.Is(input.Confirm):
		b.until = b.st.Now
	}
}

func (b *board) Update() {
	st, lab := b.st, b.Records.Lab
	st.Needs.InPlay, st.Needs.Silent = true, true
	if lab == nil {
		return
	}
	if st.Now >= b.readAt {
		lab.Reload()
		b.readAt = st.Now + labRefresh
	}
	st.WakeAt(b.readAt)
	if !b.begun || len(b.rows()) == 0 {
		b.turn(1)
		if !b.begun {
			return
		}
	}
	b.fetchLeader()
	switch {
	case st.Now < b.until:
	case b.run == nil && b.ready != nil:
		var err error
		b.run, err = play.NewWatch(st, b.views[b.table.Game], b.ready)
		st.ReportOnce("cannot show a game", err)
		b.until = st.Now + leaderTime
	default:
		b.turn(1)
		b.fetchLeader()
	}
	if b.run != nil {
		b.run.Update()
		if b.run.Ended() {
			b.until = min(b.until, st.Now+afterRun)
		}
	}
	st.WakeAt(b.until)
}

// fetchLeader keeps up with who leads the table. The folder may hang, so only one run is read at a time.
func (b *board) fetchLeader() {
	leader := b.rows()[0]
	if leader.Path == b.leader.Path && leader.Verdict == b.leader.Verdict {
		return
	}
	if b.run != nil { // it has been beaten, or hidden
		b.run, b.until = nil, b.st.Now+standingsTime
	}
	b.ready = nil
	if b.loading {
		b.leader = records.Score{}
		return
	}
	b.leader, b.loading = leader, true
	b.Jobs.Spawn(func() {
		recording, err := leader.Replay()
		b.Jobs.Post(func() {
			// A run that cannot be read is passed over; its table still shows.
			b.loading = false
			if err == nil && b.leader.Path == leader.Path {
				b.ready = recording
			}
		})
	})
}

func (*board) Close() {}

func (b *board) Draw() {
	st := b.st
	switch {
	case !b.begun || len(b.rows()) == 0:
		b.drawNotice()
	case b.run == nil:
		b.drawTable()
	default:
		b.run.DrawMatch()
		st.Fill(gfx.R(0, gfx.Height-32, gfx.Width, 32), st.Art.Back.Alpha(215))
		st.Text(gfx.Width/2, gfx.Height-28, gfx.Ink(gfx.Large, st.Art.Accent).Centred().Within(gfx.Width), fmt.Sprintf("%s leads with %d", b.leader.Name, b.leader.Points))
	}
}

// headings are the table's name, and a line to go under it.
func (b *board) headings() (name, under string) {
	name, under, _ = strings.Cut(b.labTables().Title(b.table), ": ")
	if !b.table.IsContest() {
		return name, under
	}
	name, under = under, name
	for _, c := range b.st.Machine.Contests {
		if c.Name == name {
			under += ", " + b.deadline(c.Last)
		}
	}
	return name, under
}

func (b *board) drawHeader(name, under string) {
	st := b.st
	st.Fill(gfx.Whole(), st.Art.Back)
	st.Fill(gfx.R(0, 0, gfx.Width, 88), st.Art.Panel)
	st.Fill(gfx.R(0, 88, gfx.Width, 2), st.Art.Edge)
	size := sizeToFit(name, gfx.Width-40, gfx.Huge, projectorSize)
	st.Text(gfx.Width/2, 32-size/2, st.Heading(size).Centred().Within(gfx.Width-40), name)
	st.Text(gfx.Width/2, 63, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(gfx.Width-40), under)
}

func (b *board) drawTable() {
	st, rows := b.st, b.rows()
	b.drawHeader(b.headings())
	count, size := records.TableSize, gfx.Large
	if len(rows) <= 6 {
		count, size = 6, projectorSize
	}
	height := 420 / count
	for rank := range count {
		drawStanding(st, gfx.R(20, 96+rank*height, gfx.Width-40, height), size, rows, rank)
	}
	pen := gfx.Ink(gfx.Small, st.Art.Dim)
	if tables := b.tables(); len(tables) > 1 {
		st.Text(gfx.Width-30, 522, pen.Righted(), fmt.Sprintf("Table %d of %d", slices.Index(tables, b.table)+1, len(tables)))
	}
	if b.Records.Lab.Trouble != nil {
		st.Text(30, 522, gfx.Ink(gfx.Small, st.Art.Bad), "The lab's folder cannot be read, so this may be old.")
	}
}

// drawNotice says why there is no table, and what to do about it.
func (b *board) drawNotice() {
	st, lab := b.st, b.Records.Lab
	news, advice := "No scores yet", "Run snakepit on any machine in the lab. Your best will show here."
	running := slices.DeleteFunc(b.contests(), func(f challenge) bool { return b.Contest != "" && f.name != b.Contest })
	switch {
	case lab == nil:
		news, advice = "No shared folder", "Make a folder of mode 1777, and name it as shared_scores in "+b.MachineFile+"."
	case lab.Trouble != nil:
		news, advice = "The folder cannot be read", lab.Trouble.Error()+"\nIt is tried again by itself."
	case lab.Tables == nil:
		news, advice = "Reading the scores", st.Machine.SharedScores
	case len(running) > 0:
		advice = fmt.Sprintf("%s %s. Run snakepit and choose Contest to take the lead.", running[0].name, b.deadline(running[0].last))
	case b.Contest != "":
		advice = b.Contest + " is not running today."
	}
	b.drawHeader("SNAKE PIT ARCADE", "The lab's best")
	left := (gfx.Width - len(b.games)*(play.PosterWidth+20) + 20) / 2
	for i, game := range b.games {
		game.DrawPoster(gfx.Point{X: left + i*(play.PosterWidth+20), Y: 115})
	}
	st.Text(gfx.Width/2, 325, gfx.Ink(projectorSize, st.Art.Good).Centred(), news)
	y := 385
	for line := range strings.SplitSeq(advice, "\n") {
		y = st.Paragraph(gfx.R(50, y, gfx.Width-100, 0), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), match.FirstCharacters(textfile.Printable(line), 200))
	}
}
