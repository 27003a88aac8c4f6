package screens

import (
	"strings"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
)

const (
	standingsTime = 15 * time.Second
	laterPageTime = 10 * time.Second
	gameTime      = time.Minute // at most
	afterRun      = 4 * time.Second
	projectorSize = 32 // of text
	rowsPerPage   = 10 // more could not be read from the back of a room
)

// boardSource is what a board shows: some tables, of which one is current.
type boardSource interface {
	// reload starts to read everything again, off the loop.
	reload()
	turn(by int)
	// follow keeps the current table's best games up to date. It reports whether the one on show must be stopped.
	follow() (withdrawn bool)
	length() int
	row(index int) standing
	bestGames() []boardGame
	// headings are the table's name, and a line to go under it.
	headings() (name, under string)
	footnotes() (trouble, aside string)
	// notice says why there are no rows, and what to do about it.
	notice() (news, advice string)
}

// boardGame is a game to show after its table.
type boardGame struct {
	recording *replay.Replay
	caption   string
	toTheEnd  bool // if it is too long, leave out its start and not its end
}

// board is the screen for a projector: each table a page at a time, and then its best games.
type board struct {
	*arcade
	source  boardSource
	page    int
	until   time.Duration
	readAt  time.Duration
	run     *play.Watch // nil while the table is up
	caption string      // of that run
	waiting []boardGame // to follow it
}

func (a *arcade) openBoard(asked launch.Board) {
	b := &board{arcade: a, source: &labBoard{arcade: a, Board: asked}}
	if asked.Report != "" {
		b.source = &reportBoard{Catalogue: a.st.Catalogue, jobs: a.Jobs, dir: asked.Report}
	}
	b.showPage(0)
	hooks := &a.st.Hooks
	hooks.Dropped = func(string) {}
	hooks.Unmapped = func(input.Event) {}
	hooks.Update = a.followContests
	hooks.Leave = b.quit
	a.st.Push(b)
	a.st.Cut()
}

func (b *board) quit() {
	if !b.st.Settings.Kiosk {
		b.st.Quit()
	}
}

func (b *board) pages() int { return (b.source.length() + rowsPerPage - 1) / rowsPerPage }

func (b *board) showPage(page int) {
	b.page, b.run, b.until = page, nil, b.st.Now+standingsTime
	if page > 0 {
		b.until = b.st.Now + laterPageTime
	}
}

// turn goes to another page, or past the last to another table.
func (b *board) turn(by int) {
	page := b.page + by
	if b.run != nil || page < 0 || page >= b.pages() {
		b.source.turn(by)
		page = 0
	}
	b.showPage(page)
}

// advance goes on when the time is up: to the next page, then each of the table's best games, then the next table.
func (b *board) advance() {
	if b.run == nil {
		b.waiting = nil
		if b.page == b.pages()-1 {
			b.waiting = b.source.bestGames()
		}
	}
	for len(b.waiting) > 0 {
		game := b.waiting[0]
		b.waiting = b.waiting[1:]
		run, err := play.NewWatch(b.st, b.views[game.recording.Setup.Kind().Game], game.recording)
		if err != nil {
			b.st.ReportOnce(words.Mark("cannot show a game"), err)
			continue
		}
		if game.toTheEnd {
			run.FitInto(gameTime - 2*afterRun)
		}
		b.run, b.caption, b.until = run, game.caption, b.st.Now+gameTime
		return
	}
	b.turn(1)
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
	st := b.st
	st.Needs.InPlay, st.Needs.Silent = true, true
	if st.Now >= b.readAt {
		b.source.reload()
		b.readAt = st.Now + labRefresh
	}
	st.WakeAt(b.readAt)
	if b.page >= b.pages() { // there were no rows, or they have gone
		b.turn(1)
	}
	if b.pages() == 0 {
		return
	}
	withdrawn := b.source.follow()
	if withdrawn && b.run != nil {
		b.showPage(0)
	}
	if st.Now >= b.until {
		b.advance()
		st.WakeAt(st.Now) // the table may have changed, and follow must see it
	}
	if b.run != nil {
		b.run.Update()
		if b.run.Ended() {
			b.until = min(b.until, st.Now+afterRun)
		}
	}
	st.WakeAt(b.until)
}

func (*board) Close() {}

func (b *board) Draw() {
	st := b.st
	switch {
	case b.pages() == 0:
		b.drawNotice()
	case b.run == nil:
		b.drawTable()
	default:
		b.run.DrawMatch()
		if b.run.Layout().Footer.W == 0 && len(b.run.Current().Setup.Players) > 1 {
			return // the names are beside the board, which a caption would cover
		}
		st.Fill(gfx.R(0, gfx.Height-32, gfx.Width, 32), st.Art.Back.Alpha(215))
		st.Text(gfx.Width/2, gfx.Height-28, gfx.Ink(gfx.Large, st.Art.Accent).Centred().Fitting(gfx.Width), b.caption)
	}
}

func (b *board) drawHeader(name, under string) {
	st := b.st
	st.Fill(gfx.Whole(), st.Art.Back)
	st.Fill(gfx.R(0, 0, gfx.Width, 88), st.Art.Panel)
	st.Fill(gfx.R(0, 88, gfx.Width, 2), st.Art.Edge)
	size := sizeToFit(name, gfx.Width-40, gfx.Huge, projectorSize)
	st.Text(gfx.Width/2, 32-size/2, st.Heading(size).Centred().Fitting(gfx.Width-40), name)
	st.Text(gfx.Width/2, 63, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(gfx.Width-40), under)
}

func (b *board) drawTable() {
	st, length := b.st, b.source.length()
	b.drawHeader(b.source.headings())
	count, size := rowsPerPage, gfx.Large
	if length <= 6 {
		count, size = 6, projectorSize
	}
	height, first := 420/count, b.page*rowsPerPage
	last := min(first+count, length)
	for index := first; index < last; index++ {
		b.source.row(index).draw(st, gfx.R(20, 96+(index-first)*height, gfx.Width-40, height), size)
	}
	trouble, aside := b.source.footnotes()
	if trouble != "" {
		st.Text(30, 522, gfx.Ink(gfx.Small, st.Art.Bad).Within(650), trouble)
	} else if b.pages() > 1 {
		st.Text(gfx.Width/2, 520, gfx.Ink(gfx.Normal, st.Art.Accent).Centred().Within(400), st.F("Page %d of %d", b.page+1, b.pages()))
	}
	st.Text(gfx.Width-30, 522, gfx.Ink(gfx.Small, st.Art.Dim).Righted().Within(240), aside)
}

func (b *board) drawNotice() {
	st := b.st
	news, advice := b.source.notice()
	b.drawHeader("SNAKE PIT ARCADE", "")
	left := (gfx.Width - len(b.games)*(play.PosterWidth+20) + 20) / 2
	for i, game := range b.games {
		game.DrawPoster(gfx.Point{X: left + i*(play.PosterWidth+20), Y: 115})
	}
	st.Text(gfx.Width/2, 325, gfx.Ink(projectorSize, st.Art.Good).Centred().Fitting(gfx.Width-40), news)
	y := 385
	for line := range strings.SplitSeq(advice, "\n") {
		y = st.Paragraph(gfx.R(50, y, gfx.Width-100, 0), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), match.FirstCharacters(textfile.Printable(line), 200))
	}
}
