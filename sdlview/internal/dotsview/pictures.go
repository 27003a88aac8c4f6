package dotsview

import (
	"strings"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

// sketch is a small game between players with one-letter names, and the lines that they draw.
type sketch struct {
	rows, cols int
	initials   string
	lines      string
}

func (s sketch) begin() (m *match.Match, moves []match.Command) {
	names := strings.Split(s.initials, "")
	m = play.SceneMatch(match.Setup{Options: dotsgame.Options{Rows: s.rows, Cols: s.cols}, Players: make([]match.Player, len(names)), Names: names})
	for name := range strings.FieldsSeq(s.lines) {
		line, err := m.Game.(*dots.Game).Board().Parse(name)
		if err != nil {
			panic(err) // the lines are constants
		}
		moves = append(moves, match.Command(dots.Draw(line)))
	}
	return m, moves
}

// picture makes what draws a sketch, with all its lines.
func (g Game) picture(s sketch) func(gfx.Rect) {
	return func(area gfx.Rect) {
		m, moves := s.begin()
		for _, move := range moves {
			_ = m.ApplyUnlogged(move) // no line is named twice
		}
		newBoard(g.Stage, m).drawIn(area)
	}
}

func (b *board) drawIn(area gfx.Rect) {
	b.st.Box(area, b.st.Art.Back, b.st.Art.Edge)
	b.drawField(fieldIn(area, b.game.Board(), 0), nil)
}

// DrawPoster draws a small game, part played.
func (g Game) DrawPoster(at gfx.Point) {
	poster := sketch{3, 5, "AB", "h0,0 v0,0 h0,1 v0,2 h1,0 h1,1 v0,1 h3,4 v2,5 h2,4 v2,4 h3,3 h2,3 v2,3 h0,3 v0,4 v1,0 h2,1 h3,0 v1,3 v1,5"}
	g.picture(poster)(gfx.R(at.X, at.Y, play.PosterWidth, play.PosterHeight))
}
