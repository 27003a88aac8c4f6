package screens

import (
	"slices"

	"snakepit/internal/enum"
	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// The places of two of Accessibility's rows.
const (
	languageRow = 0
	paceRow     = 3
)

func (a *arcade) accessRows() []*ui.Item {
	st := a.st
	dash := ui.Choice(st.T("Dash"), func() string {
		if st.Settings.DashToggle {
			return st.C("how to dash", "Toggle")
		}
		return st.C("how to dash", "Hold")
	}, func(int) { st.Change(func(s *settings.Settings) { s.DashToggle = !s.DashToggle }) })
	pace := st.Dial(st.T("Scan pace"), &st.Settings.ScanPace, settings.QuickestScan, settings.SlowestScan, 400)
	pace.Value = func() string {
		// Translators: seconds and tenths, as in "1.2 s".
		return st.F("%d.%d s", st.Settings.ScanPace/1000, st.Settings.ScanPace%1000/100)
	}
	zone := st.Dial(st.T("Dead zone"), &st.Settings.DeadZone, settings.LeastDeadZone, settings.MostDeadZone, 10)
	zone.Value = func() string { return st.F("%d%%", st.Settings.DeadZone) }
	return []*ui.Item{
		st.Lockable(settings.LanguageKey, a.languageChoice()).Explained(st.T("The language of the menus and the games.")),
		st.Switch(st.T("Large text"), &st.Settings.LargeText).Explained(st.T("Larger letters in menus, hints and notices.")),
		a.steeringChoice(),
		pace.Explained(st.T("With one switch, a frame moves through each menu. This is how long it waits at each stop.")),
		dash.Explained(st.T("Dash while its button is held, or from one press until the next.")),
		zone.Explained(st.T("How far a stick must lean before it steers. Raise it for an unsteady hand.")),
		st.Lockable(settings.SlowAssistKey, st.Switch(st.T("Slow assist"), &st.Settings.SlowAssist)).
			Explained(st.T("Snakes and centipedes go at half speed. Such games rank only where the admin or host allows it.")),
	}
}

// languageChoice names each language in itself, so that its speakers can find it from any other.
func (a *arcade) languageChoice() *ui.Item {
	st := a.st
	languages := append([]words.Language{{Name: st.C("the language that the system is set to", "System")}}, words.Languages()...)
	chosen := func() int {
		code := words.CodeFor(st.Settings.Language)
		return slices.IndexFunc(languages, func(l words.Language) bool { return l.Code == code })
	}
	return ui.Choice(st.T("Language"), func() string { return languages[chosen()].Name }, func(by int) {
		st.Change(func(s *settings.Settings) { s.Language = languages[enum.Cycle(chosen(), by, len(languages))].Code })
		// Screens translate their words as they are built, so build them again.
		st.PopTo(0)
		a.title = newTitle(a)
		st.Push(a.title)
		a.openAccess(languageRow)
		st.Cut()
	})
}

func (a *arcade) steeringChoice() *ui.Item {
	st := a.st
	item := ui.Choice(st.T("Steering"), func() string { return st.T(st.Settings.Steering.Title()) }, nil)
	item.Adjust = func(by int) {
		if st.Input.Last == input.Switch { // the next steering may be one that this player cannot work
			a.askSwitches()
			return
		}
		st.Change(func(s *settings.Settings) { s.Steering = enum.Cycle(s.Steering, by, settings.SteeringCount) })
		item.About = st.SteeringHelp()
	}
	return item.Explained(st.SteeringHelp())
}

// openAccess shows Settings over the title, with the focus on a row of Accessibility.
func (a *arcade) openAccess(row int) {
	s := a.settings()
	s.sections.SetFocus(s.sections.Items[accessSection])
	s.enter(true)
	s.shown().SetFocus(s.shown().Items[row])
	a.st.Push(s)
}

// offerSwitches answers a long hold. It asks first, since someone may only have leant on a key.
func (a *arcade) offerSwitches() {
	a.st.PopTo(1)
	a.askSwitches()
}

func (a *arcade) askSwitches() {
	st := a.st
	answer := func(steering settings.Steering) *ui.Item {
		return ui.Button(st.T(steering.Title()), func() {
			st.Change(func(s *settings.Settings) { s.Steering = steering })
			st.PopTo(1)
			a.openAccess(paceRow) // not on Steering, which one more press would change
		})
	}
	st.AskScanned(st.T("Play with switches? Press when the frame is on your answer."),
		answer(settings.OneSwitch), answer(settings.TwoSwitches), ui.Button(st.T("Cancel"), nil))
}
