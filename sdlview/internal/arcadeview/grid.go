package arcadeview

import (
	"fmt"
	"slices"
	"strconv"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const (
	gridColumns = 5
	gridBottom  = 450
	gridPage    = 5 * gridColumns // levels, in a pack too long to show by its worlds
)

// levelGrid is the screen on which a player sees their medals, and picks where to start.
type levelGrid struct {
	*ui.MenuScreen
	arcade  Arcade
	pack    arcadegame.Pack
	tables  []match.Table
	buttons []*ui.Item // one for each level
	worlds  []worldHeading
	pages   ui.Pager[*ui.Item]
	others  []*ui.Item // on every page
	resume  *ui.Item
	remove  *ui.Item        // for a single save, which has no list to be deleted from
	saves   []*records.Save // of this pack, newest first
	sought  bool            // the saves
	seeking bool
	hurry   bool // straight back into play, as soon as the saves are known
	placed  bool // the focus, by the player or at their next level
	shown   int  // the level in the preview
}

type worldHeading struct {
	world *art.World
	y     int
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
	st, look := a.Stage, a.Game.About().Look
	a.Records.Load()
	g := &levelGrid{arcade: a, pack: pack}
	y, column := 22, 0
	for i, level := range pack.Levels {
		if world := st.Art.World(level.World, look.Home); i == 0 || world != g.worlds[len(g.worlds)-1].world {
			y, column = y+76, 0
			g.worlds = append(g.worlds, worldHeading{world, y - 22})
		} else if column == gridColumns {
			y, column = y+50, 0
		}
		button := ui.Button(strconv.Itoa(i+1), func() { g.start(i + 1) })
		button.Rect, button.Paint = gfx.R(20+column*55, y, 50, 45), func(item *ui.Item, focused bool) { g.drawButton(i, item, focused) }
		g.buttons, g.tables, column = append(g.buttons, button), append(g.tables, arcadegame.LevelTable(pack.Game, level)), column+1
	}
	g.resume = &ui.Item{Label: "Resume", Disabled: func() bool { return len(g.saves) == 0 }, Do: func() {
		play.ChooseSave(st, g.saves, play.DescribeRun, g.resumeRun)
		g.sought = false // since some may be deleted
	}}
	g.remove = &ui.Item{Rect: gfx.R(729, 460, 220, 34), Label: "Delete saved run", Do: g.askToDelete}
	g.others = []*ui.Item{g.resume}
	if pack.Name == "" {
		g.others = append(g.others, ui.Button("Originals", func() { st.Push(a.LevelGrid(arcadegame.OriginalPack(pack.Game))) }))
	}
	ui.Row(gfx.R(20, 460, 270, 34), 5, g.others...)
	g.pages = ui.Pager[*ui.Item]{All: g.buttons, PerPage: len(g.buttons)}
	if g.buttons[len(g.buttons)-1].Bottom() > gridBottom {
		g.layOutInPages()
	}
	title := "Choose a level"
	if pack.Name != "" && pack.Name != arcadegame.Originals {
		title = pack.Name
	}
	g.MenuScreen = ui.NewMenuScreen(title, ui.NewMenu(st, gfx.Small, g.buttons...), g.drawDetails)
	g.turnPage(0)
	return g
}

func (g *levelGrid) layOutInPages() {
	g.worlds, g.pages.PerPage = nil, gridPage
	for i, button := range g.buttons {
		button.X, button.Y = 20+i%gridColumns*55, 76+i%gridPage/gridColumns*54
	}
	if g.pages.Pages() > 1 {
		turner := ui.Choice("", g.pages.Label, g.turnPage)
		turner.Rect = gfx.R(20, 356, 270, 34)
		g.others = slices.Insert(g.others, 0, turner)
	}
}

func (g *levelGrid) turnPage(by int) {
	g.pages.Turn(by)
	g.Items = slices.Concat(g.pages.OnPage(), g.others)
	if len(g.saves) == 1 && g.showsSave() {
		g.Items = append(g.Items, g.remove)
	}
	if by != 0 {
		g.shown = g.pages.Page * g.pages.PerPage
	}
}

// showsSave reports whether the preview is of the latest save, as it is while the focus is on Resume's row.
func (g *levelGrid) showsSave() bool { return len(g.saves) > 0 && g.Focus.Y == g.resume.Y }

func (g *levelGrid) start(number int) {
	g.forget()
	g.arcade.Show(g.arcade.Game, match.Solo(g.pack.From(number), match.Human))
}

func (g *levelGrid) resumeRun(save *records.Save) {
	g.forget()
	g.arcade.Open(g.arcade.Game, g.arcade.Resume(save), nil)
}

func (g *levelGrid) askToDelete() {
	play.AskToDelete(g.arcade.Stage, g.saves[0], play.DescribeRun(g.saves[0].Match), g.forget)
}

// forget has the saves and the focus found afresh, after a deletion or the game that is starting.
func (g *levelGrid) forget() {
	g.saves, g.sought, g.placed, g.hurry = nil, false, false, false
	g.turnPage(0)
	g.SetFocus(g.Items[0])
}

func (g *levelGrid) medal(i int) arcade.Medal {
	medal, _ := g.arcade.medal(g.pack.Levels[i], g.tables[i])
	return medal
}

// nextToPlay is the level after the furthest cleared or, at the end, the first with the least medal.
func (g *levelGrid) nextToPlay() (next int) {
	least := 0
	for i := range g.tables {
		if g.medal(i) > arcade.NoMedal {
			next = i + 1
		}
		if g.medal(i) < g.medal(least) {
			least = i
		}
	}
	if next == len(g.tables) {
		return least
	}
	return next
}

func (g *levelGrid) Handle(e input.Event) {
	if g.hurry && !e.Is(input.Back) {
		return // a second press is meant for the game
	}
	g.placed = g.placed || e.IsPerson()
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
		g.start(next + 1)
	}
}

