package arcadebot

import (
	"snakepit/internal/games/search"
	"snakepit/rules/arcade"
)

// newSearch explores a game's board with its doors as they stand.
func newSearch(g *arcade.Game) *search.Search {
	return search.New(g.Level().Rows, g.Level().Cols, g.Next)
}

// Seek searches from the head to the nearest food, around the body as it lies now.
func Seek(g *arcade.Game) search.Flood {
	s := newSearch(g)
	for i := range g.Body().Len() {
		s.Block(g.Body().At(i).Cell, search.Forever)
	}
	s.Start(head(g).Cell, search.AnyWay)
	return s.FloodTo(g.Food().Has)
}
