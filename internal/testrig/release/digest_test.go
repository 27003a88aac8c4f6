// Package release pins what each release did. The fixtures in testdata/COMMIT were
// recorded by that commit's own code, with testdata/record, and never by a later one.
//
// The digest files are copied into those old trees, so they use only the public rules.
package release

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"io"

	"snakepit/rules"
	"snakepit/rules/dots"
	"snakepit/rules/snake"
	"snakepit/rules/spampede"
)

// Game is any of the games.
type Game interface{ Standing() rules.Standing }

// Trace digests every state that a game passes through.
type Trace struct {
	write  func(io.Writer, Game)
	sum    hash.Hash
	states int
	marks  []string
}

// A mark is kept this often, so that a failure says roughly where it began.
const statesPerMark = 200

// Note adds the game's state as it stands.
func (t *Trace) Note(game Game) {
	if t.sum == nil {
		t.sum = sha256.New()
	}
	t.write(t.sum, game)
	t.states++
	if t.states%statesPerMark == 0 {
		t.marks = t.Marks()
	}
}

// Marks lists the digests along the way, and last the digest of all.
func (t *Trace) Marks() []string {
	return append(t.marks, fmt.Sprintf("%d:%.6x", t.states, t.sum.Sum(nil)))
}

func writeFirstEdition(w io.Writer, game Game) {
	fmt.Fprint(w, game.Standing())
	switch g := game.(type) {
	case *snake.Game:
		writeSnake(w, g)
	case *spampede.Game:
		fmt.Fprint(w, g.Phase(), g.Interval(), g.Lives(), g.Stage(), g.Left(), g.Heading(), g.Owed(), g.Waiting(), g.Event())
		writeCells(w, g.Spam())
		writeBody(w, g.Body())
	case *dots.Game:
		fmt.Fprint(w, g.Turn(), g.History(), g.Leaders())
		for box := range g.Board().Boxes() {
			fmt.Fprint(w, g.Owner(box))
		}
	}
}

func writeSnake(w io.Writer, g *snake.Game) {
	fmt.Fprint(w, g.Phase(), g.Interval(), g.Growth(), g.Lives(), g.Stage(), g.Round(), g.Pickup(), g.Events())
	writeCells(w, g.Apples())
	for _, group := range [][]*snake.Snake{g.Players(), g.Rivals()} {
		for _, s := range group {
			fmt.Fprint(w, s.Heading(), s.Owed(), s.Alive(), s.Doubled(), s.Wins())
			writeBody(w, s.Body())
		}
	}
}

func writeCells(w io.Writer, set *rules.CellSet) {
	var cells []byte
	for i := range set.Len() {
		cells = append(cells, byte(set.At(i).Row), byte(set.At(i).Col))
	}
	fmt.Fprintf(w, "%d%s", set.Len(), cells)
}

func writeBody(w io.Writer, body *rules.Body) {
	var segments []byte
	for i := range body.Len() {
		s := body.At(i)
		segments = append(segments, byte(s.Row), byte(s.Col), byte(s.Ahead), byte(s.Behind))
	}
	fmt.Fprintf(w, "%d%s", body.Len(), segments)
}
