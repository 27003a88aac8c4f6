package editor

import (
	"cmp"
	"path/filepath"
	"slices"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const levelsPerPage = 5

// List is "My levels", or a folder in it: the packs and the files that suit one game.
type List struct {
	ui.Still
	st *ui.Stage
	Workshop
	look    *play.Look
	title   string
	shelf   shelf
	machine shelf // the levels that an admin has installed, if there is such a folder

	own, installed, builtIn []entry

	create *ui.Item // nil where no level can be drawn
	rows   ui.Pager[entry]
	turner *ui.Item
	menu   *ui.Menu // nil while there is nothing to list
	shown  map[*ui.Item]entry
	place  string // the path that the player was last on
	fresh  bool   // false when the folders must be read again
	loaded bool   // the shelf has been read at least once
}

// NewList makes the list for a game.
func NewList(shop Workshop) *List {
	l := newList(shop, shop.Stage.T("My levels"), shop.Home.LevelsDir(), false)
	l.machine = shelf{dir: shop.Stage.Machine.Levels, game: l.shelf.game, readOnly: true}
	l.builtIn = []entry{originals(shop.Game.About().ID, l.st.T("Originals"))}
	if !l.st.Settings.Kiosk {
		l.create = ui.Button(l.st.T("New level"), func() {
			l.fresh = false
			l.st.Push(New(shop, nil, ""))
		})
	}
	l.rows.All = l.builtIn
	l.buildMenu()
	return l
}

func newList(shop Workshop, title, dir string, readOnly bool) *List {
	look := shop.Game.About().Look
	l := &List{
		Workshop: shop, st: shop.Stage, look: look, title: title,
		shelf: shelf{dir, look.Audience, readOnly}, rows: ui.Pager[entry]{PerPage: levelsPerPage},
	}
	l.turner = ui.Choice("", func() string { return l.rows.Caption(l.st) }, l.turnPage)
	return l
}

// Update reads the folders when the list opens, and after anything that may have changed them.
func (l *List) Update() {
	if l.fresh || l.st.Top() != ui.Screen(l) {
		return
	}
	l.fresh = true
	l.read(l.shelf.readOnly, l.shelf.entries, func(entries []entry) { l.own, l.loaded = entries, true })
	if l.machine.dir != "" {
		l.read(true, l.machine.asPacks, func(entries []entry) { l.installed = entries })
	}
}

// read lists a folder in the background, and then rebuilds the menu. The machine's
// folder may hang, so it stays out of the queue that the user's files wait in.
func (l *List) read(isMachines bool, list func() ([]entry, error), keep func([]entry)) {
	run := l.Jobs.OnDisk
	if isMachines {
		run = l.Jobs.Go
	}
	run(func() func() {
		entries, err := list()
		return func() {
			l.st.ReportOnce(words.Mark("cannot list the levels"), err)
			keep(entries)
			l.rows.All = slices.Concat(l.builtIn, l.installed, l.own)
			if i := slices.IndexFunc(l.rows.All, l.isPlace); i >= 0 {
				l.rows.Page = i / levelsPerPage
			}
			l.rows.Page = min(l.rows.Page, l.rows.Pages()-1)
			l.buildMenu()
		}
	})
}

func (l *List) isPlace(e entry) bool { return e.Path == l.place }

func (l *List) turnPage(by int) {
	l.rows.Turn(by)
	l.place = ""
	l.buildMenu()
}

func (l *List) buildMenu() {
	var oldFocus *ui.Item
	if l.menu != nil {
		oldFocus = l.menu.Focus
	}
	l.menu, l.shown = nil, map[*ui.Item]entry{}
	if len(l.rows.All) == 0 {
		return
	}
	var items []*ui.Item
	var focus *ui.Item
	if l.create != nil {
		items = append(items, l.create)
	}
	if l.rows.Pages() > 1 {
		items = append(items, l.turner)
	}
	if slices.Contains(items, oldFocus) { // these two are on every page
		focus = oldFocus
	}
	for _, e := range l.rows.OnPage() {
		item := ui.Button(e.label(), func() { l.chooseLevel(e) })
		if e.isPack {
			item.Do = func() { l.choosePack(e) }
			item.Paint = func(item *ui.Item, focused bool) { l.drawPackRow(e, item, focused) }
		}
		items = append(items, item)
		l.shown[item] = e
		if l.isPlace(e) {
			focus = item
		}
	}
	l.menu = ui.NewMenu(l.st, gfx.Small, ui.Column(gfx.R(20, 78, 272, 50), 8, items...)...)
	l.menu.SetFocus(cmp.Or(focus, items[0]))
}

func (l *List) ask(e entry, choices ...*ui.Item) {
	l.st.Ask(match.FirstCharacters(e.label(), 2*match.MaxName), append(choices, ui.Button(l.st.T("Cancel"), nil))...)
}

func (l *List) choosePack(e entry) {
	if e.builtIn {
		l.st.Push(l.look.Grid(arcadegame.OriginalPack(l.Game.About().ID)))
		return
	}
	name := match.CleanName(e.label())
	open := func() {
		l.fresh = false
		l.st.Push(newList(l.Workshop, name, e.Path, e.readOnly))
	}
	if e.Fault != nil {
		open()
		return
	}
	pack := arcadegame.Pack{Game: l.Game.About().ID, Name: cmp.Or(name, "Pack"), Levels: e.pack}
	playIt := ui.Button(l.st.T("Play"), func() { l.st.Push(l.look.Grid(pack)) })
	l.ask(e, playIt, ui.Button(l.st.C("look inside a folder", "Open"), open))
}

func (l *List) chooseLevel(e entry) {
	if e.Level == nil {
		l.st.Report("", e.Fault)
	} else if len(e.Warnings) > 0 {
		l.st.Report("", e.Warnings[0])
	}
	var choices []*ui.Item
	offer := func(label string, possible bool, do func()) {
		if possible {
			choices = append(choices, ui.Button(label, do))
		}
	}
	writes := !l.st.Settings.Kiosk
	offer(l.st.T("Play"), e.Fault == nil, func() { l.Show(l.Game, play.OwnLevel(l.Game, e.Level)) })
	offer(l.st.T("Edit"), writes && e.Level != nil && !e.readOnly, func() {
		l.fresh = false
		l.st.Push(New(l.Workshop, e.Level, e.Path))
	})
	offer(l.st.T("Duplicate"), writes && e.Level != nil, func() { l.duplicate(e) })
	offer(l.st.T("Delete"), writes && !e.readOnly, func() {
		// Translators: %s is a level's file.
		question := l.st.F("Delete %s?\nThis cannot be undone.", shortPath(filepath.Base(e.Path), 70))
		l.st.Ask(question, ui.Button(l.st.T("Keep it"), nil), ui.Button(l.st.T("Delete it"), func() { l.remove(e) }))
	})
	if len(choices) > 0 {
		l.ask(e, choices...)
	}
}

// duplicate puts a copy beside a level, or in My levels if it is the machine's.
func (l *List) duplicate(e entry) {
	home, dir := l.Home, l.shelf.dir
	if e.readOnly {
		dir = home.LevelsDir()
	}
	l.Jobs.OnDisk(func() func() {
		path, err := home.DuplicateLevel(e.OwnLevel, dir)
		return func() {
			switch {
			case err != nil:
				l.st.Report(words.Mark("cannot duplicate the level"), err)
			case e.readOnly:
				l.st.Notify(l.st.T("Copied to My levels, where you can edit it."))
			default:
				l.place, l.fresh = path, false
			}
		}
	})
}

// remove deletes a file, and leaves the focus on its neighbour.
func (l *List) remove(e entry) {
	if i := slices.IndexFunc(l.rows.All, l.isPlace); i > 0 {
		l.place = l.rows.All[i-1].Path
	}
	l.Jobs.OnDisk(func() func() {
		err := store.DeleteLevel(e.Path)
		return func() {
			l.st.Report(words.Mark("cannot delete the level"), err)
			l.fresh = false
		}
	})
}

// Handle works the list.
func (l *List) Handle(e input.Event) {
	switch {
	case l.menu != nil && l.menu.Handle(e):
		l.place = l.shown[l.menu.Focus].Path
	case e.Is(input.Back):
		l.st.GoBack()
	}
}
