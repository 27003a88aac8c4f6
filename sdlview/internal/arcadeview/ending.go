package arcadeview

import (
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/ladder"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const (
	paradeStep = 110 * time.Millisecond
	paradeTime = 40 * time.Second // and then the screen rests
)

// ending is the scene behind the result of a game's last level: everyone that
// the player met, parading round the medals that they won.
type ending struct {
	st     *ui.Stage
	look   *play.Look
	words  [2]string
	medals []arcade.Medal
	route  []rules.Segment // once round the screen
	scene  *art.Scenery
	began  time.Duration
}

func newEnding(a Arcade, game match.GameID) *ending {
	st := a.Stage
	e := &ending{st: st, look: a.wornLook(), began: st.Now}
	e.words = [2]string{st.T("The Core is dark, and the pit is yours."), st.T("Everyone has come to see you home.")}
	if game == spampedegame.ID {
		e.words = [2]string{st.T("The last tin is open, and the pantry is bare."), st.T("A hundred feet go up at last.")}
	}
	for _, level := range arcadegame.MainPack(game).Levels {
		medal, _ := ladder.Medal(a.User, level, arcadegame.LevelTable(game, level))
		e.medals = append(e.medals, medal)
	}
	const side = 2 * art.Tile
	rows, cols := gfx.Height/side, gfx.Width/side
	e.scene = st.Art.Scenery(art.Walled(rows, cols), &st.Art.Night, art.Grid{Size: side})
	e.route = paradeRoute(rows, cols)
	return e
}

// paradeRoute goes clockwise round a room, just inside its wall.
func paradeRoute(rows, cols int) []rules.Segment {
	var route []rules.Segment
	at, d := rules.Cell{Row: 1, Col: 1}, rules.North
	for _, leg := range [...]int{cols - 3, rows - 3, cols - 3, rows - 3} {
		for i := range leg {
			behind := d.Opposite()
			if i == 0 {
				d = d.Right()
			}
			route = append(route, rules.Segment{Cell: at, Ahead: d, Behind: behind})
			at = at.Toward(d)
		}
	}
	return route
}

// marcher is a body on the parade's route.
type marcher struct {
	route        []rules.Segment
	head, length int
}

func (m marcher) Len() int { return m.length }

func (m marcher) At(i int) rules.Segment { return m.route[(m.head-i+len(m.route))%len(m.route)] }

func (m marcher) Trail() (rules.Segment, bool) { return m.At(m.length), true }

func (e *ending) draw() {
	st, grid, since := e.st, e.scene.Grid, min(e.st.Now-e.began, paradeTime)
	if st.Settings.ReducedMotion {
		since = 0
	} else if since < paradeTime {
		st.Animate()
	}
	e.scene.Draw(st.Canvas)
	steps, done := 40+int(since/paradeStep), float64(since%paradeStep)/float64(paradeStep)
	hero := marcher{e.route, steps, 14}
	grid.DrawBody(st.Canvas, hero, e.look.Skin(&st.Art.Night), art.Pose{Glide: play.Glide(done), Stride: 2 * steps})
	for i := range 9 {
		s := hero.At(hero.length + 2 + 3*i)
		ahead, pixels := rules.Cell{}.Toward(s.Ahead), int(done*float64(grid.Size))
		at := grid.Rect(s.Cell).Moved(ahead.Col*pixels, ahead.Row*pixels)
		switch {
		case i%3 == 2 && e.look.Audience == rules.ForSnake:
			st.Sprite(st.Art.Boss, art.BossVariant(rules.Boss(i/3), art.Dazed), at.Inset(-art.Tile/2))
		case i%2 == 0:
			st.Sprite(st.Art.Mouse, art.Walking(s.Ahead, done < 0.5), at)
		default:
			st.Sprite(st.Art.Beetle, art.Walking(s.Ahead, done < 0.5), at)
		}
	}
	for i, line := range e.words {
		st.Text(gfx.Width/2, 86+24*i, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Shadowed().Within(gfx.Width-140), line)
	}
	// The medals go in two blocks of three columns, one on each side of the result.
	half := (len(e.medals) + 1) / 2
	for i, medal := range e.medals {
		block, row, column := i/half, i%half/3, i%half%3
		st.Sprite(st.Art.Medal, uint32(medal), gfx.R(100+630*block+50*column, 165+50*row, 30, 30))
	}
}
