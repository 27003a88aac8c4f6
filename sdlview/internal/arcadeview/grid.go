package arcadeview

import (
	"cmp"
	"slices"
	"strconv"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/ladder"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	gridColumns = 10
	gridPage    = 3 * gridColumns // levels, in a pack too long to show by its worlds
	gridRows    = 4
)

// gridSlot is where a level's button goes.
func gridSlot(row, column int) gfx.Rect { return gfx.R(20+55*column, 94+96*row, 51, 66) }

// levelGrid is the screen on which a player sees their medals, and picks where to start.
type levelGrid struct {
	*ui.MenuScreen
	arcade   Arcade
	look     *play.Look
	pack     arcadegame.Pack
	levels   []gridLevel // the pack's, and after Snake Pit's own, the Coils
	buttons  []*ui.Item  // one for each
	headings []gridHeading
	medals   ladder.Medals
	pages    ui.Pager[*ui.Item]
	others   []*ui.Item // on every page
	resume   *ui.Item
	remove   *ui.Item        // for a single save, which has no list to be deleted from
	saves    []*records.Save // of this pack, newest first
	sought   bool            // the saves
	seeking  bool
	hurry    bool // straight back into play, as soon as the saves are known
	placed   bool // the focus, by the player or at their next level
	shown    int  // the level in the preview
}

type gridLevel struct {
	*rules.Level
	table   match.Table
	number  int // in its pack, from 1
	isCoil  bool
	hasBoss bool
}

type gridHeading struct {
	name  string
	color gfx.Color
	row   int
}

// LevelGrid makes the screen for a pack.
func (a Arcade) LevelGrid(pack arcadegame.Pack) ui.Screen { return a.levelGrid(pack) }

// Continue goes straight to the latest run of one of the game's own packs, or else to the next level, and leaves a grid to come back to.
func (a Arcade) Continue(packName string) {
	pack := arcadegame.MainPack(a.Game.About().ID)
	if packName == arcadegame.Originals {
		pack = arcadegame.OriginalPack(pack.Game)
	}
	g := a.levelGrid(pack)
	g.hurry = true
	a.Stage.Push(g)
}

func (a Arcade) levelGrid(pack arcadegame.Pack) *levelGrid {
	st := a.Stage
	a.Records.Load()
	g := &levelGrid{arcade: a, look: a.wornLook(), pack: pack}
	g.resume = &ui.Item{Rect: gfx.R(580, 432, 140, 34), Label: st.T("Resume"), Do: func() {
		play.ChooseSave(st, g.saves, a.DescribeRun, g.resumeRun)
		g.sought = false // since some may be deleted
	}}
	g.remove = &ui.Item{Rect: gfx.R(726, 432, 220, 34), Label: st.T("Delete saved run"), Do: g.askToDelete}
	g.addLevels(pack)
	g.layOutByWorlds()
	if pack.Name == "" && g.look.Audience == rules.ForSnake {
		g.addCoils()
	}
	g.pages = ui.Pager[*ui.Item]{All: g.buttons, PerPage: len(g.buttons)}
	if g.buttons[len(g.buttons)-1].Y >= gridSlot(gridRows, 0).Y {
		g.layOutInPages()
	}
	title := cmp.Or(pack.Name, st.T("Choose a level"))
	if pack.Name == arcadegame.Originals {
		title = st.T("Originals")
	}
	g.MenuScreen = ui.NewMenuScreen(title, ui.NewMenu(st, gfx.Small, g.buttons...), nil)
	g.turnPage(0)
	return g
}

func (g *levelGrid) addLevels(pack arcadegame.Pack) {
	for n, level := range pack.Levels {
		i, table := len(g.levels), arcadegame.LevelTable(pack.Game, level)
		g.levels = append(g.levels, gridLevel{
			Level: level, table: table, number: n + 1,
			isCoil: pack.Name == arcadegame.Coils && ladder.Counts(table), hasBoss: len(level.Cells(rules.Lair)) > 0,
		})
		button := ui.Button(strconv.Itoa(n+1), func() { g.start(i, nil) })
		button.Paint = func(item *ui.Item, focused bool) { g.drawButton(i, item, focused) }
		g.buttons = append(g.buttons, button)
	}
}

