package screens

import (
	"slices"
	"strconv"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/words"
	"snakepit/rules"
	arcaderules "snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// The month's page.
const (
	pageLeft, pageTop = 15, 134
	pageHeight        = 366
	dayWidth          = 80
	weekLength        = 7
	earliestYear      = 2000
)

// calendar shows a month of Dailies, with a snake lying along each streak.
type calendar struct {
	*arcade
	menu   *ui.Menu
	turner *ui.Item   // turns the months
	first  match.Day  // of the month on show
	cells  []*ui.Item // one for each of its days
	today  match.Day
	played records.Diary
	shown  match.Day    // in the panel
	level  *rules.Level // that day's board
}

func (a *arcade) diary() records.Diary { return a.Diary(arcadegame.Daily{}.Kind()) }

func (a *arcade) newCalendar() *calendar {
	a.Records.Load()
	c := &calendar{arcade: a}
	c.turner = ui.Choice("", func() string { return monthTitle(a.st.Catalogue, c.first) }, c.turn)
	c.turner.Rect = gfx.R(pageLeft, 72, 296, 34)
	c.menu = ui.NewMenu(a.st, gfx.Normal, c.turner)
	c.showToday()
	return c
}

func (c *calendar) showToday() {
	c.today = c.Today()
	c.layOut(c.today.Plus(1 - c.today.Date().Day()))
	c.menu.SetFocus(c.cells[c.today-c.first])
	c.show(c.today)
}

func (c *calendar) turn(by int) {
	date := c.first.Date().AddDate(0, by, 0)
	if first := match.DayOf(date); first <= c.today && date.Year() >= earliestYear {
		c.layOut(first)
		c.menu.SetFocus(c.turner)
		c.show(min(first.Plus(len(c.cells)-1), c.today))
	}
}

// layOut makes the cells of a month, in weeks that start on Monday.
func (c *calendar) layOut(first match.Day) {
	skipped := int(first.Date().Weekday()+weekLength-time.Monday) % weekLength
	count := first.Date().AddDate(0, 1, -1).Day()
	height := pageHeight / ((skipped + count + weekLength - 1) / weekLength)
	c.first, c.cells = first, nil
	for i := range count {
		day, place := first.Plus(i), skipped+i
		c.cells = append(c.cells, &ui.Item{
			Rect:     gfx.R(pageLeft+place%weekLength*dayWidth, pageTop+place/weekLength*height, dayWidth-2, height-2),
			Label:    strconv.Itoa(i + 1),
			Do:       func() { c.open(day) },
			Disabled: func() bool { return day > c.today },
			Paint:    func(item *ui.Item, focused bool) { c.drawCell(day, item, focused) },
		})
	}
	c.menu.Items = append([]*ui.Item{c.turner}, c.cells...)
}

func (c *calendar) show(day match.Day) {
	if day == c.shown {
		return
	}
	m, err := match.New(match.Solo(arcadegame.Daily{Day: day}, match.Human))
	c.st.Report(words.Mark("cannot make that day's board"), err)
	c.shown, c.level = day, nil
	if err == nil {
		c.level = m.Game.(*arcaderules.Game).Level()
	}
}

func (c *calendar) open(day match.Day) {
	if day == c.Today() {
		c.openToday()
	} else {
		c.openDay(day)
	}
}

func (c *calendar) canShare() bool { return c.played[c.shown].Any > 0 }

func (c *calendar) Handle(e input.Event) {
	switch {
	case e.Kind == input.Scroll:
		c.turn(e.Steps)
	case c.menu.Handle(e):
		if i := slices.Index(c.cells, c.menu.Focus); i >= 0 {
			c.show(c.first.Plus(i))
		}
	case e.Is(play.ShareAction) && c.canShare():
		play.Share(c.st, c.played, c.shown)
	case e.Is(input.Back):
		c.st.GoBack()
	}
}

func (c *calendar) Update() {
	if c.today != c.Today() {
		c.showToday()
	}
	c.wakeAtMidnight()
	c.played = c.diary()
}

func (*calendar) Close() {}

func (c *calendar) Draw() {
	st := c.st
	st.Needs.Tune = sounds.Title
	st.Page(st.T("Daily"))
	for i := range weekLength {
		name := shortWeekday(st.Catalogue, (time.Monday+time.Weekday(i))%weekLength)
		st.Text(pageLeft+i*dayWidth+dayWidth/2, pageTop-19, gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(dayWidth-4), name)
	}
	c.menu.Draw()
	c.drawSnakes()
	c.drawStreak(gfx.R(315, 71, 258, 38))
	c.drawDay(gfx.R(585, 72, 360, pageTop+pageHeight-75))

	var prompts []ui.Prompt
	if c.canShare() {
		prompts = append(prompts, ui.Says(play.ShareAction, st.T("Share")))
	}
	switch {
	case c.menu.Focus == c.turner:
	case c.shown == c.today:
		prompts = append(prompts, ui.Says(input.Confirm, st.T("Play")))
	default:
		prompts = append(prompts, ui.Says(input.Confirm, st.T("Practise")))
	}
	end := st.Text(pageLeft, 515, gfx.Ink(gfx.Small, st.Art.Good).Within(520), c.result())
	promptsAfter(st, end, append(prompts, ui.Says(input.Back, st.T("Back")))...)
}

func (c *calendar) drawCell(day match.Day, item *ui.Item, focused bool) {
	st, best := c.st, c.played[day].Clear
	medal, _ := play.DayMedal(day, best)
	fill, edge, ink := st.Art.Panel, st.Art.Raised, st.Art.Dim
	switch {
	case day > c.today:
		fill, edge, ink = st.Art.Back, st.Art.Panel, st.Art.Edge
	case medal > arcaderules.NoMedal:
		fill, edge, ink = st.Art.Panel.Mix(art.MedalColor(medal), 18), st.Art.Panel.Mix(art.MedalColor(medal), 50), st.Art.Text
	case c.played.Has(day):
		fill, edge, ink = st.Art.Raised, st.Art.Edge, st.Art.Text
	}
	if day == c.today {
		edge, ink = st.Art.Text, st.Art.Accent
	}
	st.Box(item.Rect, fill, edge)
	if focused {
		ink = st.Art.Accent
		st.Outline(item.Inset(-1), 3, st.Art.Accent)
	}
	st.Text(item.X+7, item.Y+8, gfx.Ink(gfx.Normal, ink), item.Label)
	if medal > arcaderules.NoMedal {
		st.Sprite(st.Art.Medal, uint32(medal), gfx.R(item.Right()-34, item.Y+3, 30, 30))
	}
	if _, assisted := play.DayScore(day, best); assisted {
		st.Text(item.Right()-14, item.Y+26, gfx.Ink(gfx.Small, st.Art.Text).Shadowed(), "*")
	}
	if c.played.Counts(day) { // the streak's snake lies there
		return
	}
	if day == c.today { // the streak's snake is heading for today
		st.Sprite(st.Art.Night.Apple, 0, gfx.R(item.Right()-34, item.Y+3, 30, 30))
	}
	drawLabel(st, gfx.R(item.X+3, item.Bottom()-28, item.W-6, 24), gfx.Ink(gfx.Tiny, ink), st.T(arcaderules.TwistOf(int(day)).Name()))
}

// drawSnakes draws each stretch of a streak in a week. A snake goes on from one week into the next.
func (c *calendar) drawSnakes() {
	for from := 0; from < len(c.cells); from++ {
		if !c.played.Counts(c.first.Plus(from)) {
			continue
		}
		to := from
		for to+1 < len(c.cells) && c.cells[to+1].Y == c.cells[from].Y && c.played.Counts(c.first.Plus(to+1)) {
			to++
		}
		c.drawStretch(from, to)
		from = to
	}
}

func (c *calendar) drawStretch(from, to int) {
	const size = 2 * art.Tile
	st, start := c.st, c.cells[from]
	width := c.cells[to].Right() - start.X
	length := width / size
	tail := gfx.R(start.X+(width-length*size)/2, start.Bottom()-size-1, size, size)
	for i := range length {
		piece := art.Piece{Ahead: rules.East, Behind: rules.West, Nose: (length - i) * art.Tile, Tail: (i + 1) * art.Tile}
		if c.played.Counts(c.first.Plus(from - 1)) {
			piece.Tail = art.Far
		}
		if c.played.Counts(c.first.Plus(to + 1)) {
			piece.Nose = art.Far
		}
		st.Sprite(st.Art.Night.Snake.Sheet, piece.Variant(), tail.Moved(i*size, 0))
	}
}

func (c *calendar) drawStreak(area gfx.Rect) {
	st, streak := c.st, c.played.Streak(c.today)
	heading, note := st.T("No streak"), st.T("Bronze starts one.")
	if streak > 0 {
		heading = st.N(streak, "%d-day streak", "%d-day streak")
	}
	if best := c.played.BestStreak(); best > 0 {
		note = st.F("Best streak: %d", best)
	}
	st.Text(area.Centre().X, area.Y+1, st.Heading(gfx.Normal).Centred().Fitting(area.W), heading)
	st.Text(area.Centre().X, area.Y+23, gfx.Ink(gfx.Small, st.Art.Text).Centred().Within(area.W), note)
}

// drawDay fills the panel: the day's twist, its board and the scores for its medals.
func (c *calendar) drawDay(area gfx.Rect) {
	st, level, middle := c.st, c.level, area.Centre().X
	st.Panel(area)
	st.Text(middle, area.Y+14, gfx.Ink(gfx.Small, st.Art.Dim).Centred().Within(area.W-12), dayTitle(st.Catalogue, c.shown))
	if level == nil {
		return
	}
	st.Text(middle, area.Y+36, st.Heading(gfx.Large).Centred().Fitting(area.W-12), st.T(level.Name))
	grid := art.GridFilling(gfx.R(area.X, area.Y+72, area.W, 190), level.Rows, level.Cols)
	c.views[snakegame.ID].About().Look.DrawLevel(st, level, grid)
	c.drawLegend(gfx.Point{X: middle, Y: area.Y + 266})
	st.Hint(gfx.R(area.X+6, area.Y+296, area.W-12, area.H-296-48), gfx.Ink(gfx.Small, st.Art.Text).Centred(), st.T(level.Hint))
	for i, target := range [...]int{level.Bronze, level.Silver, level.Gold} {
		medal, x := arcaderules.BronzeMedal+arcaderules.Medal(i), area.X+12+i*114
		st.Sprite(st.Art.Medal, uint32(medal), gfx.R(x, area.Bottom()-44, 30, 30))
		st.Number(x+32, area.Bottom()-32, gfx.Ink(gfx.Small, art.MedalColor(medal)), target)
	}
}

// drawLegend says what the yellow squares on the day's map are, if it has any.
func (c *calendar) drawLegend(top gfx.Point) {
	st := c.st
	label := func(text string) (symbol gfx.Rect) {
		pen := gfx.Ink(gfx.Small, st.Art.Dim).Within(320)
		left := top.X - (pen.Measure(text)+24)/2
		st.Text(left+24, top.Y+4, pen, text)
		return gfx.R(left, top.Y+2, art.Tile, art.Tile)
	}
	switch {
	case len(c.level.Cells(rules.Lair)) > 1:
		st.Outline(label(st.T("The boss moves here")), 1, st.Art.Accent)
	case len(c.level.Cells(rules.BrassDoor)) > 0:
		st.Sprite(st.Art.Fitting, uint32(rules.BrassDoor), label(st.T("A locked door")))
	}
}

func (c *calendar) result() string {
	st, played := c.st, c.played[c.shown]
	points, assisted := play.DayScore(c.shown, played.Clear)
	switch {
	case points > 0 && c.shown == c.today && !c.played.Counts(c.today):
		return st.F("Your best is %d. A streak needs bronze.", points)
	case assisted:
		return st.F("* You scored %d with an assist.", points)
	case points > 0:
		return st.F("Your best is %d.", points)
	case played.Older > 0:
		return st.T("You played the plain Daily.")
	case c.shown < c.today:
		return st.T("A past day is practice.")
	}
	return st.T("Win bronze today for your streak.")
}
