package play

import (
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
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
	session *session.Session
	layout  Layout
	banner  Banner
	shownAt time.Duration
	top     int // of the banner
	shown   bool
	open    bool // to input

	wantsName bool
	name      *ui.Field
	wheel     *ui.Wheel // while the name is being asked for
	under     gfx.Rect  // where the wheel goes
	menu      *ui.Menu
	fireworks Fireworks
}

// NewResult shows how a session ended. The items, if any, are what the player may do next.
func NewResult(st *ui.Stage, s *session.Session, board Board, asksName bool, next ...*ui.Item) *Result {
	banner, _ := bannerOf(st, s.Match, board)
	r := &Result{st: st, session: s, layout: board.Layout(), banner: banner, shownAt: st.Now + banner.After}
	r.name = ui.NameField(st.Settings.Name, r.remember)
	rank, known := s.Rank()
	// Someone whose first try has just failed is not asked for a name. That does not hold in
	// Classic, which has no buttons here, or in a kiosk, where each player is new.
	spared := len(next) > 0 && !st.Settings.Kiosk && s.IsFirstFailure()
	r.wantsName = asksName && !spared && (rank > 0 || !known)
	r.layOut(next)
	return r
}

// layOut places the banner, the letter wheel and the buttons.
func (r *Result) layOut(buttons []*ui.Item) {
	area, height := r.layout.Area, r.banner.Height()
	if len(buttons) == 0 {
		r.top = min(area.Centre().Y-height/2, area.Bottom()-height)     // the screen's own buttons may be just under the area
		r.under = gfx.R(SidebarLeft, 330, SidebarWidth, ui.WheelHeight) // over a console's best scores, clear of its board
		return
	}
	below := 50
	if r.wantsName {
		below = ui.WheelHeight
	}
	r.top = area.Centre().Y - (height+below)/2
	r.under = gfx.R(area.Centre().X-bannerWidth/2, r.top+height, bannerWidth, ui.WheelHeight)
	r.menu = ui.NewMenu(r.st, gfx.Normal, ui.Row(gfx.R(r.under.X, r.under.Y+10, r.under.W, 40), 10, buttons...)...)
}

func (r *Result) remember(name string) {
	if name != r.st.Settings.Name {
		r.st.Change(func(s *settings.Settings) { s.Name = name })
	}
}

// Close passes on the name as it stands, if it was being asked for.
func (r *Result) Close() {
	if r.wheel != nil && (!r.st.Settings.Kiosk || r.wheel.Touched()) { // a kiosk's wheel starts with the last player's name
		r.session.Name(match.CleanName(r.name.Text))
	}
	r.wantsName, r.wheel = false, nil
}

// Guarded reports whether input is still being ignored. Only Update ends the
// guard, so presses that queued up while the program was stalled are ignored too.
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

// Update sounds the result, and lets input in when the time has come.
func (r *Result) Update() {
	st := r.st
	if st.ScheduleWake(r.shownAt) {
		return
	}
	if !r.shown {
		r.shown = true
		if r.banner.Happy {
			st.Sound(sounds.Victory)
		} else {
			st.Sound(sounds.GameOver)
		}
	}
	if r.banner.Happy && r.layout.Glides {
		r.fireworks.Launch(st, r.shownAt)
	}
	r.open = !st.ScheduleWake(r.shownAt + resultGuard)
	if r.open && r.wantsName && r.wheel == nil {
		r.askName()
	}
}

// askName puts up the letter wheel, once the score is known to be a high one.
func (r *Result) askName() {
	rank, known := r.session.Rank()
	switch {
	case !known:
	case rank == 0:
		r.Close()
	default:
		r.wheel = ui.NewWheel(r.st, r.under, r.question(rank), r.name, r.Close)
	}
}

func (r *Result) question(rank int) string {
	if _, inClass := r.session.Place(); inClass {
		return r.st.T("Your name?")
	}
	return r.st.F("Place #%d! Your name?", rank)
}

// drawPlace draws the player's place in the class, over the banner.
func (r *Result) drawPlace(place records.Place) {
	st := r.st
	own, ahead := TellPlace(st.Catalogue, place)
	pen := st.Growing(gfx.Ink(gfx.Small, st.Art.Back), 16).Centred().Within(r.layout.Area.W - 2*gfx.Small)
	width := max(pen.Measure(own), pen.Measure(ahead)) + 2*gfx.Small
	tag := gfx.R(r.layout.Area.Centre().X, r.top-46, 0, 46).Centred(width, 46)
	st.Box(tag, st.Art.Accent, gfx.White)
	st.Text(tag.Centre().X, tag.Y+8, pen, own)
	st.Text(tag.Centre().X, tag.Y+27, pen, ahead)
}

// Draw draws the result over the board.
func (r *Result) Draw() {
	st, area := r.st, r.layout.Area
	st.Needs.Tune = sounds.Silence
	if !r.shown {
		return
	}
	r.fireworks.Draw(st)
	r.banner.Draw(st, area, r.top)
	if r.wheel != nil {
		r.wheel.Draw()
	}
	place, inClass := r.session.Place()
	if place.Number > 0 {
		r.drawPlace(place)
	}
	if !r.settled() {
		return
	}
	if r.menu != nil {
		r.menu.Draw()
	}
	rank, _ := r.session.Rank()
	if rank > 0 && !inClass {
		text := st.F("High score #%d", rank)
		tag := gfx.R(area.Centre().X, r.top-24, 0, 24).Centred((gfx.Length(text)+2)*gfx.Small, 24)
		st.Box(tag, st.Art.Accent, gfx.White)
		st.Text(tag.Centre().X, tag.Y+7, gfx.Ink(gfx.Small, st.Art.Back).Centred(), text)
	}
}
