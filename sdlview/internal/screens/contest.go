package screens

import (
	"slices"
	"time"

	"snakepit/internal/enum"
	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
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
	postTime    = time.Second      // allowed for a run to reach the folder
	roomForNews = 560              // beside the prompts
)

// challenge is a board that everyone plays until a last day: a contest, or the Daily.
type challenge struct {
	name   string
	setup  match.Setup
	table  match.Table
	last   match.Day
	closes time.Duration // on that day, or 0 at its end
}

// contests are those that run now, in a game on offer.
func (a *arcade) contests() (running []challenge) {
	for _, c := range a.st.Machine.ContestsAt(a.Now()) {
		if setup := c.Setup(); a.st.Settings.Allows(setup.Kind().Game) == nil {
			running = append(running, challenge{c.Name, setup, setup.Table(), c.Last, c.Closes})
		}
	}
	return running
}

func (a *arcade) daily() []challenge {
	today := a.Today()
	setup := match.Solo(arcadegame.Daily{Day: today}, match.Human)
	return []challenge{{today.String(), setup, setup.Table(), today, 0}}
}

func (a *arcade) isPast(last match.Day, closes time.Duration) bool {
	return match.Contest{Last: last, Closes: closes}.HasClosed(a.Now())
}

// followContests wakes when a contest opens or closes, and now and then reads the teacher's folder.
func (a *arcade) followContests() {
	st, now := a.st, match.ClockOf(a.Now())
	for _, c := range st.Machine.Contests {
		if c.First == a.Today() && c.Opens > now {
			st.WakeAt(st.Now + c.Opens - now)
		}
		if c.Last == a.Today() && c.Closes > now {
			st.WakeAt(st.Now + c.Closes - now)
		}
	}
	live := st.Machine.Live
	if live == nil || a.readingContests || st.ScheduleWake(a.contestsAt) {
		return
	}
	a.readingContests = true
	a.Jobs.Spawn(func() {
		live.Reload() // its faults are the teacher's to mend, and were reported at the start
		a.Jobs.Post(func() {
			st.Machine.Lab = live.Current()
			a.readingContests, a.contestsAt = false, st.Now+labRefresh
		})
	})
}

// wakeAtMidnight asks for a picture when the day changes, since every deadline then reads differently.
func (a *arcade) wakeAtMidnight() {
	now := a.Now()
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	a.st.WakeAt(a.st.Now + midnight.Sub(now))
}

// terms says what is to be played.
func (f challenge) terms(st *ui.Stage) string {
	game := games.Title(f.table.Game)
	switch o := f.setup.Options.(type) {
	case arcadegame.Campaign:
		if len(o.Levels) > 1 {
			return st.N(len(o.Levels), "%s: %d level in one run.", "%s: %d levels in one run.", game, len(o.Levels))
		}
		name := match.FirstCharacters(o.Levels[0].Name, match.MaxName)
		if games.IsBuiltin(o.Table()) {
			name = st.T(o.Levels[0].Name)
		}
		// Translators: a game's name, and the name of the level to be cleared.
		return st.F("%s: clear %s.", game, name)
	case snakegame.Classic:
		// Translators: the last %s is a list of options, such as "20 apples, 1 rival".
		return st.F("%s Classic: speed %d, %s.", game, o.Speed, games.Variant(st.Catalogue, o.Table()))
	case arcadegame.Daily:
		return st.T("Three minutes on today's board.")
	}
	return st.F("%s Classic.", game)
}

