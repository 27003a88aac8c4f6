package gfx

import (
	"strconv"
	"strings"
	"unicode"
)

// Text sizes. Every glyph is a square of its size.
const (
	Tiny   = 8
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
	Width  int // if not 0, longer text is cut short with an ellipsis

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

// Text draws one line with its top at y, and returns the x where it ends.
func (c *Canvas) Text(x, y int, pen Pen, text string) int {
	text = visualOrder(text)
	length := Length(text)
	for pen.shrinks && pen.Size > Small && length*pen.Size > pen.Width {
		pen.Size, y = pen.Size-4, y+2
	}
	shown := length
	if pen.Width > 0 {
		shown = max(min(length, pen.Width/pen.Size), 1)
	}
	x -= shown * pen.Size * int(pen.align) / 2
	offset := max(pen.Size/glyphGrid, 1)
	if pen.outlined {
		for _, by := range [...]Point{{-offset, 0}, {0, -offset}, {offset, 0}, {0, offset}} {
			c.glyphs(x+by.X, y+by.Y, pen.Size, Black, c.typeface.shadow, text, shown, length)
		}
	}
	if pen.Shadow || pen.outlined {
		c.glyphs(x+offset, y+offset, pen.Size, Black, c.typeface.shadow, text, shown, length)
	}
	c.glyphs(x, y, pen.Size, pen.Color, c.typeface.whole, text, shown, length)
	if pen.Lower != 0 {
		c.glyphs(x, y, pen.Size, pen.Lower, c.typeface.lower, text, shown, length)
	}
	return x + shown*pen.Size
}

func (c *Canvas) glyphs(x, y, size int, color Color, sheet *Sheet, text string, shown, length int) {
	// Below its grid a glyph would lose strokes; let letters crowd instead.
	side, drawn := max(c.fit.size(size), glyphGrid), 0
	for _, char := range text {
		if !takesRoom(char) || drawn == shown {
			continue
		}
		if drawn == shown-1 && shown < length {
			char = '…'
		}
		if char != ' ' {
			c.add(c.fit.scaled(x+drawn*size), c.fit.scaled(y), side, side, color, sheet, glyphVariant(char, side))
		}
		drawn++
	}
}

// Number is Text for a number, and allocates nothing.
func (c *Canvas) Number(x, y int, pen Pen, n int) int {
	var digits [20]byte
	return c.Text(x, y, pen, string(strconv.AppendInt(digits[:0], int64(n), 10)))
}

// Paragraph draws text wrapped to an area's width, and returns the y below it.
func (c *Canvas) Paragraph(area Rect, pen Pen, text string) int {
	x, y := area.X+area.W*int(pen.align)/2, area.Y
	for text != "" {
		var line string
		line, text = cutLine(text, area.W/pen.Size)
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
