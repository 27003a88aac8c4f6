package ui

import (
	"snakepit/internal/enum"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sounds"
)

// The size of a wheel's panel.
const (
	wheelWidth  = 410
	WheelHeight = 170
)

const (
	wheelReach = 4 // spokes shown on each side of the chosen one
	spokeWidth = 44
)

// Wheel fills in a field with a stick and one button. It takes typing and
// clicks too, so nobody has to change device.
type Wheel struct {
	Title string

	st      *Stage
	area    gfx.Rect
	field   *Field
	done    func()
	letters []rune
	spoke   int // an index into the letters, then "erase", then "OK"
	edited  bool
}

// NewWheel makes a wheel. It starts on OK, so that one press accepts the text as it is.
func NewWheel(st *Stage, area gfx.Rect, title string, field *Field, done func()) *Wheel {
	w := &Wheel{Title: title, st: st, area: area, field: field, done: done, letters: field.letters(st)}
	w.spoke = w.okSpoke()
	return w
}

// Touched reports whether the player has typed or picked anything.
func (w *Wheel) Touched() bool { return w.edited }

func (w *Wheel) okSpoke() int    { return len(w.letters) + 1 }
func (w *Wheel) eraseSpoke() int { return len(w.letters) }

func (w *Wheel) spokeArea(offset int) gfx.Rect {
	return gfx.R(w.area.Centre().X-spokeWidth/2+offset*spokeWidth, w.area.Y+88, spokeWidth, 38)
}

// Handle works the wheel.
func (w *Wheel) Handle(e input.Event) {
	d, steers := e.Dir()
	switch {
	case w.field.edit(w.st, e, !w.edited):
		w.edited, w.spoke = true, w.okSpoke()
	case steers && (d == rules.East || d == rules.South):
		w.spin(1)
	case steers:
		w.spin(-1)
	case e.Kind == input.Scroll:
		w.spin(e.Steps)
	case e.Kind == input.Click:
		for offset := -wheelReach; offset <= wheelReach; offset++ {
			if w.spokeArea(offset).Has(e.At) {
				w.spin(offset)
				w.pick(w.spoke)
			}
		}
	case e.Is(input.Confirm):
		w.pick(w.spoke)
	case e.Is(input.Back) && e.Device.Kind == input.Pad && w.field.Text != "":
		w.pick(w.eraseSpoke())
	case e.Is(input.Back) || e.Is(input.Pause):
		w.pick(w.okSpoke())
	}
}

func (w *Wheel) spin(by int) {
	w.spoke = enum.Cycle(w.spoke, by, w.okSpoke()+1)
	w.st.Sound(sounds.Move)
}

func (w *Wheel) pick(spoke int) {
	replace := !w.edited
	w.edited = true
	w.st.Sound(sounds.Select)
	switch spoke {
	case w.okSpoke():
		w.field.commit()
		w.done()
	case w.eraseSpoke():
		w.field.erase()
	default:
		w.field.add(string(w.letters[spoke]), replace)
	}
}

// Draw draws the wheel in its panel.
func (w *Wheel) Draw() {
	st, colors, middle := w.st, w.st.Art, w.area.Centre().X
	st.Needs.Typing = true
	st.Box(w.area, colors.Panel, colors.Accent)
	st.Text(middle, w.area.Y+14, gfx.Ink(gfx.Normal, colors.Accent).Centred().Fitting(w.area.W-10), w.Title)
	entry := gfx.R(w.area.X+20, w.area.Y+40, w.area.W-40, 38)
	st.Box(entry, colors.Back, colors.Edge)
	st.drawEntry(entry, gfx.Ink(gfx.Large, colors.Good), w.field.Text, true, !w.edited)
	if st.Scanning() {
		wheelKeys{w}.draw()
		return
	}

	st.Box(w.spokeArea(0), colors.Accent, gfx.White)
	for offset := -wheelReach; offset <= wheelReach; offset++ {
		pen := gfx.Ink(gfx.Normal, colors.Text.Mix(colors.Panel, 16*max(offset, -offset))).Centred().Within(spokeWidth - 4)
		if offset == 0 {
			pen.Color = colors.Back
		}
		at := w.spokeArea(offset).Centre()
		st.Text(at.X+1, at.Y-7, pen, w.label(enum.Cycle(w.spoke, offset, w.okSpoke()+1)))
	}
	right, y := w.area.Right()-18, w.area.Bottom()-32
	if st.Input.Last == input.Pad {
		st.PromptsWithin(right, y, w.area.W-36, Says(input.Confirm, st.C("a letter", "Pick")), Says(input.Back, st.T("Erase")), Says(input.Pause, st.T("Done")))
	} else {
		st.Text(w.area.X+20, y+5, gfx.Ink(gfx.Small, colors.Dim).Within(w.area.W/2-20), st.T("Type, or ← →"))
		st.PromptsWithin(right, y, w.area.W/2-30, Says(input.Back, st.T("Done")))
	}
}

func (w *Wheel) label(spoke int) string {
	switch {
	case spoke == w.okSpoke():
		// Translators: on the wheel of letters, with room for three.
		return w.st.C("wheel of letters", "OK")
	case spoke == w.eraseSpoke():
		return "←"
	case w.letters[spoke] == ' ':
		return "_"
	}
	return string(w.letters[spoke])
}

// fieldDialog is a wheel over the screen whose field it fills.
type fieldDialog struct {
	Still
	Overlay
	*Wheel
}

// AskText fills in a field with a wheel over the screen, and then calls done, if that is set.
func (st *Stage) AskText(title string, field *Field, done func()) {
	area := gfx.Whole().Centred(min(max(wheelWidth, (gfx.Length(title)+2)*gfx.Normal), gfx.Width-40), WheelHeight)
	st.Push(&fieldDialog{Overlay: Overlay{st.Top()}, Wheel: NewWheel(st, area, title, field, func() {
		st.Pop()
		if done != nil {
			done()
		}
	})})
}

// Update keeps the screen below alive.
func (d *fieldDialog) Update() { d.Under.Update() }

// Draw draws the wheel over the screen below.
func (d *fieldDialog) Draw() {
	d.Under.Draw()
	d.st.Dim(gfx.Whole())
	d.Wheel.Draw()
}
