package gfx

import (
	"cmp"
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

	advance  int // the width of a letter, if a paragraph has chosen it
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

// fitted gives the size and width of the letters of a text, and how many are shown.
func (p Pen) fitted(length int) (size, advance, shown int) {
	size = p.Size
	if p.Width <= 0 || length == 0 {
		return size, cmp.Or(p.advance, size), length
	}
	for p.shrinks && size > Small && length*narrowest(size) > p.Width {
		size -= 4
	}
	advance = min(max(p.Width/length, narrowest(size)), size)
	return size, advance, max(min(length, p.Width/advance), 1)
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
	// Below its grid a glyph would lose strokes; let letters crowd instead.
	w, h, drawn := max(c.fit.size(first.W), glyphGrid), max(c.fit.size(first.H), glyphGrid), 0
	for _, char := range text {
		if !takesRoom(char) || drawn == shown {
			continue
		}
		if drawn == shown-1 && shown < length {
			char = '…'
		}
		if char != ' ' {
			c.add(c.fit.scaled(first.X+drawn*first.W), c.fit.scaled(first.Y), w, h, color, sheet, glyphVariant(char, h))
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
		line, format = strconv.AppendInt(append(line, before...), int64(n), 10), after
	}
	c.line = append(line, format...)
	return c.Text(x, y, pen, unsafe.String(unsafe.SliceData(c.line), len(c.line))) // Text keeps none of it
}

// Paragraph draws text wrapped to an area's width, and returns the y below it.
// If the area has a height, the letters are narrowed until the text fits it.
func (c *Canvas) Paragraph(area Rect, pen Pen, text string) int {
	pen.advance = pen.Size
	for area.H > 0 && pen.advance > narrowest(pen.Size) && (LineCount(text, pen.advance, area.W)-1)*LineHeight(pen.Size)+pen.Size > area.H {
		pen.advance--
	}
	x, y := area.X+area.W*int(pen.align)/2, area.Y
	for text != "" {
		var line string
		line, text = cutLine(text, area.W/pen.advance)
		c.Text(x, y, pen, line)
		y += LineHeight(pen.Size)
	}
	return y
}

// LineHeight is the distance between the lines of a paragraph.
func LineHeight(size int) int { return size * 5 / 3 }

// LineCount counts the lines that Paragraph would draw.
func LineCount(text string, size, width int) int {
	count := 0
	for ; text != ""; count++ {
		_, text = cutLine(text, width/size)
	}
	return count
}

// cutLine breaks at a newline, or the last space that fits, or else inside a word.
func cutLine(text string, room int) (line, rest string) {
	space := 0
	for i, char := range text {
		if char == '\n' {
			return text[:i], text[i+1:]
		}
		if char == ' ' {
			space = i
		}
		if room--; room < 0 && i > 0 {
			if space > 0 {
				i = space
			}
			return text[:i], strings.TrimLeft(text[i:], " ")
		}
	}
	return text, ""
}
