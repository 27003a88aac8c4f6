package arcadeview

import (
	"slices"

	"snakepit/internal/games/arcadegame"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

const (
	gridColumns = 10
	gridPage    = 3 * gridColumns // levels, in a pack too long to show by its worlds
	gridRows    = 4
)

// gridSlot is where a level's button goes.
func gridSlot(row, column int) gfx.Rect { return gfx.R(20+55*column, 94+96*row, 51, 66) }

type gridHeading struct {
	name  string
	color gfx.Color
	row   int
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
