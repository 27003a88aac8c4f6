package editor

import (
	"snakepit/internal/store"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// Workshop is where levels are kept, and the game that they are tried in.
type Workshop struct {
	play.Host
	Home store.Home
	Game play.Game
}

// Entry is My levels, as a line of the game's menu.
func (shop Workshop) Entry() play.Entry {
	st := shop.Stage
	about := st.T("Draw a level of your own, or play a pack: one that you have collected, or the Originals.")
	if st.Settings.Kiosk {
		about = st.T("Play the Originals, and this machine's levels and packs.")
	}
	return play.Entry{Label: st.T("My levels"), About: about, Picture: shop.drawPicture, Open: func() { st.Push(NewList(shop)) }}
}

// drawPicture draws a level half made, with the editor's cursor on it.
func (shop Workshop) drawPicture(area gfx.Rect) {
	st := shop.Stage
	grid := shop.Game.About().Look.DrawSketch(st, area, rules.AnyWorld, `
		#############
		#...........#
		#.>..@@@..1.#
		#...........#
		#.1.####....#
		#............
		########.....`)
	st.Outline(grid.Rect(rules.Cell{Row: 6, Col: 8}).Inset(-1), 3, gfx.White)
}
