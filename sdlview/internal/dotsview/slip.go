package dotsview

import (
	"context"

	"snakepit/internal/games/dotsgame/chains"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
)

// slip is a line that cost boxes, beside a better one.
type slip struct {
	at             int // in the game's history
	played, better option
	stop           context.CancelFunc
}

// option is one of a slip's two lines, and what the review says of it.
type option struct {
	line    dots.Line
	better  bool
	label   string
	effect  string
	outcome string // empty unless it is certain
	future  string // empty until the expert has played the line out
}

func (r *review) dropSlip() {
	if r.slip != nil {
		r.slip.stop()
	}
	r.slip = nil
}

// explainSlip has the expert play out the next line and a better one, if that line cost something.
func (r *review) explainSlip() {
	if r.slip != nil && r.slip.at == r.at {
		return
	}
	r.dropSlip()
	if r.at == len(r.lines) || r.judged[r.at] == nil || r.judged[r.at].Loss == 0 {
		return
	}
	j := r.judged[r.at]
	ctx, stop := context.WithCancel(context.Background())
	s := &slip{
		at: r.at, stop: stop,
		played: option{line: j.Line, label: r.st.C("the line that was drawn", "Played"), effect: r.st.Of(chains.Effect(r.game, j.Line))},
		// Translators: than the line that was drawn.
		better: option{line: j.Best, label: r.st.T("Probably better"), effect: r.st.Of(chains.Effect(r.game, j.Best)), better: true},
	}
	if j.Exact {
		lead := moversLead(j)
		s.played.outcome, s.better.outcome = r.outcome(lead-j.Loss), r.outcome(lead)
		s.better.label = r.st.T("Better")
	}
	r.slip = s
	r.foresee(ctx, &s.played)
	r.foresee(ctx, &s.better)
}

func (r *review) foresee(ctx context.Context, o *option) {
	position, line, names := r.game.Clone(), o.line, [2]string{r.marks[0].name, r.marks[1].name}
	r.host.Jobs.Go(func() func() {
		forecast, err := chains.Foresee(ctx, position, line)
		return func() {
			if err == nil { // it fails only when it is stopped
				o.future = r.st.Of(forecast.Words(names))
			}
		}
	})
}

// outcome is the label of a line that ends with a lead.
func (r *review) outcome(lead int) string {
	switch {
	case lead > 0:
		// Translators: a line in Dots leads to a win by so many boxes.
		return r.st.N(lead, "Wins by %d", "Wins by %d")
	case lead < 0:
		return r.st.N(-lead, "Loses by %d", "Loses by %d")
	}
	return r.st.C("a line leads to a tie", "Ties")
}

func (r *review) colorOf(o option) gfx.Color {
	if o.better {
		return r.st.Art.Good
	}
	return r.st.Art.Bad
}

// drawMarked tells the two lines apart by shape: the played one is dashed with an X in a square, and the better one is solid with a star in a disc.
func (r *review) drawMarked(span gfx.Rect, half, length int, o option) {
	st, color, middle := r.st, r.colorOf(o), span.Centre()
	size := min(max(length/4/4*4, gfx.Tiny), gfx.Normal)
	badge, sign := around(middle, size*3/4), "X"
	if o.better {
		sign = "★"
		st.Fill(span.Inset(-half-1), color)
		st.Tinted(st.Art.Disc, 0, badge.Inset(-2), color)
	} else {
		r.drawDashes(span, half+1, color)
		st.Fill(badge, color)
	}
	st.Text(middle.X+1, middle.Y-size*7/16, gfx.Ink(size, st.Art.Back).Centred(), sign)
}

// drawOption draws a line's panel, which is also the key to its mark.
func (r *review) drawOption(panel gfx.Rect, o option) {
	const sample = 56
	st, pen := r.st, gfx.Ink(gfx.Small, r.colorOf(o))
	st.Box(panel, st.Art.Back, pen.Color)
	r.drawMarked(gfx.R(panel.X+10, panel.Y+14, sample, 0), 2, sample, o)
	left, right := panel.X+sample+22, panel.Right()-8
	outcome := pen.Righted().Within(170)
	st.Text(left, panel.Y+9, pen.Within(right-left-outcome.Measure(o.outcome)-8), o.label)
	st.Text(right, panel.Y+9, outcome, o.outcome)
	st.Hint(gfx.R(panel.X+8, panel.Y+28, panel.W-16, panel.H-35), gfx.Ink(gfx.Small, st.Art.Text), o.effect+"\n"+o.future)
}
