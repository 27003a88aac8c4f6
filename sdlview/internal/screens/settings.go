package screens

import (
	"slices"
	"strings"

	"snakepit/internal/enum"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/arcadeview"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// settingsScreen lists the sections on the left, and the chosen one's rows on the right.
// One of the two has the focus, and the other rests.
type settingsScreen struct {
	ui.Still
	st       *ui.Stage
	sections *ui.Menu
	rows     []*ui.Menu // of each section
}

// The places of some sections in the list.
const (
	pictureSection = 0
	playSection    = 2
	accessSection  = 4
)

func settingsPanel() gfx.Rect { return gfx.R(290, 90, 640, 400) }

func (a *arcade) settings() *settingsScreen {
	st := a.st
	s := &settingsScreen{st: st}
	var buttons []*ui.Item
	for _, section := range []struct {
		title, about string
		rows         []*ui.Item
	}{
		{st.T("Picture"), st.T("The window, its colours and how much moves."), pictureRows(st)},
		{st.T("Sound"), st.T("The music and the effects."), soundRows(st)},
		{st.C("section of Settings", "Play"), st.T("Your name, your snake and your ghost."), playRows(a.Host)},
		{st.T("Controls"), st.T("Choose your own keys and buttons."), controlRows(st)},
		{st.T("Accessibility"), st.T("Language, large text, switches and a slower pace."), a.accessRows()},
	} {
		panel := settingsPanel()
		rows := ui.NewMenu(st, gfx.Normal, ui.Column(gfx.R(panel.X+14, panel.Y+14, panel.W-28, 38), 4, section.rows...)...)
		rows.ValueWidth, rows.Resting = 21*gfx.Normal, true
		s.rows = append(s.rows, rows)
		buttons = append(buttons, ui.Button(section.title, func() { s.enter(true) }).Explained(section.about))
	}
	s.sections = ui.NewMenu(st, gfx.Large, ui.Column(gfx.R(30, 90, 240, 48), 8, buttons...)...)
	return s
}

func pictureRows(st *ui.Stage) []*ui.Item {
	theme := ui.Choice(st.T("Theme"), func() string { return st.T(st.Settings.Theme.Title()) }, func(by int) {
		st.Change(func(s *settings.Settings) { s.Theme = enum.Cycle(s.Theme, by, settings.ThemeCount) })
	})
	if st.Machine.Locked(settings.ThemeKey) {
		theme.ValueWidth = 26 * gfx.Normal // room for the word that says it is locked
	}
	look := ui.Choice(st.T("Classic look"), func() string { return st.T(st.Settings.ClassicLook.Title()) }, func(by int) {
		st.Change(func(s *settings.Settings) { s.ClassicLook = enum.Cycle(s.ClassicLook, by, settings.LookCount) })
	})
	rotation := ui.Choice(st.T("Rotation"), func() string { return st.T(st.Settings.Rotate.Title()) }, func(by int) {
		st.Change(func(s *settings.Settings) { s.Rotate = enum.Cycle(s.Rotate, 90*by, 360) })
	})
	return []*ui.Item{
		st.Lockable(settings.FullscreenKey, st.Switch(st.T("Fullscreen"), &st.Settings.Fullscreen)).
			Explained(st.T("F11 or Alt+Enter does this at any time.")),
		st.Lockable(settings.ThemeKey, theme).Explained(st.T("The colours of the menus and the boards.")),
		look.Explained(st.T("Classic in flat colours, or in a world's tiles.")),
		st.Lockable(settings.ReducedMotionKey, st.Switch(st.T("Reduced motion"), &st.Settings.ReducedMotion)).
			Explained(st.T("No wipes, sparks or floating numbers.")),
		st.Lockable(settings.RotateKey, rotation).Explained(st.T("Turns the picture, for a screen on its side.")),
	}
}

func soundRows(st *ui.Stage) []*ui.Item {
	return []*ui.Item{
		st.Lockable(settings.MuteKey, st.Switch(st.T("Mute"), &st.Settings.Mute)).Explained(st.T("Turns off all sound.")),
		st.Lockable(settings.MusicVolumeKey, st.Dial(st.T("Music volume"), &st.Settings.MusicVolume, 0, settings.MaxVolume, 1)).
			Explained(st.T("At 0 there is no music.")),
		st.Lockable(settings.EffectsVolumeKey, st.Dial(st.T("Effects volume"), &st.Settings.EffectsVolume, 0, settings.MaxVolume, 1)).
			Explained(st.T("Bites, crashes and menu clicks.")),
	}
}

func playRows(host play.Host) []*ui.Item {
	st := host.Stage
	host.Records.Load() // for the medals
	pattern := ui.Choice(st.T("Snake pattern"), func() string { return st.T(st.Settings.SnakePattern.Title()) }, func(by int) {
		arcadeview.ChangePattern(host, by)
	})
	name := ui.NameField(st.Settings.Name, func(name string) { st.Change(func(s *settings.Settings) { s.Name = name }) })
	return []*ui.Item{
		st.Switch(st.T("Ghost"), &st.Settings.Ghost).Explained(st.T("Race your own best on each level.")),
		(&ui.Item{Label: st.T("Your name"), Field: name}).Explained(st.T("Offered for each high score.")),
		pattern.Explained(st.T("Medals in Arcade open more patterns.")),
	}
}

func (s *settingsScreen) shown() *ui.Menu {
	return s.rows[slices.Index(s.sections.Items, s.sections.Focus)]
}

// enter gives the focus to the rows on show, or back to the sections.
func (s *settingsScreen) enter(inside bool) {
	for _, rows := range s.rows {
		rows.Resting = !inside || rows != s.shown()
		if rows.Resting {
			rows.SetFocus(rows.Focus) // which ends any typing
		}
	}
	s.sections.Resting = inside
}

func (s *settingsScreen) Handle(e input.Event) {
	inside := s.sections.Resting
	if !inside && (e.Is(input.Right) || e.Kind == input.Click && settingsPanel().Has(e.At)) {
		s.enter(true)
		if e.Kind != input.Click {
			s.st.Sound(sounds.Move)
			return
		}
	}
	if s.shown().Handle(e) || s.sections.Handle(e) || !e.Is(input.Back) {
		return
	}
	s.enter(false)
	if inside && s.st.Input.Last != input.Mouse { // a mouse reaches both sides at once, so its Back leaves the screen
		s.st.Sound(sounds.Back)
	} else {
		s.st.GoBack()
	}
}

func (s *settingsScreen) Draw() {
	st, panel, about := s.st, settingsPanel(), s.sections.Focus.About
	st.Needs.Tune = sounds.Title
	st.Needs.Entrance = s.shown() == s.rows[accessSection]
	st.Page(st.T("Settings"))
	st.Panel(panel)
	s.sections.Draw()
	if s.sections.Resting {
		st.Outline(s.sections.Focus.Rect, 2, st.Art.Accent)
		about = s.shown().Focus.About
	}
	s.shown().Draw()
	switch s.shown() {
	case s.rows[pictureSection]:
		s.drawSample(gfx.Point{X: panel.Centre().X - 225, Y: panel.Y + 236})
	case s.rows[playSection]:
		st.DrawStraight(st.Art.Patterned(st.Settings.SnakePattern, &st.Art.Night), gfx.R(panel.Centre().X-225, panel.Y+245, 45, 45), 10)
	}
	st.Hint(gfx.R(panel.X+16, panel.Bottom()-72, panel.W-32, 66), gfx.Ink(gfx.Small, st.Art.Dim).Centred(), about)
	s.drawOtherLocks()
	st.Prompts(ui.Says(input.Confirm, st.T("Select")), ui.Says(input.Back, st.T("Back")))
}

// drawSample draws a corner of Classic in the chosen theme and look.
func (s *settingsScreen) drawSample(at gfx.Point) {
	st, room, grid := s.st, art.Walled(5, 30), art.Grid{X: at.X, Y: at.Y, Size: art.Tile}
	look := play.NewClassicLook(st, room, grid)
	look.DrawRoom()
	look.DrawSnake(grid, art.Posed(rules.Cell{Row: 3, Col: 3}, ">>>>^^>>>>>v>>>"), false)
	for _, c := range []rules.Cell{{Row: 2, Col: 19}, {Row: 1, Col: 25}} {
		look.DrawApple(grid.Rect(c))
	}
}

// drawOtherLocks names the locks that have no row, since only the admin chooses them.
func (s *settingsScreen) drawOtherLocks() {
	var locked []string
	for _, key := range []settings.Key{settings.NetworkKey, settings.GamesKey, settings.KioskKey} {
		if s.st.Machine.Locked(key) {
			locked = append(locked, s.st.T(key.Title()))
		}
	}
	if locked != nil {
		y := s.st.Paragraph(gfx.R(30, 390, 240, 0), gfx.Ink(gfx.Small, s.st.Art.Text), s.st.T("Also locked here:"))
		s.st.Paragraph(gfx.R(30, y+4, 240, 0), gfx.Ink(gfx.Small, s.st.Art.Dim), strings.Join(locked, "\n"))
	}
}
