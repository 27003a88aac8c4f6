package play

import (
	"fmt"
	"strconv"
	"strings"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// Look is how a game shows a level that is not being played.
type Look struct {
	Audience rules.Audience
	Home     rules.World // for levels that name none
	FoodName string      // in the singular
	Food     func(*art.World) *gfx.Sheet
	Skin     func(*art.World) art.Skin
}

// DrawLevel draws a level's map, food and heads on a grid.
func (look Look) DrawLevel(st *ui.Stage, level *rules.Level, grid art.Grid) {
	world := st.Art.World(level.World, look.Home)
	st.Art.Scenery(level, world, grid).Draw(st.Canvas)
	for _, c := range level.FixedFood() {
		st.Sprite(look.Food(world), 0, grid.Rect(c))
	}
	for _, head := range level.Starts() {
		piece := art.Piece{Ahead: head.Ahead, Behind: head.Behind, Nose: art.Tile, Tail: art.Tile}
		st.Sprite(look.Skin(world).Sheet, piece.Variant(), grid.Rect(head.Cell))
	}
}

// DrawPreview draws a level and its facts on the right of a menu screen.
func (look Look) DrawPreview(st *ui.Stage, level *rules.Level, title string) {
	frame := gfx.R(305, 80, 640, 360)
	world := st.Art.World(level.World, look.Home)
	st.Box(frame, world.Backdrop, world.Stone)
	size := 10
	if level.Rows*art.Tile < frame.H && level.Cols*art.Tile < frame.W {
		size = art.Tile
	}
	look.DrawLevel(st, level, art.GridIn(frame, level.Rows, level.Cols, size))

	facts := []string{match.Count(level.Food+len(level.FixedFood()), look.FoodName), fmt.Sprintf("%d ms", level.Interval)}
	if level.Rivals > 0 {
		facts = append(facts, match.Count(level.Rivals, "rival"))
	}
	if len(level.Find(rules.Tile.IsPortal)) > 0 {
		facts = append(facts, "portals")
	}
	if level.Bonuses != 0 {
		facts = append(facts, "bonuses")
	}
	st.Text(frame.X, 453, gfx.Ink(gfx.Normal, st.Art.Accent).Within(frame.W), title)
	st.Text(frame.X, 479, gfx.Ink(gfx.Small, st.Art.Dim).Within(frame.W), strings.Join(facts, " · "))
}

// NewLevelSelect makes the screen on which a player picks where to start a campaign.
func NewLevelSelect(host Host, game Game, columns int) ui.Screen {
	type heading struct {
		world *art.World
		y     int
	}
	st, id, look := host.Stage, game.About().ID, game.About().Look
	campaign := match.FirstCampaign(id)
	var items []*ui.Item
	var headings []heading
	width, y, column := 270/columns, 22, 0
	for i, level := range campaign {
		world := st.Art.World(level.World, look.Home)
		if i == 0 || world != headings[len(headings)-1].world {
			y, column = y+86, 0
			headings = append(headings, heading{world, y - 24})
		} else if column == columns {
			y, column = y+52, 0
		}
		item := ui.Button(strconv.Itoa(i+1), func() {
			host.Start(game, match.Solo(match.FirstArcade{Game: id, Level: i + 1, Levels: campaign[i:]}, match.Human))
		})
		item.Rect = gfx.R(22+column*width, y, width-6, 44)
		items = append(items, item)
		column++
	}
	menu := ui.NewMenu(st, gfx.Normal, items...)
	return ui.NewMenuScreen("Choose a level", menu, func() {
		for _, h := range headings {
			st.Text(24, h.y, gfx.Ink(gfx.Normal, h.world.Stone.Mix(gfx.White, 35)), h.world.Name)
		}
		number, _ := strconv.Atoi(menu.Focus.Label)
		look.DrawPreview(st, campaign[number-1], fmt.Sprintf("%d. %s", number, campaign[number-1].Name))
	})
}
