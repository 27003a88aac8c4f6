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
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// levelGrid is the screen on which a player sees their medals, and picks where to start.
type levelGrid struct {
	*ui.MenuScreen
	arcade   Arcade
	look     *play.Look
	pack     arcadegame.Pack
	levels   []gridLevel // the pack's, and after Snake Pit's own, the Coils
	buttons  []*ui.Item  // one for each level
	headings []gridHeading
	medals   ladder.Medals
	pages    ui.Pager[*ui.Item]
	others   []*ui.Item // the buttons that are on every page
	resume   *ui.Item
	remove   *ui.Item        // for a single save, which has no list to be deleted from
	saves    []*records.Save // of this pack, newest first
	shown    int             // the level in the preview

	askedForSaves bool
	awaitingSaves bool
	continuing    bool // go straight back into play, as soon as the saves are known
	playerMoved   bool // until then, the focus is kept on the next level to play
}

type gridLevel struct {
	*rules.Level
	table   match.Table
	number  int // in its pack, from 1
	isCoil  bool
	hasBoss bool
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
	g.continuing = true
	a.Stage.Push(g)
}

func (a Arcade) levelGrid(pack arcadegame.Pack) *levelGrid {
	st := a.Stage
	a.Records.Load()
	g := &levelGrid{arcade: a, look: a.wornLook(), pack: pack}
	g.resume = &ui.Item{Rect: gfx.R(580, 432, 140, 34), Label: st.T("Resume"), Do: func() {
		play.ChooseSave(st, g.saves, a.DescribeRun, g.resumeRun)
		g.askedForSaves = false // the list can delete some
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
	if level.isCoil { // played alone, since the next Coil may still be shut
		run = arcadegame.CoilsPack().From(level.number).Alone()
	} else {
		run = g.pack.From(level.number)
		g.startAfresh()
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
	buttons := g.arcade.goldButtons(gold, g.medal(i), func() { g.start(i, gold) })
	// Translators: %s is the name of a level.
	st.Ask(st.F("See how gold is won on %s.", play.LevelText(st, level.Name)), buttons...)
}

func (g *levelGrid) resumeRun(save *records.Save) {
	g.startAfresh()
	g.arcade.Open(g.arcade.Game, g.arcade.Resume(save), nil)
}

func (g *levelGrid) askToDelete() {
	play.AskToDelete(g.arcade.Stage, g.saves[0], g.arcade.DescribeRun(g.saves[0].Match), g.startAfresh)
}

// startAfresh makes the next Update look for saves and place the focus again. A deletion or a game may change both.
func (g *levelGrid) startAfresh() {
	g.saves, g.askedForSaves, g.playerMoved, g.continuing = nil, false, false, false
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
	if g.continuing && !e.Is(input.Back) {
		return // a second press is meant for the game
	}
	g.playerMoved = g.playerMoved || e.IsPerson()
	// An arcade stick may have no button for Hint, so Pause works too. So does a right click,
	// since a mouse on its way to the prompt would pass over other levels and select them.
	rightClick := e.Kind == input.Click && e.RightButton && g.buttons[g.shown].Has(e.At)
	asksForGold := e.Is(input.Hint) || e.Is(input.Pause) || rightClick
	if asksForGold && g.offersGold() {
		g.askAboutGold()
		return
	}
	g.MenuScreen.Handle(e)
}

func (g *levelGrid) takeSaves(saves []*records.Save) {
	g.awaitingSaves = false
	g.saves = slices.DeleteFunc(saves, func(save *records.Save) bool { return !play.IsRunOf(save, match.CleanName(g.pack.Name)) })
	g.turnPage(0)
	if !slices.Contains(g.Items, g.Focus) {
		g.SetFocus(g.Items[0])
	}
	latest := slices.IndexFunc(g.saves, func(save *records.Save) bool { return !save.Match.Setup.IsContest() })
	if g.continuing && latest >= 0 && g.arcade.Stage.Top() == ui.Screen(g) {
		g.resumeRun(g.saves[latest])
	}
}

func (g *levelGrid) Update() {
	a := g.arcade
	if !g.askedForSaves && !a.Stage.Settings.Kiosk {
		g.askedForSaves, g.awaitingSaves = true, true
		a.Records.FindSaves(g.pack.Game, g.takeSaves)
	}
	g.medals = ladder.Of(a.User)
	next := g.nextToPlay()
	if !g.playerMoved && a.Records.Loaded() {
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
	if g.continuing && !g.awaitingSaves && a.Records.Loaded() {
		g.start(next, nil)
	}
}
