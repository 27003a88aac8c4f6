package play

import (
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	// A replay may claim that a million commands took no time. The window must stay alive.
	maxCommandsPerFrame = 200
	normalSpeed         = 2
)

// Watch is the screen that plays a replay.
type Watch struct {
	st     *ui.Stage
	game   Game
	replay *replay.Replay
	cursor *replay.Cursor
	board  Board

	speed  int // each step of it doubles the pace
	paused bool

	clock    time.Duration // the replay's own time
	synced   time.Duration
	lastTick time.Duration
}

// NewWatch makes the screen for a replay.
func NewWatch(st *ui.Stage, game Game, r *replay.Replay) (*Watch, error) {
	w := &Watch{st: st, game: game, replay: r, speed: normalSpeed}
	return w, w.rewind()
}

func (w *Watch) rewind() error {
	cursor, err := w.replay.Cursor()
	if err != nil {
		return err
	}
	*w = Watch{st: w.st, game: w.game, replay: w.replay, speed: w.speed, cursor: cursor, board: w.game.Board(cursor.Match), synced: w.st.Now}
	w.clock, w.lastTick = -time.Second/2, -time.Hour
	return nil
}

// Ended reports whether the last command has been shown.
func (w *Watch) Ended() bool { return w.cursor.Ended() }

func (w *Watch) speedLabel() string {
	return [...]string{"x¼", "x½", "x1", "x2", "x4", "x8", "x16"}[w.speed]
}

// Handle pauses, changes speed or leaves.
func (w *Watch) Handle(e input.Event) {
	w.sync()
	d, steers := e.Dir()
	switch {
	case e.Is(input.Back):
		w.st.GoBack()
	case (e.Is(input.Confirm) || e.Is(input.Pause)) && w.Ended():
		w.st.Report("", w.rewind())
	case e.Is(input.Confirm) || e.Is(input.Pause):
		w.paused = !w.paused
	case steers && (d == rules.East || d == rules.North):
		w.speed = min(w.speed+1, normalSpeed+4)
	case steers:
		w.speed = max(w.speed-1, 0)
	}
}

func (w *Watch) sync() {
	if !w.paused {
		w.clock += min(w.st.Now-w.synced, replay.LongestWait) << w.speed >> normalSpeed
	}
	w.synced = w.st.Now
}

// Update gives the commands that are due.
func (w *Watch) Update() {
	w.sync()
	defer w.board.Update()
	for budget := maxCommandsPerFrame; !w.Ended() && !w.paused; budget-- {
		w.st.Needs.InPlay = true
		command, due := w.cursor.Next()
		if w.clock < due || budget == 0 {
			w.st.WakeAt(w.st.Now + max((due-w.clock)<<normalSpeed>>w.speed, time.Millisecond))
			return
		}
		if err := w.cursor.Step(); err != nil {
			w.st.Report("the replay does not hold", err)
			return
		}
		if w.board.Applied(command); command == match.Tick {
			w.lastTick = due
		}
	}
}

// DrawMatch draws the board, and whatever the game has to say.
func (w *Watch) DrawMatch() {
	st, layout, progress := w.st, w.board.Layout(), 1.0
	if layout.Glides {
		progress = min(float64(w.clock-w.lastTick)/float64(w.cursor.Match.Clocked.Interval()), 1)
	}
	w.board.Draw(progress)
	if aside := layout.Aside; aside.W > 0 { // where the controls would be
		w.game.DrawPoster(gfx.Point{X: aside.Centre().X - PosterWidth/2, Y: aside.Y})
		st.Text(aside.Centre().X, aside.Y+PosterHeight+14, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(aside.W), w.replay.Name)
	}
	if progress < 1 && !w.paused {
		st.Animate()
	}
	banner, stopped := w.board.Banner()
	if w.Ended() && !stopped {
		banner, stopped = Banner{Title: "End of replay", Lines: [2]string{"The game was left here."}}, true
	}
	if stopped && !w.paused && !st.WakeIfBefore(st.Now+(w.cursor.At+banner.After-w.clock)<<normalSpeed>>w.speed) {
		banner.Draw(st, layout.Area, layout.Area.Centre().Y-banner.Height()/2)
	}
}

// Draw draws the match, and the controls of the replay.
func (w *Watch) Draw() {
	w.DrawMatch()
	st, action := w.st, "Pause"
	if w.Ended() {
		action = "Again"
	} else if w.paused {
		action = "Play"
	}
	if w.Ended() || w.paused {
		st.Needs.Tune = sounds.Silence
	}
	st.Box(gfx.R(530, 504, 424, 32), st.Art.Back.Alpha(220), st.Art.Edge)
	st.Text(540, 515, gfx.Ink(gfx.Small, st.Art.Accent), w.speedLabel())
	st.Prompts(ui.Says(input.Left, "-"), ui.Says(input.Right, "+"), ui.Says(input.Confirm, action), ui.Says(input.Back, "Back"))
}

// Close does nothing.
func (*Watch) Close() {}
