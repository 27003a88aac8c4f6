package dotsview

import (
	"slices"

	"snakepit/internal/games/dotsgame/chains"
	"snakepit/sdlview/internal/gfx"
)

// drawChains draws a thread through the boxes of each chain and loop, with its length in the middle.
func (b *board) drawChains(f field) {
	st, half := b.st, max(f.size/10, 2)
	for _, chain := range chains.Find(b.game) {
		color, boxes := st.Art.Dim, chain.Boxes
		if chain.Loop {
			color, boxes = st.Art.Good, append(slices.Clone(boxes), boxes[0])
		} else if chain.IsLong() {
			color = st.Art.Accent
		}
		for i, box := range boxes {
			from, to := f.box(boxes[max(i-1, 0)]).Centre(), f.box(box).Centre()
			link := gfx.R(min(from.X, to.X), min(from.Y, to.Y), max(from.X-to.X, to.X-from.X), max(from.Y-to.Y, to.Y-from.Y))
			st.Fill(link.Inset(-half), color.Mix(st.Art.Back, 50))
		}
		size := max(min(f.size/3/4*4, gfx.Large), gfx.Tiny) // a third of a box, in steps of 4
		middle := f.box(boxes[len(boxes)/2]).Centre()
		st.Tinted(st.Art.Disc, 0, around(middle, size), color)
		st.Number(middle.X+1, middle.Y-size*7/16, gfx.Ink(size, st.Art.Back).Centred(), len(chain.Boxes))
	}
}

func (b *board) countChains() string { return b.st.Of(chains.Count(chains.Find(b.game))) }
