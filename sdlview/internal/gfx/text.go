package gfx

import (
	"strconv"
	"strings"
	"unicode"
	"unsafe"
)

// Text sizes. A glyph is a square of its size, unless it is narrowed to fit.
const (
	Tiny   = 9 // 12 pixels on a 1280×800 screen
	Small  = 12
	Normal = 16
	Large  = 24
	Huge   = 40
)

// alignment says which part of a text its x position fixes.
type alignment uint8

// The alignments.
const (
	alignLeft alignment = iota
	alignCentre
	alignRight
)

// Pen is how text is drawn.
type Pen struct {
	Size   int
	Color  Color
	Lower  Color // of the lower half, for two-tone lettering
	Shadow bool
	align  alignment
	Width  int // if not 0, longer text has narrower letters, and past that is cut short with an ellipsis

	tallest  int   // if above Size, text grows towards it as far as its room allows
	letter   Point // the width and height of every letter, once that is chosen
	shrinks  bool
	outlined bool
}

// Ink is a plain pen.
func Ink(size int, color Color) Pen { return Pen{Size: size, Color: color} }

// Centred is the pen, centring.
func (p Pen) Centred() Pen { p.align = alignCentre; return p }

// Righted is the pen, ending at its position.
func (p Pen) Righted() Pen { p.align = alignRight; return p }

// Shadowed is the pen with a drop shadow.
func (p Pen) Shadowed() Pen { p.Shadow = true; return p }

// Outlined is the pen with a black edge all round, which reads on any colour.
func (p Pen) Outlined() Pen { p.outlined = true; return p }

// Within is the pen, kept to a width.
func (p Pen) Within(width int) Pen { p.Width = width; return p }

// Fitting is Within, but text is made smaller before it is cut short.
func (p Pen) Fitting(width int) Pen { p.Width, p.shrinks = width, true; return p }

// UpTo is the pen, growing as far as a size if the text still fits. A line grows about its middle.
func (p Pen) UpTo(size int) Pen { p.tallest = size; return p }

// Sharing is the pen for several texts that have a width between them: all get the same letters.
func (p Pen) Sharing(letters, width int) Pen {
	p.letter = p.Within(max(width, 1)).letterFor(max(letters, 1))
	return p
}

// LetterWidth is the distance from one letter to the next, in a text that has room.
func (p Pen) LetterWidth() int { return p.letterFor(0).X }

// takesRoom is false for accents and joiners, which belong to the character before.
func takesRoom(char rune) bool {
	return char < 0x300 || !unicode.In(char, unicode.Mn, unicode.Cf)
}

// Length counts the squares that text takes.
func Length(text string) int {
	length := 0
	for _, char := range text {
		if takesRoom(char) {
			length++
		}
	}
	return length
}

// narrowest is the least width at which letters of a size still read well.
func narrowest(size int) int { return size * 2 / 3 }

// narrower is the next width to try. Big letters go by twos, since each width is another set of sprites.
func narrower(width, size int) int {
	if size > Small {
		return max((width-1)&^1, narrowest(size))
	}
	return width - 1
}

// letterFor gives the largest letter of which so many fit the pen's width, or else the smallest allowed.
func (p Pen) letterFor(length int) Point {
	if p.letter.X > 0 {
		return p.letter
	}
	tooWide := func(width int) bool { return p.Width > 0 && length*width > p.Width }
	size := max(p.Size, p.tallest)
	for size > p.Size && tooWide(narrowest(size)) {
		size = max(size-2, p.Size)
	}
	for p.shrinks && size > Small && tooWide(narrowest(size)) {
		size -= 4
	}
	width := size
	for width > narrowest(size) && tooWide(width) {
		width = narrower(width, size)
	}
	return Point{width, size}
}

// fitted gives the size and width of the letters of a text, and how many are shown.
func (p Pen) fitted(length int) (size, advance, shown int) {
	letter := p.letterFor(length)
	if p.Width > 0 {
		length = min(length, max(p.Width/letter.X, 1))
	}
	return letter.Y, letter.X, length
}

// Measure gives the width that Text would take.
func (p Pen) Measure(text string) int {
	_, advance, shown := p.fitted(Length(text))
	return advance * shown
}

// Text draws one line with its top at y, and returns the x where it ends.
func (c *Canvas) Text(x, y int, pen Pen, text string) int {
	text = visualOrder(text)
	length := Length(text)
	size, advance, shown := pen.fitted(length)
	first := Rect{x - shown*advance*int(pen.align)/2, y + (pen.Size-size)/2, advance, size}
	offset := max(advance/glyphGrid, 1)
	if pen.outlined {
		for _, by := range [...]Point{{-offset, 0}, {0, -offset}, {offset, 0}, {0, offset}} {
			c.glyphs(first.Moved(by.X, by.Y), Black, c.typeface.shadow, text, shown, length)
		}
	}
	if pen.Shadow || pen.outlined {
		c.glyphs(first.Moved(offset, offset), Black, c.typeface.shadow, text, shown, length)
	}
	c.glyphs(first, pen.Color, c.typeface.whole, text, shown, length)
	if pen.Lower != 0 {
		c.glyphs(first, pen.Lower, c.typeface.lower, text, shown, length)
	}
	return first.X + shown*advance
}

func (c *Canvas) glyphs(first Rect, color Color, sheet *Sheet, text string, shown, length int) {
	// A glyph with fewer rows of pixels than its grid would lose strokes.
	w, h := c.fit.size(first.W), max(c.fit.size(first.H), glyphGrid)
	drawn := 0
	for _, char := range text {
		if !takesRoom(char) || drawn == shown {
			continue
		}
		if drawn == shown-1 && shown < length {
			char = '…'
		}
		if char != ' ' {
			c.add(c.fit.scaled(first.X+drawn*first.W), c.fit.scaled(first.Y), w, h, color, sheet, glyphVariant(char, w, h))
		}
		drawn++
	}
}

// Number is Text for a number, and allocates nothing.
func (c *Canvas) Number(x, y int, pen Pen, n int) int {
	var digits [20]byte
	return c.Text(x, y, pen, string(strconv.AppendInt(digits[:0], int64(n), 10)))
}

// Numbers is Text for a format whose only placeholders are %d, and allocates nothing.
func (c *Canvas) Numbers(x, y int, pen Pen, format string, numbers ...int) int {
	line := c.line[:0]
	for _, n := range numbers {
		before, after, _ := strings.Cut(format, "%d")
		line = append(line, before...)
		line = strconv.AppendInt(line, int64(n), 10)
		format = after
	}
	c.line = append(line, format...)
	return c.Text(x, y, pen, unsafe.String(unsafe.SliceData(c.line), len(c.line))) // Text keeps none of it
}
