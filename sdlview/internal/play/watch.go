package play

import (
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	// A replay skips most of a long wait.
	longestWait = 3 * time.Second
	// A replay may claim that a million commands took no time. The window must stay alive.
	maxCommandsPerFrame = 200
	normalSpeed         = 2
)

// Watch is the screen that plays a replay.
type Watch struct {
	ui.Still
	st     *ui.Stage
	game   *Game
	replay *replay.Replay

	match  *match.Match
	board  Board
	run    int // the next command is the done-th of this run of the log
	done   uint32
	speed  int // each step of it doubles the pace
	paused bool

	clock    time.Duration // the replay's own time
	synced   time.Duration
	lastAt   time.Duration // of the last command
	lastTick time.Duration
}

// NewWatch makes the screen for a replay.
func NewWatch(st *ui.Stage, game *Game, r *replay.Replay) (*Watch, error) {
	w := &Watch{st: st, game: game, replay: r, speed: normalSpeed}
	return w, w.rewind()
}

func (w *Watch) rewind() error {
	m, err := match.New(w.replay.Setup)
	if err != nil {
		return err
	}
	*w = Watch{st: w.st, game: w.game, replay: w.replay, speed: w.speed, match: m, board: w.game.Board(m), synced: w.st.Now}
	w.clock, w.lastTick = -time.Second/2, -time.Hour
	return nil
}

// Ended reports whether the last command has been shown.
func (w *Watch) Ended() bool { return w.run == len(w.replay.Log) }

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
		w.clock += min(w.st.Now-w.synced, longestWait) << w.speed >> normalSpeed
	}
	w.synced = w.st.Now
}

// Update gives the commands that are due.
func (w *Watch) Update() {
	w.sync()
	for budget := maxCommandsPerFrame; !w.Ended() && !w.paused; budget-- {
		w.st.Needs.InPlay = true
		run := w.replay.Log[w.run]
		due := w.lastAt + min(time.Duration(run.Delay)*time.Millisecond, longestWait)
		if w.clock < due || budget == 0 {
			w.st.WakeAt(w.st.Now + max((due-w.clock)<<normalSpeed>>w.speed, time.Millisecond))
			return
		}
		if err := w.match.Apply(run.Command, due); err != nil {
			w.st.Report("the replay does not hold", err)
			w.run = len(w.replay.Log)
			return
		}
		w.board.Applied(run.Command)
		if w.lastAt = due; run.Command == match.Tick {
			w.lastTick = due
		}
		if w.done++; w.done == run.Count {
			w.run, w.done = w.run+1, 0
		}
	}
}

// DrawMatch draws the board, and whatever the game has to say.
func (w *Watch) DrawMatch() {
	st, glide := w.st, art.Tile
	if clocked, hasClock := w.match.Game.(match.Clocked); hasClock && w.match.Setup.Mode != match.Classic {
		glide = glideAt(w.clock-w.lastTick, time.Duration(clocked.Interval())*time.Millisecond)
	}
	w.board.Draw(glide)
	drawAside(st, w.game, w.board, w.replay.Name)
	if glide < art.Tile && !w.paused {
		st.Animate()
	}
	banner, stopped := w.board.Banner()
	if w.Ended() && !stopped {
		banner, stopped = Banner{Title: "End of replay", Lines: [2]string{"The game was left here."}}, true
	}
	if stopped && !w.paused && !st.Before(st.Now+(w.lastAt+banner.After-w.clock)<<normalSpeed>>w.speed) {
		banner.Draw(st, w.board.Area(), w.board.Area().Centre().Y-banner.Height()/2)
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

// drawAside fills the place of a Classic board's controls, for someone who is only watching.
func drawAside(st *ui.Stage, game *Game, board Board, caption string) {
	if classic, hasRoom := board.(interface{ Aside() gfx.Rect }); hasRoom {
		area := classic.Aside()
		game.Poster(gfx.Point{X: area.Centre().X - PosterWidth/2, Y: area.Y})
		st.Text(area.Centre().X, area.Y+PosterHeight+14, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(area.W), caption)
	}
}
