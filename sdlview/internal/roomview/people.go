package roomview

import (
	"slices"
	"strings"

	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// person is someone at this machine. The first is the screen's own guest, and has every device that no other has.
type person struct {
	*room.Guest
	device input.Device // that they last steered with, and so dash with
}

// personWith is the companion who has a device, or else the first person.
func (s *screen) personWith(device input.Device) *person {
	for i := 1; i < len(s.people); i++ {
		if s.people[i].device == device {
			return &s.people[i]
		}
	}
	return &s.people[0]
}

func (s *screen) isHere(id int) bool {
	return slices.ContainsFunc(s.people, func(p person) bool { return p.You == id })
}

// updatePeople hears the host for everyone at this machine, and lets go of a companion whose call has ended.
func (s *screen) updatePeople() {
	st := s.st
	for i, p := range s.people {
		if p.Snake != nil {
			p.Snake.Dashing = s.isDashing(i)
		}
		st.WakeAt(p.Update(st.Now))
	}
	s.people = slices.DeleteFunc(s.people, func(p person) bool {
		if p.Guest == s.guest || !p.Ended {
			return false
		}
		st.Notify(st.Explain(p.Trouble))
		return true
	})
}

func (s *screen) isDashing(i int) bool {
	if len(s.people) == 1 {
		return s.st.Input.AnyDashing()
	}
	device := s.people[i].device
	return s.personWith(device) == &s.people[i] && s.st.Input.Dashing(device)
}

func (s *screen) closePeople() {
	for _, p := range s.people {
		p.Close()
	}
}

// companionDialog waits for one more person to press something of their own.
type companionDialog struct {
	ui.Overlay
	room  *screen
	first input.Device
}

func (s *screen) askCompanion() {
	s.st.Push(&companionDialog{ui.Overlay{Under: s.st.Top()}, s, s.st.Input.LastDevice})
}

func (d *companionDialog) Handle(e input.Event) {
	s := d.room
	_, steers := e.Dir()
	isTaken := e.Device == d.first || s.personWith(e.Device).Guest != s.guest
	switch {
	case e.Is(input.Back):
		s.st.GoBack()
	case e.Kind == input.Press && !e.Repeat && !isTaken && (steers || e.Device.Kind == input.Pad):
		s.st.Pop()
		name := ui.NameField(s.st.F("Player %d", len(s.people)+1), func(name string) { s.addCompanion(name, e.Device) })
		s.st.AskText(s.st.T("Their name"), name, nil)
	}
}

func (s *screen) addCompanion(name string, device input.Device) {
	// The secret that wins a seat back is stored by name, so names at one machine must differ.
	if slices.ContainsFunc(s.people, func(p person) bool { return p.Call.Name == name }) {
		s.st.Notify(s.st.T("Someone at this machine has that name."))
		return
	}
	s.people = append(s.people, person{room.Join(s.guest.Companion(name), s.Jobs), device})
}

func (d *companionDialog) Update() { d.Under.Update() }
func (*companionDialog) Close()    {}

func (d *companionDialog) Draw() {
	st, box := d.room.st, gfx.Whole().Centred(760, 230)
	d.Under.Draw()
	st.Dim(gfx.Whole())
	st.Box(box, st.Art.Panel, st.Art.Accent)
	st.Hint(gfx.R(box.X+24, box.Y+24, box.W-48, box.H-74), gfx.Ink(gfx.Normal, st.Art.Text).Centred(),
		st.T("One more can share this screen in the Pit. They should press a button on their own pad, or steer with their own keys."))
	st.Text(box.X+24, box.Bottom()-30, gfx.Ink(gfx.Normal, st.Art.Accent).Within(box.W-260), strings.Join(st.Input.KeySets(), "  "))
	st.PromptsAt(box.Right()-20, box.Bottom()-34, ui.Says(input.Back, st.T("Back")))
}
