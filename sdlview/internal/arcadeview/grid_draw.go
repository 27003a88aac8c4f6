package arcadeview

import (
	"fmt"

	"snakepit/internal/ladder"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// drawTile draws a button that is dark even in focus, so that what is on it keeps its colours. It returns the ink for its words.
func drawTile(st *ui.Stage, area gfx.Rect, fill, edge gfx.Color, focused bool) gfx.Color {
	if !focused {
		st.Box(area, fill, edge)
		return st.Art.Text
	}
	st.Box(area.Inset(-2), st.Art.Accent, gfx.White)
	st.Fill(gfx.R(area.X+2, area.Y+18, area.W-4, area.H-20), fill)
	return st.Art.Back
}

func (g *levelGrid) drawButton(i int, item *ui.Item, focused bool) {
	st, level := g.arcade.Stage, g.levels[i]
	medal, assisted := ladder.Medal(g.arcade.User, level.Level, level.table)
	fill, edge := st.Art.Panel, st.Art.Edge
	switch {
	case g.isShut(level):
		fill, edge = st.Art.Back, st.Art.Raised
	case level.hasBoss:
		fill, edge = st.Art.Back.Mix(st.Art.Bad, 25), st.Art.Bad
	}
	ink := drawTile(st, item.Rect, fill, edge, focused)
	st.Number(item.Centre().X+1, item.Y+4, gfx.Ink(gfx.Small, ink).Centred(), level.number)
	picture, boss := gfx.R(item.Centre().X-22, item.Y+18, 45, 45), art.BossVariant(level.Boss, art.Calm)
	switch {
	case g.isShut(level):
		st.Tinted(st.Art.Fitting, uint32(rules.SilverDoor), picture.Centred(30, 30), gfx.White.Alpha(130))
	case level.hasBoss && medal == arcade.NoMedal:
		st.Sprite(st.Art.Boss, boss, picture)
	case medal == arcade.NoMedal: // faint, or thirty empty places would drown the medals
		st.Tinted(st.Art.Medal, uint32(medal), picture, gfx.White.Alpha(90))
	default:
		st.Sprite(st.Art.Medal, uint32(medal), picture)
	}
	if level.hasBoss && medal > arcade.NoMedal && !g.isShut(level) {
		st.Sprite(st.Art.Boss, boss, gfx.R(item.Right()-24, item.Bottom()-24, 22, 22))
	}
	if assisted {
		st.Text(item.X+3, item.Bottom()-14, gfx.Ink(gfx.Small, st.Art.Text), "*")
	}
}

func (g *levelGrid) drawPattern(item *ui.Item, focused bool) {
	st := g.arcade.Stage
	ink := drawTile(st, item.Rect, st.Art.Panel, st.Art.Edge, focused)
	st.Text(item.X, item.Y-19, gfx.Ink(gfx.Small, st.Art.Dim).Within(item.W), item.Label)
	st.Text(item.Centre().X, item.Y+4, gfx.Ink(gfx.Small, ink).Centred().Within(item.W-8), st.T(st.Settings.SnakePattern.Title()))
	st.DrawStraight(g.look.Skin(&st.Art.Night), gfx.R(item.X+5, item.Y+26, 30, 30), 5)
}

func (g *levelGrid) Draw() {
	const promptsWidth = 275 // beside the ladder
	st := g.arcade.Stage
	st.Needs.Tune = sounds.Title
	st.Page(g.Title)
	for _, h := range g.headings {
		slot := gridSlot(h.row, 0)
		st.Text(slot.X, slot.Y-19, gfx.Ink(gfx.Small, h.color), h.name)
	}
	if ladder.Counts(g.levels[0].table) && !st.Settings.Kiosk {
		drawLadder(st, gfx.R(20, 474, 640, ladderHeight), g.medals)
	}
	if g.showsSave() {
		g.drawSave()
	} else {
		g.drawLevel(g.levels[g.shown])
	}
	g.Menu.Draw()
	if g.offersGold() {
		st.PromptsWithin(gfx.Width-15, 480, promptsWidth, ui.Says(input.Hint, st.T("Gold run")))
	}
	st.PromptsWithin(gfx.Width-15, 510, promptsWidth, ui.Says(input.Confirm, st.T("Select")), ui.Says(input.Back, st.T("Back")))
}

// drawPreview draws a level's map over its title, and returns the room below them.
func (g *levelGrid) drawPreview(level *rules.Level, title string) gfx.Rect {
	st, frame := g.arcade.Stage, gfx.R(580, 72, 366, 216)
	world, inside := st.Art.World(level.World, g.look.Home), frame.Inset(2)
	st.Box(frame, world.Backdrop, world.Stone)
	side := min(inside.W/level.Cols, inside.H/level.Rows, 2*art.Tile)
	g.look.DrawLevel(st, level, art.GridIn(inside, level.Rows, level.Cols, side))
	st.Text(frame.X, frame.Bottom()+10, gfx.Ink(gfx.Normal, st.Art.Accent).Fitting(frame.W), title)
	about := g.look.CountFood(st, level.FoodCount())
	if level.Author != "" {
		about += ", " + st.F("by %s", level.Author)
	}
	st.Text(frame.X, frame.Bottom()+34, gfx.Ink(gfx.Small, st.Art.Dim).Within(frame.W), about)
	return gfx.R(frame.X, frame.Bottom()+56, frame.W, 84)
}

func (g *levelGrid) drawSave() {
	st, saved := g.arcade.Stage, g.saves[0].Match
	level, _ := play.WaitingLevel(saved)
	summary := g.arcade.DescribeRun(saved)
	below := g.drawPreview(level, summary.Title)
	st.Text(below.X, below.Y, st.Growing(gfx.Ink(gfx.Small, st.Art.Text), 20).Within(below.W), summary.Detail)
	if len(g.saves) > 1 {
		st.Text(below.X, below.Y+28, st.Growing(gfx.Ink(gfx.Small, st.Art.Good), 20).Within(below.W), st.N(len(g.saves), "%d saved run", "%d saved runs"))
	}
}

func (g *levelGrid) drawLevel(level gridLevel) {
	st := g.arcade.Stage
	below := g.drawPreview(level.Level, fmt.Sprintf("%d. %s", level.number, play.LevelText(st, level.Name)))
	if g.isShut(level) {
		n := int(ladder.ForCoil(level.number))
		st.Hint(below, gfx.Ink(gfx.Small, st.Art.Text), st.N(n,
			"This level opens at %d medal. A silver counts as two, and a gold as three.",
			"This level opens at %d medals. A silver counts as two, and a gold as three."))
		return
	}
	silver, gold := arcade.Targets(level.Level)
	for i, target := range [...]int{level.Bronze, silver, gold} {
		medal, x := arcade.BronzeMedal+arcade.Medal(i), below.X+124*i
		pen := gfx.Ink(gfx.Normal, art.MedalColor(medal))
		st.Sprite(st.Art.Medal, uint32(medal), gfx.R(x, below.Y, 30, 30))
		if target == 0 { // any score will do
			st.Text(x+32, below.Y+10, pen.Within(90), st.C("all that a bronze medal needs: finish the level", "Clear"))
		} else {
			st.Number(x+32, below.Y+10, pen, target)
		}
	}
	if best := g.arcade.Records.Tables().Best(level.table); best.Ranks() {
		// Translators: the player's best score.
		st.Text(below.X, below.Y+44, gfx.Ink(gfx.Normal, st.Art.Good).Within(below.W), st.F("Best %d", best.Points))
	}
	if _, assisted := ladder.Medal(g.arcade.User, level.Level, level.table); assisted {
		st.Text(below.X, below.Y+68, gfx.Ink(gfx.Small, st.Art.Dim).Within(below.W), st.T("* This medal was assisted."))
	}
}
