package gfx

import "strings"

// layout is how a paragraph is set.
type layout struct {
	letter Point
	lines  int
	pitch  int // from one line to the next
}

func (l layout) height() int { return max(l.lines-1, 0)*l.pitch + l.letter.Y }

// Paragraph draws text wrapped to an area's width, and returns the y below it.
// If the area has a height, the lines close up and the letters narrow until the text fits it.
func (c *Canvas) Paragraph(area Rect, pen Pen, text string) int {
	set := pen.layOut(area, text)
	pen.Size, pen.letter = set.letter.Y, set.letter
	x, y := area.X+area.W*int(pen.align)/2, area.Y
	for text != "" {
		var line string
		line, text = cutLine(text, area.W/set.letter.X)
		c.Text(x, y, pen, line)
		y += set.pitch
	}
	return y
}

// Height gives the distance from the top of a Paragraph's first line to the bottom of its last.
func (p Pen) Height(area Rect, text string) int { return p.layOut(area, text).height() }

// layOut takes the largest letters that fit with no word broken, or else the smallest allowed.
func (p Pen) layOut(area Rect, text string) layout {
	word := longestWord(text)
	letter := Point{max(p.Size, p.tallest), max(p.Size, p.tallest)}
	for {
		size := letter.Y
		set := layout{letter, LineCount(text, letter.X, area.W), LineHeight(size)}
		if area.H > 0 && set.lines > 1 {
			set.pitch = min(max((area.H-size)/(set.lines-1), size*5/4), set.pitch)
		}
		// What is too long even for the narrowest letters is no word, but a path or a code.
		whole := word*letter.X <= area.W || word*narrowest(p.Size) > area.W
		switch {
		case whole && (area.H <= 0 || set.height() <= area.H):
			return set
		case letter.X > narrowest(size):
			letter.X = narrower(letter.X, size)
		case size > p.Size:
			letter = Point{max(size-2, p.Size), max(size-2, p.Size)}
		default:
			return set
		}
	}
}

func longestWord(text string) (longest int) {
	for word := range strings.FieldsFuncSeq(text, func(char rune) bool { return char == ' ' || char == '\n' }) {
		longest = max(longest, Length(word))
	}
	return longest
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
		room--
		if room < 0 && i > 0 {
			if space > 0 {
				i = space
			}
			return text[:i], strings.TrimLeft(text[i:], " ")
		}
	}
	return text, ""
}
