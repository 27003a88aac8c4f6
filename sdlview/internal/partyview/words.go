package partyview

import (
	"strconv"
	"strings"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// drawCount draws a short sentence with a number in place of its %d, and allocates nothing.
func drawCount(st *ui.Stage, x, y int, pen gfx.Pen, sentence string, n int) {
	var room [32]byte
	before, after, _ := strings.Cut(sentence, "%d")
	st.Text(x, y, pen, string(append(strconv.AppendInt(append(room[:0], before...), int64(n), 10), after...)))
}

// sentence has a name for each %s of its text. It is filled in as it is drawn, so that play allocates nothing.
type sentence struct {
	text  string
	names [2]string
}

func says(text string, names ...string) sentence {
	s := sentence{text: text}
	copy(s.names[:], names)
	return s
}

func (s sentence) pieces() [5]string {
	first, rest, _ := strings.Cut(s.text, "%s")
	second, third, _ := strings.Cut(rest, "%s")
	return [...]string{first, s.names[0], second, s.names[1], third}
}

func (s sentence) String() string {
	pieces := s.pieces()
	return strings.Join(pieces[:], "")
}

func (s sentence) length() (letters int) {
	for _, piece := range s.pieces() {
		letters += gfx.Length(piece)
	}
	return letters
}

// draw begins at x.
func (s sentence) draw(st *ui.Stage, x, y int, pen gfx.Pen) {
	for _, piece := range s.pieces() {
		x = st.Text(x, y, pen, piece)
	}
}
