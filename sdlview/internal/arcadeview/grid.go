package arcadeview

import (
	"fmt"
	"slices"
	"strconv"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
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
	pack    match.Pack
	tables  []match.Table
	buttons []*ui.Item // one for each level
	worlds  []worldHeading
	pages   ui.Pager[*ui.Item]
	others  []*ui.Item // on every page
	resume  *ui.Item
	save    *records.Save
	sought  bool // the save
	seeking bool
	hurried bool // to take the first choice as soon as it is known
	placed  bool // the focus, by the player or at their next level
	shown   int  // the level in the preview
}

type worldHeading struct {
	world *art.World
	y     int
}

// LevelGrid makes the screen for a pack.
func (a Arcade) LevelGrid(pack match.Pack) ui.Screen { return a.levelGrid(pack) }

// Continue goes straight to the saved run, or else to the next level, and leaves the grid to come back to.
func (a Arcade) Continue(pack match.Pack) {
	g := a.levelGrid(pack)
	g.hurried = true
	a.Stage.Push(g)
}

func (a Arcade) levelGrid(pack match.Pack) *levelGrid {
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
		g.buttons, g.tables, column = append(g.buttons, button), append(g.tables, match.LevelTable(pack.Game, level)), column+1
	}
	g.resume = &ui.Item{Label: "Resume", Disabled: func() bool { return g.save == nil }, Do: func() {
		save := g.save
		g.leaveFor(func() { a.resume(save) })
	}}
	g.others = []*ui.Item{g.resume}
	if pack.Name == "" {
		g.others = append(g.others, ui.Button("Originals", func() { st.Push(a.LevelGrid(match.OriginalPack(pack.Game))) }))
	}
	ui.Row(gfx.R(20, 460, 270, 34), 5, g.others...)
	g.pages = ui.Pager[*ui.Item]{All: g.buttons, PerPage: len(g.buttons)}
	if g.buttons[len(g.buttons)-1].Bottom() > gridBottom {
		g.layOutInPages()
	}
	title := "Choose a level"
	if pack.Name != "" && pack.Name != match.Originals {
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
	if g.Items = slices.Concat(g.pages.OnPage(), g.others); by != 0 {
		g.shown = g.pages.Page * g.pages.PerPage
	}
}

// start begins a new run. Its save takes the place of the pack's last, unless that
// is a run from the first level that has got somewhere: any other can be begun again from the grid.
func (g *levelGrid) start(number int) {
	m, old := g.arcade.NewMatch(match.Solo(g.pack.From(number), match.Human)), g.save
	if m == nil {
		return
	}
	g.leaveFor(func() {
		r := g.arcade.run(m, nil)
		if old != nil && old.Match.Setup.Options.(match.Campaign).Pack == match.CleanName(g.pack.Name) && (!old.Match.Ranks() || old.Match.Game.(*arcade.Game).Stage() == 0) {
			r.save = old
		}
		g.arcade.Stage.Push(r)
	})
}

// leaveFor starts a game, after which the save and the focus are found afresh.
func (g *levelGrid) leaveFor(start func()) {
	g.save, g.sought, g.placed = nil, false, false
	start()
}

func (g *levelGrid) medal(i int) arcade.Medal {
	return medalOf(g.pack.Levels[i], g.arcade.best(g.tables[i]))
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
	if g.hurried && !e.Is(input.Back) {
		return // a second press is meant for the game
	}
	g.placed = g.placed || e.IsPerson()
	g.MenuScreen.Handle(e)
}

func (g *levelGrid) Update() {
	a := g.arcade
	if !g.sought && !a.Stage.Settings.Kiosk {
		g.sought, g.seeking = true, true
		a.Records.FindRun(g.pack, func(save *records.Save) { g.save, g.seeking = save, false })
	}
	if !g.placed && a.Records.Loaded() {
		next := g.nextToPlay()
		g.turnPage(next/g.pages.PerPage - g.pages.Page)
		if g.SetFocus(g.buttons[next]); g.save != nil {
			g.SetFocus(g.resume)
		}
	}
	if i := slices.Index(g.buttons, g.Focus); i >= 0 {
		g.shown = i
	}
	if g.hurried && !g.seeking && a.Records.Loaded() {
		g.hurried = false
		g.Focus.Do()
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
	if medal := g.medal(i); medal > arcade.NoMedal {
		y = item.Y + 6
		st.Fill(gfx.R(item.X+2, item.Bottom()-20, item.W-4, 18), st.Art.Back.Mix(art.MedalColor(medal), 35))
		st.Sprite(st.Art.Medal, uint32(medal), gfx.R(item.Centre().X-7, item.Bottom()-19, art.Tile, art.Tile))
	}
	st.Text(item.Centre().X+1, y, gfx.Ink(gfx.Normal, ink).Centred(), item.Label)
}

func (g *levelGrid) drawDetails() {
	st, look := g.arcade.Stage, g.arcade.Game.About().Look
	for _, h := range g.worlds {
		st.Text(22, h.y, gfx.Ink(gfx.Normal, h.world.Stone.Mix(gfx.White, 35)), h.world.Name)
	}
	if g.Focus == g.resume && g.save != nil {
		game := g.save.Match.Game.(*arcade.Game)
		level := game.Level()
		if game.Phase() == arcade.Cleared {
			level = game.Options().Levels[game.Stage()+1]
		}
		line := look.DrawPreview(st, level, "Resume: "+level.Name)
		st.Text(line.X, line.Y+9, gfx.Ink(gfx.Small, st.Art.Text), fmt.Sprintf("%d points, %s", game.Standing().Score, g.save.Match.Detail()))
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
	if best := g.arcade.Records.Tables().Best(g.tables[g.shown]); best.Ranks() {
		st.Text(line.Right(), line.Y+9, gfx.Ink(gfx.Normal, st.Art.Good).Righted(), fmt.Sprintf("Best %d", best.Points))
	}
}
