package play

import (
	"cmp"
	"slices"
	"time"

	"snakepit/internal/goldruns"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/words"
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
	length time.Duration
	cursor *replay.Cursor
	board  Board

	speed  int // each step of it doubles the pace
	paused bool
	fitted bool // into some other screen, which says what comes next

	clock    time.Duration // the replay's own time
	synced   time.Duration
	lastTick time.Duration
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
	w.clock = -time.Second / 2
	w.makeBoard()
	return w, nil
}

// ReplayName is whose a replay is. Only the names that the program itself gives are translated.
func ReplayName(st *ui.Stage, r *replay.Replay) string {
	switch {
	case r.Name == goldruns.Name:
		return st.T("Gold run")
	case r.Name == "Computer":
		return st.T("Computer")
	}
	return r.Name
}

func (w *Watch) makeBoard() {
	w.board, w.lastTick = w.game.Board(w.cursor.Match), -time.Hour
	if tall, isTall := w.board.(interface{ LeaveFooter() }); isTall {
		tall.LeaveFooter()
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

// Layout is the board's.
func (w *Watch) Layout() Layout { return w.board.Layout() }

// Ended reports whether the last command has been shown.
func (w *Watch) Ended() bool { return w.cursor.Ended() }

func (w *Watch) sync() {
	if !w.paused {
		w.clock += min(w.st.Now-w.synced, replay.LongestWait) << w.speed >> normalSpeed
	}
	w.synced = w.st.Now
}

// Update gives the commands that are due.
func (w *Watch) Update() {
	w.sync()
	w.st.Needs.Footer = w.Layout().Footer
	defer w.board.Update()
	for budget := maxCommandsPerFrame; !w.Ended() && !w.paused; budget-- {
		w.st.Needs.InPlay = true
		command, due := w.cursor.Next()
		if w.clock < due || budget == 0 {
			w.st.WakeAt(w.st.Now + max((due-w.clock)<<normalSpeed>>w.speed, time.Millisecond))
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

// tellOfForfeit explains one that the others play on after. The banner explains any other.
func (w *Watch) tellOfForfeit(command match.Command) {
	m := w.cursor.Match
	for seat := range m.Setup.Players {
		if command == match.Forfeit(seat) && !m.CutShort() {
			w.st.Notify(forfeitSentence(w.st, m.Setup, seat, m.Result().Seats[seat].Fault))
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
	st.Fill(layout.Footer, st.Art.Panel)
	if aside := layout.Aside; aside.W > 0 { // where the controls would be
		w.game.DrawPoster(gfx.Point{X: aside.Centre().X - PosterWidth/2, Y: aside.Y})
		st.Text(aside.Centre().X, aside.Y+PosterHeight+14, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(aside.W), ReplayName(st, w.replay))
	}
	if progress < 1 && !w.paused {
		st.Animate()
	}
	banner, stopped := bannerOf(st, w.cursor.Match, w.board)
	if w.Ended() && !stopped && !w.fitted {
		banner, stopped = Banner{Title: st.T("End of replay"), Lines: [2]string{st.T("The game was left here.")}}, true
	}
	if stopped && !w.paused && !st.ScheduleWake(st.Now+(w.cursor.At+banner.After-w.clock)<<normalSpeed>>w.speed) {
		banner.Draw(st, layout.Area, layout.Area.Centre().Y-banner.Height()/2)
	}
}

// Close does nothing.
func (*Watch) Close() {}

// Left and right move a playing replay by a twentieth of its length, or this if that is more.
const leastJump = 3 * time.Second

// timeBar is in the footer, or else at the foot of the sidebar.
func (w *Watch) timeBar() gfx.Rect {
	if footer := w.Layout().Footer; footer.W > 0 {
		return gfx.R(10, footer.Y+3, footer.W-20, 5)
	}
	return gfx.R(SidebarLeft+125, 506, 160, 5)
}

// Handle pauses, seeks, steps, changes speed or leaves.
func (w *Watch) Handle(e input.Event) {
	w.sync()
	d, steers := e.Dir()
	by := rules.Cell{}.Toward(d)
	switch bar := w.timeBar(); {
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
		w.speed = min(max(w.speed-by.Row, 0), normalSpeed+4)
	case w.paused:
		w.step(by.Col)
	default:
		w.seek(min(w.clock, w.length) + time.Duration(by.Col)*max(w.length/20, leastJump))
	}
}

// Draw draws the match, and the controls of the replay.
func (w *Watch) Draw() {
	w.DrawMatch()
	st, bar := w.st, w.timeBar()
	action, move := st.T("Pause"), st.C("jump through a replay", "Seek")
	if w.paused {
		action, move = st.C("start a paused replay", "Play"), st.C("move a replay by one step", "Step")
	}
	if w.Ended() {
		action = st.T("Again")
	}
	if w.Ended() || w.paused {
		st.Needs.Tune = sounds.Silence
	}
	st.Fill(bar, st.Art.Edge)
	played := min(w.cursor.At, w.length)
	st.Fill(gfx.R(bar.X, bar.Y, int(float64(bar.W)*float64(played)/float64(max(w.length, 1))), bar.H), st.Art.Accent)
	prompts := [...]ui.Prompt{
		ui.Says(input.Down, ""), ui.Says(input.Up, st.T("Speed")), ui.Says(input.Left, ""), ui.Says(input.Right, move),
		ui.Says(input.Confirm, action), ui.Says(input.Back, st.T("Back")),
	}
	if w.Layout().Footer.W == 0 {
		const back = len(prompts) - 1
		w.drawPace(SidebarLeft, 503, played)
		st.PromptsWithin(gfx.Width-10, 498, gfx.Width-16-bar.Right(), prompts[back:]...)
		st.PromptsWithin(gfx.Width-10, 519, SidebarWidth, prompts[:back]...)
		return
	}
	x := st.Text(bar.X, 523, gfx.Ink(gfx.Small, st.Art.Accent).Within(match.MaxName*gfx.Small), cmp.Or(ReplayName(st, w.replay), st.T("Player")))
	x = w.drawPace(x+12, 523, played)
	st.PromptsWithin(gfx.Width-10, 518, gfx.Width-22-x, prompts[:]...)
}

// drawPace gives the time played, and the speed, and returns where they end.
func (w *Watch) drawPace(x, y int, played time.Duration) int {
	pen := gfx.Ink(gfx.Small, w.st.Art.Text)
	x = DrawClock(w.st, x, y, pen, played)
	return w.st.Text(x+12, y, pen, [...]string{"x¼", "x½", "x1", "x2", "x4", "x8", "x16"}[w.speed])
}

// DrawClock draws minutes and seconds, and returns where they end.
func DrawClock(st *ui.Stage, x, y int, pen gfx.Pen, t time.Duration) int {
	seconds := int(t / time.Second)
	x = st.Text(st.Number(x, y, pen, seconds/60), y, pen, ":")
	return st.Number(st.Number(x, y, pen, seconds%60/10), y, pen, seconds%10)
}
