package play

import (
	"slices"
	"time"

	"snakepit/internal/goldruns"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

const (
	// A replay may claim that a million commands took no time. The window must stay alive.
	maxCommandsPerFrame = 200
	// Speeds count from 0, a quarter of the normal pace. Each is twice the one before.
	normalSpeed = 2
	topSpeed    = 6
)

// Watch is the screen that plays a replay.
type Watch struct {
	st     *ui.Stage
	game   Game
	replay *replay.Replay
	length time.Duration
	cursor *replay.Cursor
	board  Board

	speed  int
	paused bool
	fitted bool // it is shown inside another screen, which says what comes next

	clock    time.Duration // the replay's own time
	synced   time.Duration // the stage's time when clock was last moved on
	lastTick time.Duration // in the replay's time
}

// NewWatch makes the screen for a replay.
func NewWatch(st *ui.Stage, game Game, r *replay.Replay) (*Watch, error) {
	if r.Setup.Names == nil && slices.Equal(r.Setup.Players, []match.Player{match.Program}) {
		named := *r // a program that plays alone goes by the replay's name, not by its command
		named.Setup.Names = []string{r.Name}
		r = &named
	}
	cursor, err := r.Cursor()
	if err != nil {
		return nil, err
	}
	w := &Watch{st: st, game: game, replay: r, length: r.Length(), cursor: cursor, speed: normalSpeed, synced: st.Now}
	w.clock = -time.Second / 2 // a moment to see the board
	w.makeBoard()
	return w, nil
}

// ReplayName is whose a replay is. Only the names that the program itself gives are translated.
func ReplayName(st *ui.Stage, r *replay.Replay) string {
	switch r.Name {
	case goldruns.Name:
		return st.T("Gold run")
	case "Computer":
		return st.T("Computer")
	}
	return r.Name
}

// footerUser is a Board that draws in the footer, unless it is told to leave that to a replay's controls.
type footerUser interface{ LeaveFooter() }

func (w *Watch) makeBoard() {
	w.board, w.lastTick = w.game.Board(w.cursor.Match), -time.Hour
	if board, usesFooter := w.board.(footerUser); usesFooter {
		board.LeaveFooter()
	}
}

// seek goes to a time in silence, with a fresh board that has no effects left over.
func (w *Watch) seek(to time.Duration) {
	w.clock = min(max(to, -1), w.length)
	w.st.Report(words.Mark("the replay does not hold"), w.cursor.Seek(w.clock))
	w.makeBoard()
}

// step goes to just after the next tick or move, or the one before the last.
func (w *Watch) step(by int) {
	if by < 0 {
		w.seek(w.cursor.At - 1)
	} else if !w.Ended() {
		_, due := w.cursor.Next()
		w.seek(due)
	}
}

// FitInto shows as much of the replay's end as fits a time, at double speed if the whole would not.
func (w *Watch) FitInto(limit time.Duration) {
	w.fitted = true
	if w.length > limit {
		w.speed++
		w.seek(w.length - 2*limit)
	}
}

// Current is the match as it is being shown.
func (w *Watch) Current() *match.Match { return w.cursor.Match }

// Layout is the board's layout.
func (w *Watch) Layout() Layout { return w.board.Layout() }

// Ended reports whether the last command has been shown.
func (w *Watch) Ended() bool { return w.cursor.Ended() }

// replayTime is how much of the replay plays in some real time, and realTime is the reverse.
func (w *Watch) replayTime(d time.Duration) time.Duration { return d << w.speed >> normalSpeed }
func (w *Watch) realTime(d time.Duration) time.Duration   { return d << normalSpeed >> w.speed }

// sync moves the replay's clock on.
func (w *Watch) sync() {
	if !w.paused {
		w.clock += w.replayTime(min(w.st.Now-w.synced, replay.LongestWait))
	}
	w.synced = w.st.Now
}

// Update gives the commands that are due.
func (w *Watch) Update() {
	w.sync()
	w.st.Needs.Footer = w.Layout().Footer
	w.playDue()
	w.board.Update()
}

func (w *Watch) playDue() {
	for budget := maxCommandsPerFrame; !w.Ended() && !w.paused; budget-- {
		w.st.Needs.InPlay = true
		command, due := w.cursor.Next()
		if w.clock < due || budget == 0 {
			w.st.WakeAt(w.st.Now + max(w.realTime(due-w.clock), time.Millisecond))
			return
		}
		if err := w.cursor.Step(); err != nil {
			w.st.Report(words.Mark("the replay does not hold"), err)
			return
		}
		w.board.Applied(command)
		w.tellOfForfeit(command)
		if command == match.Tick {
			w.lastTick = due
		}
	}
}

// tellOfForfeit explains a forfeit that does not end the match. The banner explains one that does.
func (w *Watch) tellOfForfeit(command match.Command) {
	m := w.cursor.Match
	for seat := range m.Setup.Players {
		if command == match.Forfeit(seat) && !m.CutShort() {
			w.st.Notify(forfeitSentence(w.st, m.Setup, seat, m.Result().Seats[seat].Fault))
		}
	}
}

// Close does nothing.
func (*Watch) Close() {}

// Left and right move a playing replay by a twentieth of its length, or this if that is more.
const leastJump = 3 * time.Second

// Handle pauses, seeks, steps, changes speed or leaves.
func (w *Watch) Handle(e input.Event) {
	w.sync()
	d, steers := e.Dir()
	by := rules.Cell{}.Toward(d)
	bar := w.timeBar()
	switch {
	case e.Is(input.Back):
		w.st.GoBack()
	case e.Kind == input.Click && bar.Inset(-10).Has(e.At):
		w.seek(w.length / time.Duration(bar.W) * time.Duration(e.At.X-bar.X))
	case (e.Is(input.Confirm) || e.Is(input.Pause)) && w.Ended():
		w.seek(-1)
		w.paused = false
	case e.Is(input.Confirm) || e.Is(input.Pause):
		w.paused = !w.paused
	case !steers:
	case by.Row != 0:
		w.speed = min(max(w.speed-by.Row, 0), topSpeed)
	case w.paused:
		w.step(by.Col)
	default:
		w.seek(min(w.clock, w.length) + time.Duration(by.Col)*max(w.length/20, leastJump))
	}
}