// layOutByWorlds starts a row for each world. A short pack has wide buttons.
func (g *levelGrid) layOutByWorlds() {
	var last *art.World
	row, column, span := -1, 0, 1
	if len(g.levels) <= gridRows*gridColumns/2 {
		span = 2
	}
	for i, level := range g.levels {
		world := g.arcade.Stage.Art.World(level.World, g.look.Home)
		if world != last || column == gridColumns {
			row, column = row+1, 0
		}
		if world != last {
			g.headings = append(g.headings, gridHeading{g.arcade.Stage.T(world.Name), world.Stone.Mix(gfx.White, 35), row})
		}
		g.buttons[i].Rect = gridSlot(row, column)
		g.buttons[i].W = gridSlot(row, column+span-1).Right() - g.buttons[i].X
		last, column = world, column+span
	}
}

// addCoils fills the last row with the Coils, and the button that changes the snake's pattern.
func (g *levelGrid) addCoils() {
	const row = gridRows - 1
	st, first := g.arcade.Stage, len(g.levels)
	g.addLevels(arcadegame.CoilsPack())
	for column, button := range g.buttons[first:] {
		// Translators: one of six bonus levels, the Coils.
		button.Rect, button.Label = gridSlot(row, column), st.F("Coil %d", column+1)
	}
	g.headings = append(g.headings, gridHeading{st.T("The Coils"), st.Art.Warm, row})
	if st.Settings.Kiosk {
		return
	}
	pattern := ui.Button(st.T("Pattern"), func() { ChangePattern(g.arcade.Host, 1) })
	pattern.Rect, pattern.Paint = gridSlot(row, gridColumns-3), g.drawPattern
	pattern.W = gridSlot(row, gridColumns-1).Right() - pattern.X
	g.others = append(g.others, pattern)
}

func (g *levelGrid) layOutInPages() {
	g.headings, g.pages.PerPage = nil, gridPage
	for i, button := range g.buttons {
		button.Rect = gridSlot(i%gridPage/gridColumns, i%gridColumns)
	}
	if g.pages.Pages() > 1 {
		turner := ui.Choice("", func() string { return g.pages.Caption(g.arcade.Stage) }, g.turnPage)
		turner.Rect = gfx.R(20, 372, 270, 34)
		g.others = slices.Insert(g.others, 0, turner)
	}
}

func (g *levelGrid) turnPage(by int) {
	g.pages.Turn(by)
	g.Items = slices.Concat(g.pages.OnPage(), g.others)
	if len(g.saves) > 0 {
		g.Items = append(g.Items, g.resume)
	}
	if len(g.saves) == 1 && g.showsSave() {
		g.Items = append(g.Items, g.remove)
	}
	if by != 0 {
		g.shown = g.pages.Page * g.pages.PerPage
	}
}

// showsSave reports whether the preview is of the latest save, as it is while the focus is on Resume's row.
func (g *levelGrid) showsSave() bool { return len(g.saves) > 0 && g.Focus.Y == g.resume.Y }

// isShut reports whether a level waits for more medals. A kiosk keeps none, so there every level is open.
func (g *levelGrid) isShut(level gridLevel) bool {
	return level.isCoil && g.medals < ladder.ForCoil(level.number) && !g.arcade.Stage.Settings.Kiosk
}

// start plays from a level, against a rival if there is one.
func (g *levelGrid) start(i int, rival *replay.Replay) {
	a, level := g.arcade, g.levels[i]
	if g.isShut(level) {
		a.Stage.Sound(sounds.Refuse) // and the preview says why
		return
	}
	var run arcadegame.Campaign
	if level.isCoil { // alone, since the next may be shut
		run = arcadegame.CoilsPack().From(level.number).Alone()
	} else {
		run = g.pack.From(level.number)
		g.forget()
	}
	s, err := a.Start(match.Solo(run, match.Human))
	if err == nil {
		s.Rival = rival
	}
	a.Open(a.Game, s, err)
}