func (g *levelGrid) drawButton(i int, item *ui.Item, focused bool) {
	st := g.arcade.Stage
	fill, edge, ink := st.Art.Raised, st.Art.Edge, st.Art.Text
	if focused {
		fill, edge, ink = st.Art.Accent, gfx.White, st.Art.Back
	}
	st.Box(item.Rect, fill, edge)
	y := item.Centre().Y - gfx.Normal/2
	if medal, assisted := g.arcade.medal(g.pack.Levels[i], g.tables[i]); medal > arcade.NoMedal {
		y = item.Y + 6
		st.Fill(gfx.R(item.X+2, item.Bottom()-20, item.W-4, 18), st.Art.Back.Mix(art.MedalColor(medal), 35))
		st.Sprite(st.Art.Medal, uint32(medal), gfx.R(item.Centre().X-7, item.Bottom()-19, art.Tile, art.Tile))
		if assisted {
			st.Text(item.Right()-14, item.Bottom()-17, gfx.Ink(gfx.Small, st.Art.Text), "*")
		}
	}
	st.Text(item.Centre().X+1, y, gfx.Ink(gfx.Normal, ink).Centred(), item.Label)
}

func (g *levelGrid) drawDetails() {
	st, look := g.arcade.Stage, g.arcade.Game.About().Look
	for _, h := range g.worlds {
		st.Text(22, h.y, gfx.Ink(gfx.Normal, h.world.Stone.Mix(gfx.White, 35)), h.world.Name)
	}
	if g.showsSave() {
		level, _ := play.WaitingLevel(g.saves[0].Match)
		summary := play.DescribeRun(g.saves[0].Match)
		line := look.DrawPreview(st, level, summary.Title)
		st.Text(line.X, line.Y+9, gfx.Ink(gfx.Small, st.Art.Text), summary.Detail)
		if len(g.saves) > 1 {
			st.Text(line.Right(), line.Y+9, gfx.Ink(gfx.Small, st.Art.Good).Righted(), fmt.Sprintf("%d saved runs", len(g.saves)))
		}
		return
	}
	level := g.pack.Levels[g.shown]
	line := look.DrawPreview(st, level, fmt.Sprintf("%d. %s", g.shown+1, level.Name))
	silver, gold := arcade.Targets(level)
	for i, target := range [...]int{silver, gold} {
		medal, x := arcade.SilverMedal+arcade.Medal(i), line.X+150*i
		st.Sprite(st.Art.Medal, uint32(medal), gfx.R(x, line.Y, 30, 30))
		st.Number(x+36, line.Y+9, gfx.Ink(gfx.Normal, art.MedalColor(medal)), target)
	}
	if _, assisted := g.arcade.medal(level, g.tables[g.shown]); assisted {
		st.Text(line.X, line.Y+40, gfx.Ink(gfx.Small, st.Art.Dim), "* This medal was assisted.")
	}
	if best := g.arcade.Records.Tables().Best(g.tables[g.shown]); best.Ranks() {
		st.Text(line.Right(), line.Y+9, gfx.Ink(gfx.Normal, st.Art.Good).Righted(), fmt.Sprintf("Best %d", best.Points))
	}
}
