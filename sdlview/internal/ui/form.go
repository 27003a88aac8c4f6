package ui

import (
	"strconv"

	"snakepit/internal/enum"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/input"
	"snakepit/sounds"
)

// MenuScreen is the usual screen: a title, a menu, and a way back.
type MenuScreen struct {
	Still
	*Menu
	Title      string
	decoration func() // draws whatever else the screen shows
}

// NewMenuScreen makes a screen around a menu.
func NewMenuScreen(title string, menu *Menu, decorate func()) *MenuScreen {
	return &MenuScreen{Menu: menu, Title: title, decoration: decorate}
}

// Handle works the menu, or goes back.
func (s *MenuScreen) Handle(e input.Event) {
	if !s.Menu.Handle(e) && e.Is(input.Back) {
		s.Commit()
		s.st.GoBack()
	}
}

// Draw draws the screen.
func (s *MenuScreen) Draw() {
	s.st.Needs.Tune = sounds.Title
	s.st.Page(s.Title)
	if s.decoration != nil {
		s.decoration()
	}
	s.Menu.Draw()
	s.st.Prompts(Says(input.Confirm, s.st.T("Select")), Says(input.Back, s.st.T("Back")))
}

// GoBack leaves the screen on top, audibly.
func (st *Stage) GoBack() {
	st.Sound(sounds.Back)
	st.Pop()
}

// Switch makes an item for a setting that is on or off. The setting is a field of st.Settings.
func (st *Stage) Switch(label string, setting *bool) *Item {
	return Choice(label, func() string { return st.OnOff(*setting) }, func(int) {
		st.Change(func(*settings.Settings) { *setting = !*setting })
	})
}

// OnOff words a switch.
func (st *Stage) OnOff(on bool) string {
	if on {
		return st.C("a setting's value", "On")
	}
	return st.C("a setting's value", "Off")
}

// Dial makes an item for a setting that is a number. It goes round at the
// ends, so that one button is enough to reach every value.
func (st *Stage) Dial(label string, setting *int, least, most, step int) *Item {
	return Choice(label, func() string { return strconv.Itoa(*setting) }, func(by int) {
		st.Change(func(*settings.Settings) { *setting = turnDial(*setting, by, least, most, step) })
	})
}

// turnDial moves by marks, which are step apart. A file may give a value between two.
func turnDial(value, by, least, most, step int) int {
	mark := (value - least) / step
	if by < 0 && (value-least)%step != 0 {
		mark++
	}
	return least + step*enum.Cycle(mark, by, (most-least)/step+1)
}

// Lockable shows an item as locked, if the admin has locked its setting.
func (st *Stage) Lockable(key settings.Key, item *Item) *Item {
	if value := item.Value; st.Machine.Locked(key) {
		// Translators: %s is the value of a setting that the admin has fixed.
		item.Value = func() string { return st.F("%s (locked)", value()) }
		item.Disabled = func() bool { return true }
	}
	return item
}

// Pager deals a list out in pages.
type Pager[T any] struct {
	All     []T
	PerPage int
	Page    int // from 0
}

// Pages counts them. An empty list has one.
func (p *Pager[T]) Pages() int { return max(len(p.All)-1, 0)/p.PerPage + 1 }

// Turn goes so many pages on or back, round the ends.
func (p *Pager[T]) Turn(by int) { p.Page = enum.Cycle(p.Page, by, p.Pages()) }

// OnPage is the part of the list on show.
func (p *Pager[T]) OnPage() []T {
	return p.All[p.Page*p.PerPage : min((p.Page+1)*p.PerPage, len(p.All))]
}

// Caption says which page that is.
func (p *Pager[T]) Caption(st *Stage) string { return st.F("Page %d of %d", p.Page+1, p.Pages()) }
