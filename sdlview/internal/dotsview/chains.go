package dotsview

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"snakepit/internal/games/dotsgame/chains"
	"snakepit/internal/games/dotsgame/dotsbot"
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
		text = cmp.Or(text, chains.Count(chains.Find(b.game)))
	}
	if text == "" {
		return
	}
	box := gfx.R(play.SidebarLeft, 326, play.SidebarWidth, 88)
	b.st.Box(box, b.st.Art.Back, b.st.Art.Good)
	top := box.Centre().Y + 4 - 10*gfx.LineCount(text, gfx.Small, box.W-16)
	b.st.Paragraph(gfx.R(box.X+8, top, box.W-16, 0), gfx.Ink(gfx.Small, b.st.Art.Text).Centred(), text)
}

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

// outlook words a final lead in boxes.
func outlook(lead int) string {
	switch {
	case lead > 0:
		return fmt.Sprintf("win by %d", lead)
	case lead < 0:
		return fmt.Sprintf("lose by %d", -lead)
	}
	return "tie"
}

// advise finds a good line for the mover, and says why, and how sure that is.
func advise(ctx context.Context, position *dots.Game, seed uint64) (dots.Line, string, error) {
	if position.Options().Seats > 2 {
		line, err := dotsbot.Move(ctx, position, dotsbot.Medium, seed)
		if err != nil {
			return line, "", err
		}
		return line, chains.Reason(position, line) + " This is a guess.", nil
	}
	best, err := dotsbot.Analyse(ctx, position.Board(), position.History())
	if err != nil {
		return best.Move, "", err
	}
	sureness := " This is a guess."
	if mover := position.Turn(); best.Exact {
		sureness = fmt.Sprintf(" Certain: with best play you %s.", outlook(best.Value+position.Score(mover)-position.Score(1-mover)))
	}
	return best.Move, chains.Reason(position, best.Move) + sureness, nil
}
