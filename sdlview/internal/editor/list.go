package editor

import (
	"path/filepath"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/textfile"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const levelsPerPage = 9

// List is "My levels": the files in the player's folder that suit one game.
type List struct {
	ui.Still
	st *ui.Stage
	Workshop
	look   *play.Look
	levels ui.Pager[store.OwnLevel]
	menu   *ui.Menu // nil while there is nothing to list
	shown  map[*ui.Item]store.OwnLevel
	fresh  bool // false when the folder must be read again
	loaded bool
}

// NewList makes the list for a game.
func NewList(shop Workshop) *List {
	return &List{Workshop: shop, st: shop.Stage, look: shop.Game.About().Look, levels: ui.Pager[store.OwnLevel]{PerPage: levelsPerPage}}
}

// Update reads the folder when the list opens, and after each visit to the editor.
func (l *List) Update() {
	if l.fresh || l.st.Top() != ui.Screen(l) {
		return
	}
	l.fresh = true
	l.Jobs.OnDisk(func() func() {
		all, err := l.Home.OwnLevels()
		return func() {
			l.st.Report("cannot list your levels", err)
			l.levels.All, l.loaded = nil, true
			for _, own := range all {
				if own.Level == nil || own.Level.Game.Includes(l.look.Audience) {
					l.levels.All = append(l.levels.All, own)
				}
			}
			l.turnPage(0)
		}
	})
}

func (l *List) turnPage(by int) {
	l.menu, l.shown = nil, map[*ui.Item]store.OwnLevel{}
	if len(l.levels.All) == 0 {
		return
	}
	l.levels.Turn(by)
	var items []*ui.Item
	if l.levels.Pages() > 1 {
		items = append(items, ui.Choice("", l.levels.Label, l.turnPage))
	}
	for _, own := range l.levels.OnPage() {
		label := textfile.Printable(filepath.Base(own.Path))
		if own.Level != nil {
			label = own.Level.Name
		}
		item := ui.Button(label, func() { l.choose(own) })
		items, l.shown[item] = append(items, item), own
	}
	l.menu = ui.NewMenu(l.st, gfx.Small, ui.Column(gfx.R(20, 80, 272, 36), 5, items...)...)
}

func (l *List) choose(own store.OwnLevel) {
	if own.Level == nil {
		l.st.Report("", own.Fault)
		return
	}
	if len(own.Warnings) > 0 {
		l.st.Report("", own.Warnings[0])
	}
	var choices []*ui.Item
	if own.Fault == nil {
		choices = append(choices, ui.Button("Play", func() { l.Start(l.Game, play.OwnLevel(l.Game, own.Level)) }))
	}
	if !l.st.Settings.Kiosk {
		choices = append(choices, ui.Button("Edit", func() {
			l.fresh = false
			l.st.Push(New(l.Workshop, own.Level, own.Path))
		}))
	}
	l.st.Ask(match.FirstCharacters(own.Level.Name, 2*match.MaxName), append(choices, ui.Button("Cancel", nil))...)
}

// Handle works the list.
func (l *List) Handle(e input.Event) {
	if (l.menu == nil || !l.menu.Handle(e)) && e.Is(input.Back) {
		l.st.GoBack()
	}
}

// Draw draws the list, and the chosen level or what is wrong with it.
func (l *List) Draw() {
	st := l.st
	st.Needs.Tune = sounds.Title
	st.Page("My levels")
	st.Prompts(ui.Says(input.Confirm, "Select"), ui.Says(input.Back, "Back"))
	if l.menu == nil {
		if l.loaded && st.Settings.Kiosk {
			st.Text(gfx.Width/2, 260, gfx.Ink(gfx.Normal, st.Art.Text).Centred(), "This cabinet has no levels of its own.")
		} else if l.loaded {
			st.Panel(gfx.R(130, 150, 700, 240))
			y := st.Paragraph(gfx.R(160, 185, 640, 0), gfx.Ink(gfx.Normal, st.Art.Text).Centred(),
				"No levels yet. Draw one in the level editor, drop a file on this window, or put some in")
			st.Paragraph(gfx.R(160, y+14, 640, 0), gfx.Ink(gfx.Small, st.Art.Accent).Centred(), textfile.Printable(l.Home.LevelsDir()))
		}
		return
	}
	l.menu.Draw()
	own, isLevel := l.shown[l.menu.Focus]
	if isLevel && own.Level != nil {
		l.look.DrawPreview(st, own.Level, own.Level.Name)
	}
	if isLevel && own.Fault != nil {
		fault, _, _ := strings.Cut(strings.TrimPrefix(own.Fault.Error(), filepath.Dir(own.Path)+string(filepath.Separator)), "\n")
		box := gfx.R(325, 200, 600, 110)
		st.Box(box, st.Art.Back.Alpha(230), st.Art.Bad)
		st.Paragraph(box.Inset(16), gfx.Ink(gfx.Small, st.Art.Text), textfile.Printable(fault))
	}
}
