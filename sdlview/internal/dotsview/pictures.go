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

// begin makes the game with its first lines drawn, and gives the commands that draw the rest.
func (s sketch) begin(drawn int) (m *match.Match, rest []match.Command) {
	names := strings.Split(s.initials, "")
	m = play.SceneMatch(match.Setup{Options: dotsgame.Options{Rows: s.rows, Cols: s.cols}, Players: make([]match.Player, len(names)), Names: names})
	for i, name := range strings.Fields(s.lines) {
		line, err := m.Game.(*dots.Game).Board().Parse(name)
		if err != nil {
			panic(err) // the lines are constants
		}
		if move := match.Command(dots.Draw(line)); i < drawn {
			_ = m.ApplyUnlogged(move) // no line is named twice
		} else {
			rest = append(rest, move)
		}
	}
	return m, rest
}

// picture makes a function that draws a sketch with all its lines.
func (g Game) picture(s sketch) func(gfx.Rect) {
	return func(area gfx.Rect) {
		m, _ := s.begin(len(strings.Fields(s.lines)))
		newBoard(g.Stage, m).drawIn(area, 0)
	}
}

// scene animates a sketch. It begins with the first given lines drawn, and its still picture has the first still.
func (g Game) scene(s sketch, given, still int) func(gfx.Rect) play.Scene {
	return func(area gfx.Rect) play.Scene {
		m, rest := s.begin(given)
		b := newBoard(g.Stage, m)
		return play.Scene{
			Match: m, Script: play.Script{Commands: rest, Still: still - given},
			Applied: b.Applied, Draw: func(float64) { b.drawIn(area, 0) },
		}
	}
}

func (b *board) drawIn(area gfx.Rect, boxSize int) {
	b.st.Box(area, b.st.Art.Back, b.st.Art.Edge)
	b.drawField(fieldIn(area, b.game.Board(), boxSize), nil)
}

// DrawPoster draws a small game, part played.
func (g Game) DrawPoster(at gfx.Point) {
	poster := sketch{3, 5, "AB", "h0,0 v0,0 h0,1 v0,2 h1,0 h1,1 v0,1 h3,4 v2,5 h2,4 v2,4 h3,3 h2,3 v2,3 h0,3 v0,4 v1,0 h2,1 h3,0 v1,3 v1,5"}
	g.picture(poster)(gfx.R(at.X, at.Y, play.PosterWidth, play.PosterHeight))
}
