package roomview

import (
	"slices"

	"snakepit/internal/room"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// panel is a menu over a scene, which goes on beneath it.
type panel struct {
	title string
	menu  *ui.Menu
	box   gfx.Rect
}

func (s *screen) openPanel(title string, items ...*ui.Item) {
	s.closePanel()
	box := gfx.Whole().Centred(660, 108+46*len(items))
	menu := ui.NewMenu(s.st, gfx.Normal, ui.Column(gfx.R(box.X+20, box.Y+68, box.W-40, 40), 6, items...)...)
	menu.ValueWidth = 19 * gfx.Normal
	s.panel = &panel{title, menu, box}
}

func (s *screen) closePanel() {
	if s.panel != nil {
		s.panel.menu.Commit()
		s.panel = nil
	}
}

func (p *panel) draw(st *ui.Stage) {
	st.Dim(gfx.Whole())
	st.Box(p.box, st.Art.Panel, st.Art.Accent)
	st.Text(p.box.Centre().X, p.box.Y+22, st.Heading(gfx.Large).Centred().Fitting(p.box.W-24), p.title)
	p.menu.Draw()
	st.PromptsAt(p.box.Right()-20, p.box.Bottom()-32, ui.Says(input.Confirm, st.T("Select")), ui.Says(input.Back, st.T("Back")))
}

// closing makes a button that closes the panel before it acts.
func (s *screen) closing(label string, do func()) *ui.Item {
	return ui.Button(label, func() {
		s.closePanel()
		do()
	})
}

func (s *screen) openMenu() {
	s.st.Sound(sounds.Back)
	if s.desk != nil {
		s.desk.openMenu()
		return
	}
	items := []*ui.Item{ui.Button(s.st.T("Back to the room"), s.closePanel), ui.Button(s.st.T("Leave the room"), s.st.Pop)}
	if s.guest.Me() != nil {
		items = slices.Insert(items, 1, s.closing(s.st.T("Change my name"), s.askName), s.companionButton(s.st.T("Add a player here")))
	}
	s.openPanel(s.st.T("The room"), items...)
}

func (s *screen) companionButton(label string) *ui.Item {
	button := s.closing(label, s.askCompanion)
	button.Disabled = func() bool { return s.guest.Me() == nil || len(s.people) == room.MaxAtOneMachine }
	return button
}

func (s *screen) askName() {
	me := s.guest.Me()
	switch {
	case me == nil:
	case me.Renamed:
		s.st.Notify(s.st.T("The host has chosen your name."))
	default:
		s.st.AskText(s.st.T("Your name"), ui.NameField(me.Name, func(name string) {
			s.guest.Rename(name)
			s.st.Change(func(chosen *settings.Settings) { chosen.Name = name })
		}), nil)
	}
}
