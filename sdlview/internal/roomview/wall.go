package roomview

import (
	"cmp"
	"strings"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/audio"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	headerHeight = 48
	ladderWidth  = 236
	newsTime     = 3 * time.Second
	// The order changes no more often than this. Scores run so close that it would only flicker.
	rankEvery = 600 * time.Millisecond
)

// wall is the big screen of a round of a Cup: every board, live, beside the standings.
// Boards keep their places, so that everyone can find their own, and the standings move.
type wall struct {
	*screen
	round     *room.Round
	fresh     *arcade.Game // the board as every try begins
	levelName string
	small     miniatures
	tiles     []wallTile
	ground    *gfx.Layer
	clock     roundClock

	standings []room.Standing
	rungs     rungs
	rankAt    time.Duration
	leader    int // as last announced
	news      string
	newsColor gfx.Color
	newsUntil time.Duration
}

// wallTile is one player's place on the wall.
type wallTile struct {
	id          int
	area, board gfx.Rect
	game        *arcade.Game
	beats       int
	beatAt      time.Duration // when the last came
	cleared     bool
}

func newWall(s *screen) *wall {
	w := &wall{screen: s, round: s.guest.Round, rungs: rungs{}, fresh: s.guest.Round.Fresh().Game.(*arcade.Game)}
	w.levelName = play.LevelText(s.st, w.fresh.Level().Name)
	w.small = newMiniatures(s.st, w.fresh.Level(), s.view().About().Look)
	return w
}

// layOut takes the number of columns that makes the boards largest.
func (w *wall) layOut() {
	area, count := gfx.R(4, headerHeight+4, gfx.Width-ladderWidth-8, gfx.Height-headerHeight-34), len(w.standings)
	tileAt := func(i, columns int) (tile, board gfx.Rect) {
		rows := (count + columns - 1) / columns
		tile = table{area, columns, rows}.cell(i%columns, i/columns, 4, 4)
		label := labelSize(tile) + 6
		board = w.small.fit(gfx.R(tile.X+2, tile.Y+label, tile.W-4, tile.H-label-2))
		return gfx.R(tile.X, board.Y-label, tile.W, board.H+label+2), board
	}
	best, widest := 1, 0
	for columns := 1; columns <= count; columns++ {
		if _, board := tileAt(0, columns); board.W > widest {
			best, widest = columns, board.W
		}
	}
	w.tiles = nil
	for _, p := range w.guest.State.Players {
		if p.InRound {
			tile, board := tileAt(len(w.tiles), best)
			w.tiles = append(w.tiles, wallTile{id: p.ID, area: tile, board: board, game: w.fresh})
		}
	}
	tiles := w.tiles
	w.ground = gfx.NewLayer(func(c *gfx.Canvas) {
		c.Fill(gfx.Whole(), w.st.Art.Back)
		for _, tile := range tiles {
			c.Fill(tile.area, w.st.Art.Panel)
			w.small.drawGround(c, tile.board)
		}
	})
}

func labelSize(tile gfx.Rect) int {
	if tile.W >= 170 {
		return gfx.Normal
	}
	return gfx.Small
}

func (*wall) handle(input.Event) bool { return false }

func (w *wall) update() {
	st := w.st
	if st.Now >= w.rankAt || w.clock.phase != room.Playing {
		w.rank()
	}
	for i := range w.tiles {
		w.follow(&w.tiles[i])
	}
	w.clock.update(w.screen)
}

// rank brings the standings up to date, and announces a leader who has held the lead since the last time.
func (w *wall) rank() {
	before := w.soleLeader()
	w.standings, w.rankAt = w.round.Standings(w.standings, w.guest.State.Players), w.st.Now+rankEvery
	if w.ground == nil || len(w.tiles) != len(w.standings) {
		w.layOut()
	}
	w.rungs.update(w.st, w.standings)
	if leader := w.soleLeader(); leader != 0 && leader == before && leader != w.leader {
		w.leader = leader
		w.announce(leader, w.st.F("%s takes the lead!", w.standings[0].Name), sounds.Bonus)
	}
}

// soleLeader is 0 while the lead is shared.
func (w *wall) soleLeader() int {
	if len(w.standings) < 2 || w.standings[1].Rank == 1 {
		return 0
	}
	return w.standings[0].ID
}

func (w *wall) follow(tile *wallTile) {
	entry := w.round.Entry(tile.id)
	if entry.Live == nil {
		return
	}
	tile.game = entry.Live.Game.(*arcade.Game)
	if beats := tile.game.Tally().Beats; beats != tile.beats {
		tile.beats, tile.beatAt = beats, w.st.Now
	}
	p := w.guest.State.Player(tile.id)
	if standing := tile.game.Standing(); standing.Outcome == rules.Win && !tile.cleared && p != nil {
		tile.cleared = true
		if w.st.Now >= w.newsUntil {
			w.announce(tile.id, w.st.F("%s clears it, with %d!", p.Name, standing.Score), sounds.Chink)
		}
	}
}

func (w *wall) announce(id int, news string, sound audio.Sound) {
	w.news, w.newsColor, w.newsUntil = news, w.skin(id).Color, w.st.Now+newsTime
	w.st.Sound(sound)
}