// contestStrip is the title's way into the contests. It shows only while one is running.
func (a *arcade) contestStrip(area gfx.Rect) []*ui.Item {
	st := a.st
	strip := ui.Button(st.T("Contest"), func() { st.Push(a.newContest(st.T("Contest"), a.contests)) }).Explained(st.T("One board for everyone. Race the leader."))
	strip.Rect, strip.Disabled = area, func() bool { return len(a.contests()) == 0 }
	strip.Paint = func(item *ui.Item, focused bool) {
		running := a.contests()
		if len(running) == 0 {
			return
		}
		fill, edge, ink, aside := st.Art.Panel, st.Art.Accent, st.Art.Accent, st.Art.Text
		if focused {
			fill, edge, ink, aside = st.Art.Accent, gfx.White, st.Art.Back, st.Art.Back
		}
		note, _ := a.deadline(running[0].last, running[0].closes)
		name, y := st.F("Contest: %s", running[0].name), item.Centre().Y
		if len(running) > 1 {
			// Translators: more contests.
			note = st.N(len(running)-1, "and %d more", "and %d more")
		}
		st.Box(item.Rect, fill, edge)
		room := item.W - 24
		if (gfx.Length(name)+gfx.Length(note)+1)*gfx.Small <= room {
			st.Text(item.Right()-12, y-gfx.Small/2, gfx.Ink(gfx.Small, aside).Righted(), note)
			room -= (gfx.Length(note) + 1) * gfx.Small
		}
		size := sizeToFit(name, room, gfx.Normal, gfx.Small)
		st.Text(item.X+12, y-size/2, gfx.Ink(size, ink).Within(room), name)
	}
	return []*ui.Item{strip}
}

func sizeToFit(text string, width, wanted, smaller int) int {
	if gfx.Length(text)*wanted > width {
		return smaller
	}
	return wanted
}

// opener is what a line of a game's menu does.
func (a *arcade) opener(entry play.Entry) func() {
	switch {
	case entry.Key != records.KeyOf(match.Daily):
		return entry.Open
	case a.st.Settings.Kiosk: // which has no one player to keep a calendar for
		return a.openToday
	}
	return func() { a.st.Push(a.newCalendar()) }
}

// openToday starts today's Daily or, in a lab, shows its table.
func (a *arcade) openToday() {
	if a.Records.Lab != nil {
		a.st.Push(a.newContest(a.st.T("Daily"), a.daily))
		return
	}
	a.openDay(a.Today())
}

func (a *arcade) openDay(day match.Day) {
	a.Show(a.views[snakegame.ID], match.Solo(arcadegame.Daily{Day: day}, match.Human))
}

// contest shows a challenge and its table, and starts runs at it.
type contest struct {
	*arcade
	*ui.MenuScreen
	challenge
	running func() []challenge
	readAt  time.Duration
	away    bool // in a game, whose score will want reading
	sought  bool // the saved runs
	saved   int

	chooses    bool // among several contests
	slots      []*ui.Item
	scrolled   bool
	scrolledTo int
}

func (a *arcade) newContest(title string, running func() []challenge) *contest {
	st := a.st
	c := &contest{arcade: a, running: running, challenge: running()[0]}
	race := &ui.Item{Label: st.T("Race the leader"), Disabled: func() bool { return len(c.rows()) == 0 }, Do: func() { c.openRun(0, a.startRace) }}
	items := ui.Column(gfx.R(20, 410, 324, 40), 8, ui.Button(st.T("Play"), c.play), race)
	c.chooses = len(running()) > 1
	if c.chooses {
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

func (c *contest) turn(by int) {
	if all := c.running(); len(all) > 0 {
		at := slices.IndexFunc(all, func(f challenge) bool { return f.table == c.table })
		c.challenge = all[enum.Cycle(max(at, 0), by, len(all))]
		c.sought, c.saved, c.scrolled = false, 0, false
	}
}

// keepToRunning takes up a change to the challenge, or turns to another if it is over. It reports whether any is left.
func (c *contest) keepToRunning() bool {
	all := c.running()
	if at := slices.IndexFunc(all, func(f challenge) bool { return f.table == c.table }); at >= 0 {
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
		c.away, c.sought, c.scrolled, c.readAt = false, false, false, st.Now+postTime
	}
	if !c.sought && c.setup.IsContest() {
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
	c.sought = true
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
	if !c.chooses {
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
