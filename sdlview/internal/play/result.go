package play

import (
	"cmp"
	"fmt"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// A result ignores input for this long, so that late steering cannot dismiss it.
const resultGuard = time.Second

// Result is the end of a match: its banner, the name for a high score, and what next.
type Result struct {
	host    Host
	st      *ui.Stage
	match   *match.Match
	layout  Layout
	banner  Banner
	shownAt time.Duration
	top     int
	heard   bool
	open    bool // to input

	entry     *records.Entry // nil if the match does not rank
	wantsName bool
	name      *ui.Field
	wheel     *ui.Wheel // while the name is being asked for
	under     gfx.Rect  // where the wheel goes
	menu      *ui.Menu
	fireworks Effects
	launched  int
}

// NewResult keeps a finished match and shows its result. A high score goes to
// the disk at once; then, unless a name is given, the player is asked for one.
// The items, if any, are what the player may do next.
func NewResult(host Host, m *match.Match, board Board, name string, next ...*ui.Item) *Result {
	st := host.Stage
	banner, _ := bannerOf(m, board)
	r := &Result{host: host, st: st, match: m, layout: board.Layout(), banner: banner, shownAt: st.Now + banner.After}
	r.name = ui.NameField(cmp.Or(name, st.Settings.Name), r.remember)
	if m.Clocked != nil {
		r.entry = host.Records.Enter(m, r.name.Text)
	} else {
		host.Records.KeepGame(m, r.name.Text) // a game of turns has a record, and no table
	}
	host.Record(m)
	if r.wantsName = r.entry != nil; name != "" {
		r.Close()
	}
	area, below := r.layout.Area, 0
	if len(next) > 0 {
		if below = 50; r.wantsName {
			below = ui.WheelHeight + 10
		}
	}
	r.top = area.Centre().Y - (banner.Height()+below)/2
	if below == 0 { // the screen's own buttons may be just under the area
		r.top = min(r.top, area.Bottom()-banner.Height())
	}
	r.under = gfx.R(SidebarLeft, 330, SidebarWidth, ui.WheelHeight) // over a console's best scores, clear of its board
	if len(next) > 0 {
		r.under = gfx.R(area.Centre().X-bannerWidth/2, r.top+banner.Height()+10, bannerWidth, ui.WheelHeight)
		r.menu = ui.NewMenu(st, gfx.Normal, ui.Row(gfx.R(r.under.X, r.under.Y, r.under.W, 40), 10, next...)...)
	}
	return r
}

func (r *Result) remember(name string) {
	if name != r.st.Settings.Name {
		r.st.Change(func(s *settings.Settings) { s.Name = name })
		r.host.Record(r.match) // again, now that it has a name
	}
}

// Close settles a high score's name as it stands, if that is still to do.
func (r *Result) Close() {
	if r.entry != nil {
		r.entry.Name(match.CleanName(r.name.Text))
	}
	r.wantsName, r.wheel = false, nil
}

// Guarded reports whether input is still being ignored. The guard ends in
// Update, not by the clock alone, so that it outlasts keys held up by a stall.
func (r *Result) Guarded() bool { return !r.open }

// settled reports whether the result needs no more from the player.
func (r *Result) settled() bool { return !r.Guarded() && r.wheel == nil }

func (r *Result) rank() (rank int, known bool) {
	if r.entry == nil {
		return 0, true
	}
	return r.entry.Rank()
}

// Handle works the name entry or the menu, and reports whether it took the event.
func (r *Result) Handle(e input.Event) bool {
	switch {
	case r.Guarded():
	case r.wheel != nil:
		r.wheel.Handle(e)
	default:
		return r.menu != nil && r.menu.Handle(e)
	}
	return true
}

// Update sounds the result, and lets input in when the time has come.
func (r *Result) Update() {
	st := r.st
	if st.WakeIfBefore(r.shownAt) {
		return
	}
	if !r.heard {
		if r.heard = true; r.banner.Happy {
			st.Sound(sounds.Victory)
		} else {
			st.Sound(sounds.GameOver)
		}
	}
	if r.banner.Happy && r.layout.Glides {
		r.celebrate()
	}
	r.open = !st.WakeIfBefore(r.shownAt + resultGuard)
	switch rank, known := r.rank(); {
	case !r.open || !r.wantsName || !known || r.wheel != nil:
	case rank == 0:
		r.Close()
	default:
		r.wheel = ui.NewWheel(st, r.under, fmt.Sprintf("Place #%d! Your name?", rank), r.name, r.Close)
	}
}

// celebrate sends up a few seconds of fireworks.
func (r *Result) celebrate() {
	const rockets, gap = 16, 350 * time.Millisecond
	st := r.st
	if r.launched < rockets && !st.WakeIfBefore(r.shownAt+time.Duration(r.launched)*gap) {
		r.launched++
		at := gfx.Point{X: 80 + r.launched*367%800, Y: 70 + r.launched*151%400}
		colors := [...]gfx.Color{st.Art.Accent, st.Art.Good, st.Art.Bad, st.Art.Text}
		r.fireworks.Burst(st, at, colors[r.launched%len(colors)], 90)
	}
}

// Draw draws the result over the board.
func (r *Result) Draw() {
	st, area := r.st, r.layout.Area
	st.Needs.Tune = sounds.Silence
	if !r.heard {
		return
	}
	r.fireworks.Draw(st)
	r.banner.Draw(st, area, r.top)
	if r.wheel != nil {
		r.wheel.Draw()
	}
	if !r.settled() {
		return
	}
	if r.menu != nil {
		r.menu.Draw()
	}
	if rank, _ := r.rank(); rank > 0 {
		text := fmt.Sprintf("High score #%d", rank)
		tag := gfx.R(area.Centre().X, r.top-14, 0, 24).Centred((gfx.Length(text)+2)*gfx.Small, 24)
		st.Box(tag, st.Art.Accent, gfx.White)
		st.Text(tag.Centre().X, tag.Y+7, gfx.Ink(gfx.Small, st.Art.Back).Centred(), text)
	}
}
