package gfx

import "testing"

func TestFittingShrinksTextBeforeItCutsIt(t *testing.T) {
	c := lettering(t)
	for width, want := range map[int]int{1000: 10 * Large, 10*Normal + 9: 10 * Normal, 10*Small + 9: 10 * Small, 5*Small + 1: 7 * narrowest(Small)} {
		if end := c.Text(0, 0, Ink(Large, Black).Fitting(width), "ten glyphs"); end != want {
			t.Errorf("in %d, the text takes %d, not %d", width, end, want)
		}
	}
}

func TestNarrowedTextReadsBackWithItsSpaces(t *testing.T) {
	const text = "a b, it is 1 of 2"
	c := lettering(t)
	for _, window := range []Point{{LeastWidth, LeastHeight}, {640, 480}, {Width, Height}, {1280, 800}, {1920, 1080}} {
		for _, size := range []int{Tiny, Small, Normal, Large} {
			for width := narrowest(size); width <= size; width++ {
				c.fit, c.ops = fitInto(window.X, window.Y), nil
				c.Text(7, 7, Ink(size, White).Within(width*Length(text)), text)
				if read := c.Phrases(); len(read) != 1 || read[0].Text != text {
					t.Errorf("in %v, letters of %d by %d read as %v", window, width, size, read)
				}
			}
		}
	}
}

func TestANarrowedLetterKeepsItsStrokes(t *testing.T) {
	c := lettering(t)
	for width := 6; width <= glyphGrid; width++ {
		for char, want := range map[rune]int{'H': 2, 'n': 2, 'm': 3, 'ш': 3, 'Ш': 3} {
			strokes, last := 0, Color(0)
			for _, color := range c.typeface.whole.Picture(glyphVariant(char, width, glyphGrid), width, glyphGrid).row(5) {
				if color != 0 && last == 0 {
					strokes++
				}
				last = color
			}
			if strokes != want {
				t.Errorf("%d px wide, %c has %d strokes", width, char, strokes)
			}
		}
	}
}

func TestAParagraphTakesTheLargestLettersThatFit(t *testing.T) {
	const text = "one two three four five six"
	pen := Ink(Small, White).UpTo(18)
	for area, want := range map[Rect]Point{
		{W: 500, H: 20}: {18, 18}, {W: 330, H: 20}: {12, 18}, {W: 330, H: 50}: {18, 18}, {W: 330, H: Small}: {12, 12}, {W: 220, H: 20}: {8, 12},
	} {
		if set := pen.layOut(area, text); set.letter != want || set.height() > area.H {
			t.Errorf("in %v, letters of %v take %d", area, set.letter, set.height())
		}
	}
}

func TestTextAllocatesNothing(t *testing.T) {
	c := lettering(t)
	c.fit = fitInto(Width, Height)
	allocations := testing.AllocsPerRun(3, func() {
		c.ops = c.ops[:0]
		c.Paragraph(R(0, 0, 200, 60), Ink(Small, White).UpTo(18), "Größe, щастя ◀ and a few more words")
	})
	if allocations > 0 {
		t.Errorf("a paragraph allocates %v times", allocations)
	}
}
