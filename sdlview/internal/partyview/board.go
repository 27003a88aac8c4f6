// Package partyview shows the second edition's Party and the Pit: joining, the match, and the evening's tally.
package partyview

import (
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Own is the snake of a person at this machine.
type Own struct {
	Seat int
	// Figure, if not nil, is drawn in place of the seat's body, Glide (0 to 1) through its last step.
	Figure art.Figure
	Glide  float64
	// Next is the way that it will go on its next step.
	Next rules.Dir
}

// Board is the picture of a match.
type Board struct {
	// Own are the snakes that stand out, and whose sounds are heard in a crowd.
	Own []Own

	st    *ui.Stage
	game  *party.Game
	cast  cast
	area  gfx.Rect
	strip gfx.Rect // under the area, for the feed
	inset bool     // one of several on the screen: silent, and with no bar

	arena   *rules.Level
	world   *art.World
	grid    art.Grid
	scenery *gfx.Layer
	effects play.Effects
	turned  turned              // kept here, since making one for each picture would allocate
	corners [party.PitSeats]int // where each seat's name is, in tagCorners
	covered gfx.Rect            // by the standings; a name that touches it is left out

	feed       [feedLength]story // newest first
	deaths     []story           // each seat's last in this round
	verdict    string            // on the round that has just ended
	quietUntil time.Duration     // until then, the death of someone who is not here makes no sound
	rerun      *rerun
}

// NewBoard makes the picture of a match, which may be under way.
func NewBoard(st *ui.Stage, m *match.Match) *Board {
	return newBoard(st, m, play.Field(), gfx.R(0, play.Footer().Y, gfx.Width, stripHeight), false)
}

// NewBoardIn is NewBoard fitted to an area, silent and with no bar.
func NewBoardIn(st *ui.Stage, m *match.Match, area gfx.Rect) *Board {
	area, strip := cutStrip(area, gfx.Tiny+3)
	return newBoard(st, m, area, strip, true)
}

// cutStrip takes a strip off the foot of an area.
func cutStrip(area gfx.Rect, height int) (rest, strip gfx.Rect) {
	area.H -= height
	return area, gfx.R(area.X, area.Bottom(), area.W, height)
}

func newBoard(st *ui.Stage, m *match.Match, area, strip gfx.Rect, inset bool) *Board {
	game := m.Game.(*party.Game)
	b := &Board{st: st, game: game, cast: castOf(st, m.Setup, game.Options().Teams), area: area, strip: strip, inset: inset, rerun: newRerun(m)}
	b.deaths = make([]story, len(b.cast))
	b.layOut()
	b.wordVerdict()
	return b
}

func (b *Board) layOut() {
	b.effects, b.feed = play.Effects{Within: b.area}, [feedLength]story{}
	clear(b.deaths)
	b.arena, b.world = b.game.Arena(), b.st.Art.ArenaWorld(b.game.Arena().World)
	if b.inset {
		b.world.Pattern = nil // whose tiles would spill over the area
	}
	b.setGrid(b.fittingGrid())
}

func (b *Board) fittingGrid() art.Grid { return art.GridFitting(b.area, b.arena.Rows, b.arena.Cols) }

func (b *Board) setGrid(grid art.Grid) {
	arena, world := b.arena, b.world
	b.grid = grid
	b.scenery = gfx.NewLayer(func(c *gfx.Canvas) {
		world.DrawBackdrop(c, b.area, grid.Area(arena.Rows, arena.Cols))
		b.st.Art.Scenery(asPlayed(arena), world, grid).Draw(c)
	})
}

// asPlayed is an arena with floor in place of the tiles that mean nothing in Party, such as gates.
func asPlayed(arena *rules.Level) *rules.Level {
	plain := &rules.Level{Rows: arena.Rows, Cols: arena.Cols, Tiles: slices.Clone(arena.Tiles)}
	for i, tile := range plain.Tiles {
		if tile != rules.Wall && !tile.IsPortal() {
			plain.Tiles[i] = rules.Floor
		}
	}
	return plain
}

// Layout is the screen between the bar and the footer, or the board's area.
func (b *Board) Layout() play.Layout {
	return play.ArenaLayout(b.area, b.grid.Area(b.arena.Rows, b.arena.Cols))
}

// LeaveFooter moves the feed up, out of the way of a replay's controls.
func (b *Board) LeaveFooter() {
	b.area, b.strip = cutStrip(play.Field(), stripHeight)
	b.layOut()
}

// Applied starts the sounds and effects of a command.
func (b *Board) Applied(c match.Command) {
	for _, event := range b.game.Events() {
		b.announce(event)
	}
	if c == match.Tick {
		b.moveTags()
	}
	b.wordVerdict()
	b.rerun.follow(c, b.game, b.st.Now)
}

// Update runs the slow motion, which in a crowd zooms in on the last death.
func (b *Board) Update() {
	b.rerun.update(b.st)
	grid := b.fittingGrid()
	if b.rerun.isShowing() && b.isCrowd() && !b.inset {
		cell := b.feed[0].death.Cell
		grid = art.Grid{X: grid.X - cell.Col*grid.Size, Y: grid.Y - cell.Row*grid.Size, Size: 2 * grid.Size}
	}
	if grid != b.grid {
		b.setGrid(grid)
	}
}

func (b *Board) isCrowd() bool { return len(b.cast) > party.MaxSeats }

// own is nil for a seat that nobody here steers.
func (b *Board) own(seat int) *Own {
	for i := range b.Own {
		if b.Own[i].Seat == seat {
			return &b.Own[i]
		}
	}
	return nil
}

// standsOut reports whether a seat is marked as a person's. If every seat is one, none is marked.
func (b *Board) standsOut(seat int) bool { return b.own(seat) != nil && len(b.Own) < len(b.cast) }

// isYou reports whether a seat is that of the only person here, who needs no name.
func (b *Board) isYou(seat int) bool { return len(b.Own) == 1 && b.Own[0].Seat == seat }

// nameFor is a seat's name as the people here read it.
func (b *Board) nameFor(seat int) string {
	if b.isYou(seat) {
		return b.st.C("the label on the player's own snake", "YOU")
	}
	return b.cast[seat].name
}

// Banner says who took the round, or the match.
func (b *Board) Banner() (play.Banner, bool) {
	g := b.game
	if g.Phase() == party.Running {
		return play.Banner{}, false
	}
	banner := play.Banner{Title: b.st.T("A draw!"), Lines: [2]string{b.verdict, b.feed[0].text.String()}, After: b.rerun.length()}
	if g.RoundWinner() != party.Nobody {
		banner.Title, banner.Happy = b.st.T("Survivor!"), true
	}
	if winner := b.winner(); g.Phase() == party.Over && winner != party.Nobody {
		banner.Title, banner.Happy = b.st.T("Winner!"), true
		banner.Lines[0] = b.st.F("%s wins!", b.cast.sideName(winner))
		if g.Options().Pit {
			// Translators: %s is a name, or a team such as "Team A".
			banner.Lines = [2]string{b.st.F("%s has the most points.", b.cast.sideName(winner)), b.verdict}
		}
	}
	return banner, true
}

// wordVerdict says who took the round, if it is over.
func (b *Board) wordVerdict() {
	if b.game.Phase() == party.Running {
		return
	}
	team := b.game.RoundWinner()
	switch {
	case team == party.Nobody:
		b.verdict = b.st.T("Nobody is left.")
	case b.game.Options().Pit:
		// Translators: %s is a name, or a team such as "Team A".
		b.verdict = b.st.F("%s is the last alive.", b.cast.sideName(team))
	default:
		// Translators: %s is a name, or a team such as "Team A".
		b.verdict = b.st.F("%s takes the round.", b.cast.sideName(team))
	}
}

// winner is the one team that has won the match, or Nobody.
func (b *Board) winner() int {
	winner := party.Nobody
	for seat, player := range b.cast {
		if b.game.StandingOf(seat).Outcome != rules.Win {
			continue
		}
		if winner != party.Nobody && winner != player.team {
			return party.Nobody
		}
		winner = player.team
	}
	return winner
}