// offersGold reports whether the preview is of a level whose gold run can be seen.
func (g *levelGrid) offersGold() bool {
	level := g.levels[g.shown]
	return ladder.Counts(level.table) && !g.isShut(level) && !g.showsSave()
}

func (g *levelGrid) askAboutGold() {
	i, level := g.shown, g.levels[g.shown]
	gold := g.arcade.goldRun(level.Level)
	if gold == nil {
		return
	}
	st := g.arcade.Stage
	st.Sound(sounds.Select)
	// Translators: %s is the name of a level.
	st.Ask(st.F("See how gold is won on %s.", play.LevelText(st, level.Name)), g.arcade.goldButtons(gold, g.medal(i), func() { g.start(i, gold) })...)
}

func (g *levelGrid) resumeRun(save *records.Save) {
	g.forget()
	g.arcade.Open(g.arcade.Game, g.arcade.Resume(save), nil)
}

func (g *levelGrid) askToDelete() {
	play.AskToDelete(g.arcade.Stage, g.saves[0], g.arcade.DescribeRun(g.saves[0].Match), g.forget)
}

// forget has the saves and the focus found afresh, after a deletion or the game that is starting.
func (g *levelGrid) forget() {
	g.saves, g.sought, g.placed, g.hurry = nil, false, false, false
	g.turnPage(0)
	g.SetFocus(g.Items[0])
}

func (g *levelGrid) medal(i int) arcade.Medal {
	medal, _ := ladder.Medal(g.arcade.User, g.levels[i].Level, g.levels[i].table)
	return medal
}

// nextToPlay is the level after the furthest cleared or, at the end, the first with the least medal.
func (g *levelGrid) nextToPlay() (next int) {
	least := 0
	for i := range g.pack.Levels {
		if g.medal(i) > arcade.NoMedal {
			next = i + 1
		}
		if g.medal(i) < g.medal(least) {
			least = i
		}
	}
	if next == len(g.pack.Levels) {
		return least
	}
	return next
}

func (g *levelGrid) Handle(e input.Event) {
	if g.hurry && !e.Is(input.Back) {
		return // a second press is meant for the game
	}
	g.placed = g.placed || e.IsPerson()
	// Pause serves a stick that has no button for Hint, and a right click a mouse that would cross other levels.
	asksForGold := e.Is(input.Hint) || e.Is(input.Pause) || (e.Kind == input.Click && e.RightButton && g.buttons[g.shown].Has(e.At))
	if asksForGold && g.offersGold() {
		g.askAboutGold()
		return
	}
	g.MenuScreen.Handle(e)
}

func (g *levelGrid) found(saves []*records.Save) {
	g.seeking = false
	g.saves = slices.DeleteFunc(saves, func(save *records.Save) bool { return !play.IsRunOf(save, match.CleanName(g.pack.Name)) })
	g.turnPage(0)
	if !slices.Contains(g.Items, g.Focus) {
		g.SetFocus(g.Items[0])
	}
	latest := slices.IndexFunc(g.saves, func(save *records.Save) bool { return !save.Match.Setup.IsContest() })
	if g.hurry && latest >= 0 && g.arcade.Stage.Top() == ui.Screen(g) {
		g.resumeRun(g.saves[latest])
	}
}

func (g *levelGrid) Update() {
	a := g.arcade
	if !g.sought && !a.Stage.Settings.Kiosk {
		g.sought, g.seeking = true, true
		a.Records.FindSaves(g.pack.Game, g.found)
	}
	g.medals = ladder.Of(a.User)
	next := g.nextToPlay()
	if !g.placed && a.Records.Loaded() {
		g.turnPage(next/g.pages.PerPage - g.pages.Page)
		g.SetFocus(g.buttons[next])
		if len(g.saves) > 0 {
			g.SetFocus(g.resume)
		}
	}
	if i := slices.Index(g.buttons, g.Focus); i >= 0 {
		g.shown = i
	}
	g.turnPage(0) // since Delete comes and goes with the focus
	if g.hurry && !g.seeking && a.Records.Loaded() {
		g.start(next, nil)
	}
}
