package screens

import (
	"slices"
	"time"

	"snakepit/internal/enum"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const (
	labRefresh  = 10 * time.Second // between readings, while the lab's table is on show
	postTime    = time.Second      // the wait after a run, for its score to reach the lab's folder
	roomForNews = 560              // beside the prompts
)

// contest shows a challenge and its table, and starts runs at it.
type contest struct {
	*arcade
	*ui.MenuScreen
	challenge
	running func() []challenge
	readAt  time.Duration // when to read the tables again
	away    bool          // the player is in a game, so the table is out of date on their return
	counted bool          // the saved runs have been looked for
	saved   int           // how many were found

	hasChooser bool       // several contests are running
	slots      []*ui.Item // the table's rows on show
	scrolled   bool
	scrolledTo int
}

func (a *arcade) newContest(title string, running func() []challenge) *contest {
	st := a.st
	c := &contest{arcade: a, running: running, challenge: running()[0]}
	race := &ui.Item{Label: st.T("Race the leader"), Disabled: func() bool { return len(c.rows()) == 0 }, Do: func() { c.openRun(0, a.startRace) }}
	items := ui.Column(gfx.R(20, 410, 324, 40), 8, ui.Button(st.T("Play"), c.play), race)
	c.hasChooser = len(running()) > 1
	if c.hasChooser {
		chooser := ui.Choice("", func() string { return c.name }, c.turn)
		chooser.Rect = gfx.R(20, 72, 920, 36)
		items = append(items, chooser)
	}
	items = append(items, c.tableItems()...)
	c.MenuScreen = ui.NewMenuScreen(title, ui.NewMenu(st, gfx.Normal, items...), c.drawDetails)
	return c
}

// rows are the lab's, or on a machine with no shared folder, the player's own.
func (c *contest) rows() []records.Score {
	if c.Records.Lab != nil {
		return c.labTables()[c.table]
	}
	return c.Records.Tables()[c.table]
}

// indexOfTable finds the challenge that has a table, or gives -1.
func indexOfTable(all []challenge, table match.Table) int {
	return slices.IndexFunc(all, func(c challenge) bool { return c.table == table })
}

func (c *contest) turn(by int) {
	if all := c.running(); len(all) > 0 {
		c.challenge = all[enum.Cycle(max(indexOfTable(all, c.table), 0), by, len(all))]
		c.counted, c.saved, c.scrolled = false, 0, false
	}
}

// keepToRunning follows the teacher's changes to the challenge, or turns to another if it is over. It reports whether any is left.
func (c *contest) keepToRunning() bool {
	all := c.running()
	if at := indexOfTable(all, c.table); at >= 0 {
		c.challenge = all[at]
	} else {
		c.turn(0)
	}
	return len(all) > 0
}

func (c *contest) play() {
	c.away = true
	c.ShowOrResume(c.views[c.table.Game], c.setup)
}

func (c *contest) openRun(rank int, use func(records.Score, *replay.Replay)) {
	c.withReplay(c.rows()[rank], func(score records.Score, recording *replay.Replay) {
		c.away = true
		use(score, recording)
	})
}

func (c *contest) Update() {
	st := c.st
	c.followContests()
	if st.Top() == ui.Screen(c) && !c.keepToRunning() {
		st.Notify(st.F("%s has ended.", c.name))
		st.Pop()
		return
	}
	c.wakeAtMidnight()
	if c.away {
		c.away, c.counted, c.scrolled = false, false, false
		c.readAt = st.Now + postTime
	}
	if !c.counted && c.setup.IsContest() {
		c.countSaves()
	}
	if !st.ScheduleWake(c.readAt) {
		c.reloadTables()
		c.readAt = ui.Never
		if c.Records.Lab != nil {
			c.readAt = st.Now + labRefresh
		}
		st.WakeAt(c.readAt)
	}
}

func (c *contest) countSaves() {
	c.counted = true
	table := c.table
	c.FindRuns(c.setup, func(saves []*records.Save) {
		if c.table == table {
			c.saved = len(saves)
		}
	})
}

func (c *contest) savesNote() string {
	switch c.saved {
	case 0:
		return ""
	case 1:
		return c.st.T("You have a saved run.")
	}
	return c.st.N(c.saved, "You have %d saved run.", "You have %d saved runs.")
}

func (c *contest) drawDetails() {
	st := c.st
	if !c.hasChooser {
		st.Text(gfx.Width/2, 78, gfx.Ink(gfx.Large, st.Art.Good).Centred(), c.name)
	}
	st.Panel(gfx.R(20, 116, 324, 286))
	c.drawBoard(gfx.R(22, 122, 320, play.PosterHeight))
	c.drawSlowNote(gfx.R(24, 254, 316, 50))
	st.Hint(gfx.R(30, 310, 304, 40), gfx.Ink(gfx.Small, st.Art.Text).Centred(), c.terms(st))
	st.Text(182, 356, gfx.Ink(gfx.Small, st.Art.Good).Centred().Within(312), c.savesNote())
	_, ends := c.deadline(c.last, c.closes)
	st.Text(182, 378, gfx.Ink(gfx.Small, st.Art.Accent).Centred().Within(312), ends)
	st.Panel(contestPanel())
	place := c.Records.Place(c.table, records.Verdict{})
	if place.Number == 0 || st.Settings.Kiosk || c.Records.Lab.Trouble != nil {
		st.Text(22, 515, gfx.Ink(gfx.Small, st.Art.Dim).Within(roomForNews), c.news())
		return
	}
	own, ahead := play.TellPlace(st.Catalogue, place)
	st.Text(22, 505, gfx.Ink(gfx.Small, st.Art.Good).Within(roomForNews), own)
	st.Text(22, 522, gfx.Ink(gfx.Small, st.Art.Text).Within(roomForNews), ahead)
}

func slowWarning(st *ui.Stage) string { return st.T("With Slow assist, this run will not rank.") }

// drawSlowNote tells a player who has Slow assist on what it means here, before they play.
func (c *contest) drawSlowNote(area gfx.Rect) {
	st := c.st
	if !st.Settings.SlowAssist {
		return
	}
	note, color := slowWarning(st), st.Art.Warm
	if c.GrantsSlow(c.table) {
		note, color = st.T("Your runs rank here with Slow assist."), st.Art.Good
	}
	st.Box(area, st.Art.Back, color)
	st.Hint(area.Inset(8), gfx.Ink(gfx.Small, color).Centred(), note)
}

// drawBoard draws the first level, or else the game's poster.
func (c *contest) drawBoard(area gfx.Rect) {
	game := c.views[c.table.Game]
	if campaign, isCampaign := c.setup.Options.(arcadegame.Campaign); isCampaign {
		level := campaign.Levels[0]
		game.About().Look.DrawLevel(c.st, level, art.GridFilling(area, level.Rows, level.Cols))
	} else {
		game.DrawPoster(gfx.Point{X: area.Centre().X - play.PosterWidth/2, Y: area.Y})
	}
}

func (c *contest) news() string {
	st := c.st
	switch lab, best := c.Records.Lab, c.Records.Tables().Best(c.table); {
	case lab != nil && lab.Trouble != nil:
		return st.T("The lab's folder cannot be read.")
	case lab != nil && lab.Tables == nil:
		return st.T("Checking the lab's scores.")
	case best.Ranks() && !st.Settings.Kiosk:
		return st.F("Your best is %d.", best.Points)
	case len(c.rows()) == 0:
		return st.T("No scores yet. Be the first!")
	}
	return ""
}
