package play

import (
	"cmp"
	"fmt"
	"time"

	"snakepit/internal/match"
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
	st      *ui.Stage
	match   *match.Match
	area    gfx.Rect
	banner  Banner
	shownAt time.Duration
	top     int
	heard   bool
	open    bool // to input

	rank      int
	name      *ui.Field
	wheel     *ui.Wheel // while the name is wanted
	unsaved   bool
	menu      *ui.Menu
	fireworks Effects
	launched  int
}

// NewResult records a finished match and shows its result. With a name, a high
// score is saved at once; without, the player is asked. The items, if any, are
// what the player may do next.
func NewResult(st *ui.Stage, m *match.Match, board Board, name string, next ...*ui.Item) *Result {
	banner, _ := board.Banner()
	r := &Result{st: st, match: m, area: board.Area(), banner: banner, shownAt: st.Now + banner.After}
	st.Record(m)
	if m.Ranks() {
		r.rank = st.Scores().Rank(m.Setup.Table(), m.Standing().Score)
	}
	r.name, r.unsaved = ui.NameField(cmp.Or(name, st.Settings.Name), r.remember), r.rank > 0

	below := 0
	if len(next) > 0 {
		below = 50
		if r.unsaved {
			below = ui.WheelHeight + 10
		}
	}
	r.top = r.area.Centre().Y - (banner.Height()+below)/2
	under := gfx.R(r.area.Centre().X-bannerWidth/2, r.top+banner.Height()+10, bannerWidth, ui.WheelHeight)
	if len(next) == 0 {
		under = gfx.R(SidebarLeft, 330, SidebarWidth, ui.WheelHeight) // over a console's best scores, clear of its board
	}
	if name != "" {
		r.Save()
	} else if r.unsaved {
		title := fmt.Sprintf("Place #%d! Your name?", r.rank)
		if len(m.Setup.Players) > 1 {
			title = fmt.Sprintf("P1 is #%d! Your name?", r.rank)
		}
		r.wheel = ui.NewWheel(st, under, title, r.name, r.Save)
	}
	if len(next) > 0 {
		r.menu = ui.NewMenu(st, gfx.Normal, ui.Row(gfx.R(under.X, under.Y, under.W, 40), 10, next...)...)
	}
	return r
}

func (r *Result) remember(name string) {
	r.st.Change(func(s *settings.Settings) { s.Name = name })
	r.st.Record(r.match) // again, now that it has a name
}

// Save enters a high score under the name as it stands, if that is still to do.
func (r *Result) Save() {
	if r.unsaved {
		r.st.SaveScore(r.match, match.CleanName(r.name.Text))
	}
	r.unsaved, r.wheel = false, nil
}

// Guarded reports whether input is still being ignored. The guard ends with a
// picture, not by the clock alone, so that it outlasts keys held up by a stall.
func (r *Result) Guarded() bool { return !r.open }

// settled reports whether the result needs no more from the player.
func (r *Result) settled() bool { return !r.Guarded() && r.wheel == nil }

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

// Draw draws the result over the board.
func (r *Result) Draw() {
	st := r.st
	st.Needs.Tune = sounds.Silence
	if st.Before(r.shownAt) {
		return
	}
	if !r.heard {
		r.heard = true
		if r.banner.Happy {
			st.Sound(sounds.Victory)
		} else {
			st.Sound(sounds.GameOver)
		}
	}
	if r.banner.Happy && r.match.Setup.Mode != match.Classic {
		r.celebrate()
	}
	r.banner.Draw(st, r.area, r.top)
	if st.Before(r.shownAt + resultGuard) {
		return
	}
	if !r.open {
		r.open = true
		st.WakeAt(st.Now) // for the screen's own controls to follow
	}
	if r.wheel != nil {
		r.wheel.Draw()
		return
	}
	if r.menu != nil {
		r.menu.Draw()
	}
	if r.rank > 0 {
		text := fmt.Sprintf("High score #%d", r.rank)
		if len(r.match.Setup.Players) > 1 { // only the first seat's score ranks, win or lose
			text = fmt.Sprintf("%s: score #%d", cmp.Or(r.name.Text, "P1"), r.rank)
		}
		tag := gfx.R(r.area.Centre().X, r.top-14, 0, 24).Centred((gfx.Length(text)+2)*gfx.Small, 24)
		st.Box(tag, st.Art.Accent, gfx.White)
		st.Text(tag.Centre().X, tag.Y+7, gfx.Ink(gfx.Small, st.Art.Back).Centred(), text)
	}
}

// celebrate sends up a few seconds of fireworks.
func (r *Result) celebrate() {
	const rockets, gap = 16, 350 * time.Millisecond
	st := r.st
	if r.launched < rockets && !st.Before(r.shownAt+time.Duration(r.launched)*gap) {
		r.launched++
		at := gfx.Point{X: 80 + r.launched*367%800, Y: 70 + r.launched*151%400}
		colors := [...]gfx.Color{st.Art.Accent, st.Art.Good, st.Art.Bad, st.Art.Text}
		r.fireworks.Burst(st, at, colors[r.launched%len(colors)], 90)
	}
	r.fireworks.Draw(st)
}
