package arcadebot

import (
	"slices"

	"snakepit/internal/bot"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// Seek searches from the head to the nearest food, around the body as it lies now.
func Seek(g *arcade.Game) (flood bot.Flood) {
	start := head(g).Cell
	cameFrom := map[rules.Cell]rules.Cell{start: start}
	for ring := []rules.Cell{start}; ; {
		var next []rules.Cell
		for _, at := range ring {
			for d := range rules.DirCount {
				to, open := g.Next(at, d)
				if _, seen := cameFrom[to]; !open || seen || g.Body().Covers(to) {
					continue
				}
				if cameFrom[to], next = at, append(next, to); g.Food().Has(to) {
					for ; to != start; to = cameFrom[to] {
						flood.Path = slices.Insert(flood.Path, 0, to)
					}
					flood.Rings = append(flood.Rings, next)
					return flood
				}
			}
		}
		if ring = next; len(ring) == 0 {
			return flood
		}
		flood.Rings = append(flood.Rings, ring)
	}
}
