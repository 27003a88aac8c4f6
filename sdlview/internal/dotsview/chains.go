package dotsview

import (
	"cmp"
	"context"
	"slices"

	"snakepit/internal/games/dotsgame/chains"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/words"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// drawChains threads each chain and loop, and writes its length on it.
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
		size, middle := max(min(f.size/3/4*4, gfx.Large), gfx.Tiny), f.box(boxes[len(boxes)/2]).Centre()
		st.Tinted(st.Art.Disc, 0, gfx.R(middle.X, middle.Y, 0, 0).Inset(-size), color)
		st.Number(middle.X+1, middle.Y-size*7/16, gfx.Ink(size, st.Art.Back).Centred(), len(chain.Boxes))
	}
}

// drawAdvice says a few lines in the panel above the buttons, with the count of the chains if they are on show.
func (b *board) drawAdvice(text string) {
	if b.showChains {
		text = cmp.Or(text, b.countChains())
	}
	if text != "" {
		b.drawSpeech(gfx.R(play.SidebarLeft, 326, play.SidebarWidth, 88), b.st.Art.Good, gfx.Small, text)
	}
}

func (b *board) countChains() string { return b.st.Of(chains.Count(chains.Find(b.game))) }

// markLine rings a line, drawn or not.
func (b *board) markLine(f field, line dots.Line, color gfx.Color) {
	b.st.Fill(f.span(line).Inset(-thickness(f)-3), color)
	b.st.Fill(f.span(line).Inset(-thickness(f)), b.st.Art.Back)
}

// drawDashes draws a line dashed, so that it stands out without its colour.
func (b *board) drawDashes(span gfx.Rect, half int, color gfx.Color) {
	const parts = 7
	b.st.Fill(span.Inset(-half), b.st.Art.Back)
	for i := 1; i < parts; i += 2 {
		dash := gfx.R(span.X+span.W*i/parts, span.Y-half, span.W/parts+1, 2*half)
		if span.W == 0 {
			dash = gfx.R(span.X-half, span.Y+span.H*i/parts, 2*half, span.H/parts+1)
		}
		b.st.Fill(dash, color)
	}
}

// outlook words a final lead in boxes that is certain.
func outlook(lead int) *words.Phrase {
	switch {
	case lead > 0:
		// Translators: by so many boxes.
		return words.Count(lead, "Certain: with best play you win by %d.", "Certain: with best play you win by %d.")
	case lead < 0:
		return words.Count(-lead, "Certain: with best play you lose by %d.", "Certain: with best play you lose by %d.")
	}
	return words.Say("Certain: with best play you tie.")
}

// advise finds a good line for the mover, and says how sure that is.
func advise(ctx context.Context, position *dots.Game, seed uint64) (line dots.Line, sureness *words.Phrase, err error) {
	sureness = words.Say("This is a guess.")
	if position.Options().Seats > 2 {
		line, err = dotsbot.Move(ctx, position, dotsbot.Medium, seed)
		return line, sureness, err
	}
	best, err := dotsbot.Analyse(ctx, position.Board(), position.History())
	if mover := position.Turn(); best.Exact {
		sureness = outlook(best.Value + position.Score(mover) - position.Score(1-mover))
	}
	return best.Move, sureness, err
}
