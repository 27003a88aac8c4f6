package editor

import (
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/sdlview/internal/ui"
)

func (e *Editor) unsaved() bool { return !same(e.level, e.saved) }

// save writes the level, faults and all, and then does what is next, if that
// worked. A new name may mean a new level, so then it asks.
func (e *Editor) save(next func()) {
	e.panel.Commit()
	if e.path == "" || e.level.Name == e.savedName {
		e.saveTo(e.path, next)
		return
	}
	e.st.Ask("This level was called "+match.FirstCharacters(e.savedName, 2*match.MaxName)+".",
		ui.Button("Save as new", func() { e.saveTo("", next) }),
		ui.Button("Replace", func() { e.saveTo(e.path, next) }),
		ui.Button("Cancel", nil),
	)
}

// saveTo writes over a file, or with "", to a new one.
func (e *Editor) saveTo(path string, next func()) {
	if e.saving {
		return
	}
	e.saving = true
	level, home := e.level, e.Home
	e.Jobs.OnDisk(func() func() {
		var err error
		if path == "" {
			path, err = home.SaveNewLevel(level)
		} else {
			err = store.SaveLevel(path, level)
		}
		return func() {
			e.saving = false
			if e.st.Report("cannot save the level", err); err != nil {
				return
			}
			e.path, e.saved, e.savedName = path, level, level.Name
			e.st.Notify("Saved in My levels.")
			if next != nil && !e.unsaved() && e.st.Top() == ui.Screen(e) {
				next()
			}
		}
	})
}

func (e *Editor) leave() {
	if e.MayClose(e.st.Pop) {
		e.st.GoBack()
	}
}

// MayClose reports whether nothing would be lost. If something would, it asks
// the player, and calls retry once they have saved it or let it go.
func (e *Editor) MayClose(retry func()) bool {
	e.panel.Commit()
	if !e.unsaved() {
		return true
	}
	e.st.Ask("Your changes are not saved.",
		ui.Button("Stay", nil),
		ui.Button("Save", func() { e.save(retry) }),
		ui.Button("Discard", func() {
			e.saved = e.level
			retry()
		}),
	)
	return false
}

// Close keeps unsaved work as a new level, when a signal left no time to ask.
func (e *Editor) Close() {
	e.panel.Commit()
	if e.unsaved() {
		level, home := e.level, e.Home
		e.Jobs.OnDisk(func() func() {
			_, err := home.SaveNewLevel(level)
			return func() { e.st.Report("cannot save the level", err) }
		})
	}
}
