package gfx

// Phrase is text as it stands in the picture.
type Phrase struct {
	Text string
	At   Rect
}

// Mark is a phrase, a fill or a layer of the picture. Only a phrase has text, and only a fill has a colour.
type Mark struct {
	Phrase
	Fill Color
}

// Marks reads the picture back, from back to front, so that tests can check what a player sees.
func (c *Canvas) Marks() []Mark {
	var marks []Mark
	last := -1 // the phrase that the next glyph may go on
	for _, o := range c.ops {
		o.rect = c.fit.upright(o.rect)
		corner := c.fit.logical(int(o.rect.X), int(o.rect.Y))
		at := Rect{corner.X, corner.Y, int(o.rect.W) * scaleSteps / c.fit.steps, int(o.rect.H) * scaleSteps / c.fit.steps}
		switch {
		case o.sheet == nil:
			marks = append(marks, Mark{Phrase{At: at}, o.color})
			last = -1 // or the labels of buttons side by side would read as one
		case o.sheet != c.typeface.whole:
		case last < 0 || !marks[last].extend(variantChar(o.variant), at):
			last = len(marks)
			marks = append(marks, Mark{Phrase: Phrase{string(variantChar(o.variant)), at}})
		}
	}
	return marks
}

// extend adds a glyph to the phrase, if it comes next on its line.
func (p *Phrase) extend(char rune, at Rect) bool {
	gap := at.X - p.At.Right()
	if p.At.Y != at.Y || gap <= -at.W/2 || gap >= at.W*3/2 {
		return false
	}
	if gap > at.W/2 {
		p.Text += " "
	}
	p.Text += string(char)
	p.At.W = at.Right() - p.At.X
	return true
}

// Phrases is the text among the Marks.
func (c *Canvas) Phrases() []Phrase {
	var phrases []Phrase
	for _, mark := range c.Marks() {
		if mark.Text != "" {
			phrases = append(phrases, mark.Phrase)
		}
	}
	return phrases
}
