package dotsview

import (
	"slices"
	"strconv"
	"strings"

	"snakepit/internal/match"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// mark is what a player's boxes show.
type mark struct {
	name    string
	initial string
	toMove  string // is said while it is their turn
	shared  bool   // another player has the same initial, so the seat's number is added
}

// namesOf has a name for every seat. A computer that was given none goes by its level.
func namesOf(st *ui.Stage, setup match.Setup) []string {
	names := make([]string, len(setup.Players))
	for seat, player := range setup.Players {
		switch {
		case seat < len(setup.Names) && setup.Names[seat] != "":
			names[seat] = setup.Names[seat]
		case player == match.Program:
			names[seat] = setup.Entrant(seat).Name()
		case player.IsComputer():
			names[seat] = st.T(player.Title())
		default:
			names[seat] = st.F("Player %d", seat+1)
		}
	}
	return names
}

func marksFor(st *ui.Stage, setup match.Setup) []mark {
	marks := make([]mark, len(setup.Players))
	for seat, name := range namesOf(st, setup) {
		initial := strings.ToUpper(match.FirstCharacters(name, 1))
		if chars := []rune(initial); len(chars) != 1 || gfx.Length(initial) != 1 || !st.HasGlyph(chars[0]) {
			initial = strconv.Itoa(seat + 1)
		}
		marks[seat] = mark{name: name, initial: initial, toMove: st.F("%s's turn", name)}
		if setup.Players[seat].IsComputer() {
			marks[seat].toMove = st.F("%s is thinking.", name)
		}
		for other := range seat {
			if looksLike(marks[other].initial) == looksLike(initial) {
				marks[other].shared, marks[seat].shared = true, true
			}
		}
	}
	return marks
}

// looksLike maps Cyrillic and Greek capitals to the Latin ones that they resemble.
func looksLike(initial string) rune {
	foreign, latin := []rune("АВЕКМНОРСТХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ"), []rune("ABEKMHOPCTXIJSABEZHIKMNOPTYX")
	char := []rune(initial)[0]
	if i := slices.Index(foreign, char); i >= 0 {
		return latin[i]
	}
	return char
}

// draw fills a box with a seat's pattern and initial.
func (m mark) draw(st *ui.Stage, seat int, box gfx.Rect) {
	color := st.Art.Seat[seat]
	st.Fill(box, color.Mix(st.Art.Back, 76))
	st.Tinted(st.Art.SeatPattern, uint32(seat), box, color.Mix(st.Art.Back, 58))
	size := max(box.W*6/10/8*8, gfx.Tiny) // a glyph is crispest at a multiple of 8
	at := box.Centre()
	at.X, at.Y = at.X-size*7/16, at.Y-size*7/16
	if m.shared {
		small := max(size/2/4*4, gfx.Tiny)
		at.X -= small * 7 / 16
		st.Number(at.X+size, at.Y+size-small*3/4, gfx.Ink(small, gfx.White).Shadowed(), seat+1)
	}
	st.Text(at.X, at.Y, gfx.Ink(size, color).Shadowed(), m.initial)
}
