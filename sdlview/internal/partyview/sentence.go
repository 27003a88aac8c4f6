package partyview

import (
	"strings"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// sentence has a name for each %s of its translated text. It is filled in as it is drawn, so that play allocates nothing.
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
	first, one, rest := s.cutAtName(s.text, 0)
	second, other, third := s.cutAtName(rest, 1)
	return [...]string{first, one, second, other, third}
}

// cutAtName splits text at its first placeholder. A translation that changes the order of the names numbers them.
func (s sentence) cutAtName(text string, next int) (before, name, after string) {
	before, after, _ = strings.Cut(text, "%")
	names := [...]string{s.names[next], s.names[0], s.names[1]}
	for i, verb := range [...]string{"s", "[1]s", "[2]s"} {
		if rest, found := strings.CutPrefix(after, verb); found {
			return before, names[i], rest
		}
	}
	return before, "", after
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

// width is what draw would take.
func (s sentence) width(pen gfx.Pen) int {
	return min(s.length()*pen.Sharing(s.length(), pen.Width).LetterWidth(), pen.Width)
}

// draw begins at x, and keeps to the pen's width.
func (s sentence) draw(st *ui.Stage, x, y int, pen gfx.Pen) {
	right := x + pen.Width
	pen = pen.Sharing(s.length(), pen.Width)
	for _, piece := range s.pieces() {
		if right-x >= pen.LetterWidth() {
			x = st.Text(x, y, pen.Within(right-x), piece)
		}
	}
}