func (w *wall) draw() {
	st, state := w.st, &w.guest.State
	st.Needs.Tune, st.Needs.Energy = w.small.world.Tune, sounds.Band
	if state.Phase == room.Ready {
		w.drawCard()
		return
	}
	if w.clock.seconds <= 3*lastSeconds {
		st.Needs.Energy = sounds.Soaring
	}
	st.Layer(w.ground)
	for i := range w.tiles {
		w.drawTile(&w.tiles[i])
	}
	w.drawLadder()
	switch {
	case state.Phase == room.TimeUp:
		w.drawHeader(st.T("Time!"), st.Art.Accent)
	case st.ScheduleWake(w.newsUntil):
		w.drawHeader(w.news, w.newsColor)
	case w.inExtraTime():
		w.drawHeader(st.T("Extra time for Slow assist"), st.Art.Warm)
	default:
		w.drawHeader(w.levelName, st.Art.Text)
	}
	w.clock.draw(w.screen, gfx.R(gfx.Width-ladderWidth, 0, ladderWidth, headerHeight), gfx.Huge)
	w.drawFooter()
	st.Animate()
}

func (w *wall) drawHeader(words string, color gfx.Color) {
	w.st.Fill(gfx.R(0, 0, gfx.Width, headerHeight), w.st.Art.Panel)
	w.st.Text(12, headerHeight/2-gfx.Large/2, gfx.Ink(gfx.Large, color).Fitting(gfx.Width-ladderWidth-12), words)
}

func (w *wall) drawTile(tile *wallTile) {
	st, skin, game := w.st, w.skin(tile.id), tile.game
	own, _ := room.Find(w.standings, tile.id)
	if own == nil {
		return
	}
	beat := room.Stretched(match.Milliseconds(game.Beat()), own.Slow)
	w.small.drawGame(tile.board, game, skin, float64(st.Now-tile.beatAt)/float64(beat))
	switch {
	case own.Away, w.inExtraTime() && !own.Slow:
		st.Fill(tile.board, st.Art.Back.Alpha(170))
	case game.Standing().Outcome == rules.Win:
		side := min(tile.board.H-4, 90) / 15 * 15
		st.Fill(tile.board, st.Art.Back.Alpha(140))
		st.Sprite(st.Art.Medal, uint32(arcade.MedalFor(game.Level(), game.Standing().Score)), tile.board.Centred(side, side))
	case game.Phase() != arcade.Running:
		st.Fill(tile.board, st.Art.Bad.Alpha(90))
	}
	w.drawTileLabel(tile, own)
	if own.ID == w.soleLeader() {
		st.Outline(tile.area.Inset(-2), 2, placeColor(st, 1))
	}
}

// drawTileLabel draws a player's name above their board, and their place beside it or in the board's corner.
func (w *wall) drawTileLabel(tile *wallTile, own *room.Standing) {
	st, size := w.st, labelSize(tile.area)
	label := gfx.R(tile.area.X, tile.area.Y, tile.area.W, size+5)
	color := w.skin(tile.id).Color
	if own.OutAfter > 0 {
		color = st.Art.Dim
	}
	if own.Slow {
		label.W -= size + 4
		st.Text(label.Right()+2, label.Y+3, gfx.Ink(size, st.Art.Warm), slowMark)
	}
	digits := 1 + min(own.Rank/10, 1)
	badge := gfx.R(0, tile.area.Bottom()-size-4, digits*size+4, size+4)
	badge.X = tile.area.Right() - badge.W
	if size > gfx.Small || gfx.Length(own.Name)*size+badge.W+4 <= label.W { // there is room beside the name
		badge.X, badge.Y = label.X, label.Y
		label.X, label.W = badge.Right(), label.W-badge.W
	}
	drawNumberedName(st.Canvas, label.Moved(3, 3), gfx.Ink(size, color), own.Name)
	if own.Score > 0 {
		st.Fill(badge, placeColor(st, own.Rank))
		st.Number(badge.X+3, badge.Y+3, gfx.Ink(size, st.Art.Back), own.Rank)
	}
}

// drawNumberedName keeps the number at the end of a name that is cut short, since a lab's accounts may differ in nothing else.
func drawNumberedName(c *gfx.Canvas, label gfx.Rect, pen gfx.Pen, name string) {
	const mostDigits = 3
	width := label.W - 4
	if gfx.Length(name)*gfx.Small <= width {
		c.Text(label.X, label.Y, pen.Fitting(width), name)
		return
	}
	split := max(len(strings.TrimRight(name, ui.Digits)), len(name)-mostDigits)
	stem, number := name[:split], name[split:]
	pen.Size = gfx.Small
	x := c.Text(label.X, label.Y, pen.Within(width-len(number)*pen.Size), stem)
	c.Text(x, label.Y, pen, number)
}

// drawCard shows the coming board, large, with the countdown.
func (w *wall) drawCard() {
	st, level, state := w.st, w.fresh.Level(), &w.guest.State
	st.Fill(gfx.Whole(), st.Art.Back)
	st.Text(gfx.Width/2, 14, gfx.Ink(gfx.Large, st.Art.Dim).Centred().Within(gfx.Width-40), st.F("Round %d of %d", state.Round, state.Rounds))
	st.Text(gfx.Width/2, 50, st.Heading(gfx.Huge).Centred().Fitting(gfx.Width-40), w.levelName)
	cells := art.GridFilling(gfx.R(20, 104, 720, 334), level.Rows, level.Cols)
	w.small.look.DrawLevel(st, level, cells)
	for c := range w.fresh.Food().All() {
		w.small.look.DrawTile(st, level, rules.Food, cells.Rect(c))
	}
	st.Hint(gfx.R(20, 448, gfx.Width-40, 62), gfx.Ink(gfx.Normal, st.Art.Text).Centred(), cmp.Or(play.LevelText(st, level.Hint), st.T("Try as often as you like: your best counts.")))
	w.clock.drawCountdown(w.screen, gfx.R(770, 200, 160, 160))
	w.drawFooter()
}
