package editor

import (
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/ui"
)

func (e *Editor) unsaved() bool { return !same(e.level, e.saved) }

// save writes the level, even if it has faults, and calls next if that worked.
// A player who has renamed the level may want to keep the old one, so they are asked.
func (e *Editor) save(next func()) {
	e.panel.Commit()
	if e.path == "" || e.level.Name == e.savedName {
		e.saveTo(e.path, next)
		return
	}
	e.st.Ask(e.st.F("This level was called %s.", match.FirstCharacters(e.savedName, 2*match.MaxName)),
		ui.Button(e.st.T("Save as new"), func() { e.saveTo("", next) }),
		ui.Button(e.st.T("Replace"), func() { e.saveTo(e.path, next) }),
		ui.Button(e.st.T("Cancel"), nil),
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
			e.st.Report(words.Mark("cannot save the level"), err)
			if err != nil {
				return
			}
			e.path, e.saved, e.savedName = path, level, level.Name
			e.st.Notify(e.st.T("Saved in My levels."))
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
	e.st.Ask(e.st.T("Your changes are not saved."),
		ui.Button(e.st.T("Stay"), nil),
		ui.Button(e.st.T("Save"), func() { e.save(retry) }),
		ui.Button(e.st.T("Discard"), func() {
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
			return func() { e.st.Report(words.Mark("cannot save the level"), err) }
		})
	}
}
