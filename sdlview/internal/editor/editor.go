package editor

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/enum"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Editor is the screen on which a level is drawn.
type Editor struct {
	draft
	st *ui.Stage
	Workshop
	look *play.Look

	path      string       // "" until it is first saved
	saved     *rules.Level // as last saved, or as the player agreed to leave it
	savedName string       // what the level in the file is called
	saving    bool

	tool    tool
	cursor  rules.Cell
	dragged *tool    // what a held mouse button is painting
	panel   *ui.Menu // it rests while the map has the keyboard

	name, author, hint *ui.Field
}

// New opens a level in the editor, or with nil, a new one.
func New(shop Workshop, level *rules.Level, path string) *Editor {
	if level == nil {
		level = art.Walled(17, 32)
		level.Name, level.Interval, level.Growth, level.Food = shop.Stage.C("a new level's name, of at most 16 letters", "My level"), 160, 1, 10
		level.Tiles[8*level.Cols+6] = rules.HeadTile(rules.East)
	}
	e := &Editor{Workshop: shop, st: shop.Stage, look: shop.Game.About().Look, path: path, savedName: level.Name, saved: level}
	e.cursor = rules.Cell{Row: level.Rows / 2, Col: level.Cols / 2}
	e.show(level)
	e.buildPanel()
	return e
}

func mapArea() gfx.Rect { return gfx.R(10, 50, 680, 425) }

func (e *Editor) grid() art.Grid { return art.GridFilling(mapArea(), e.level.Rows, e.level.Cols) }

// Update keeps the cursor and the fields in step with undo.
func (e *Editor) Update() {
	e.moveCursor(e.cursor)
	if !e.panel.Typing() && e.st.Top() == ui.Screen(e) {
		e.name.Text, e.author.Text, e.hint.Text = e.level.Name, e.level.Author, e.level.Hint
	}
}

func (e *Editor) moveCursor(to rules.Cell) {
	e.cursor = rules.Cell{Row: min(max(to.Row, 0), e.level.Rows-1), Col: min(max(to.Col, 0), e.level.Cols-1)}
}

// Handle paints, or works the panel.
func (e *Editor) Handle(event input.Event) {
	e.moveCursor(e.cursor)
	switch {
	case event.Device.Kind == input.Mouse && event.Kind != input.Press:
		e.point(event)
	case event.Kind == input.Interrupted:
		e.dragged = nil
	case event.Ctrl && e.shortcut(event):
	case !e.panel.Resting:
		if event.Is(input.Back) {
			e.focusMap()
		} else {
			e.panel.Handle(event)
		}
	case event.Kind == input.Press:
		e.press(event)
	}
}

func (e *Editor) focusMap() {
	e.panel.SetFocus(e.panel.Focus)
	e.panel.Resting = true
}

func (e *Editor) shortcut(event input.Event) bool {
	switch letter := event.Letter; {
	case letter == 'y' || (letter == 'z' && event.Shift):
		e.redo()
	case letter == 'z':
		e.undo()
	case letter == 's':
		e.save(nil)
	default:
		return false
	}
	return true
}

func (e *Editor) press(event input.Event) {
	d, steers := event.Dir()
	if steers && event.Shift {
		e.paint(e.tool, e.cursor)
		e.moveCursor(e.cursor.Toward(d))
		e.paint(e.tool, e.cursor)
		return
	}
	e.stroking = false
	switch {
	case steers:
		e.moveCursor(e.cursor.Toward(d))
	case event.Key >= sdl.SCANCODE_1 && event.Key < sdl.SCANCODE_1+numberedTools:
		e.tool = tool(event.Key - sdl.SCANCODE_1)
	case event.IsKey(sdl.SCANCODE_0):
		e.tool = enum.Cycle(e.tool, 1, toolCount)
	case event.Is(input.Confirm):
		e.paint(e.tool, e.cursor)
	case event.IsKey(sdl.SCANCODE_DELETE) || event.IsKey(sdl.SCANCODE_BACKSPACE):
		e.paint(floorTool, e.cursor)
	case event.Is(input.Undo):
		e.undo()
	case event.IsKey(sdl.SCANCODE_T):
		e.test()
	case event.IsKey(sdl.SCANCODE_TAB) || event.Is(input.Pause):
		e.panel.Wake(event.Device)
	case event.Is(input.Back):
		e.leave()
	}
	e.stroking = false
}

func (e *Editor) point(event input.Event) {
	grid := e.grid()
	onMap := grid.Area(e.level.Rows, e.level.Cols).Has(event.At)
	cell := rules.Cell{Row: (event.At.Y - grid.Y) / grid.Size, Col: (event.At.X - grid.X) / grid.Size}
	switch {
	case event.Kind == input.Release:
		e.dragged, e.stroking = nil, false
	case event.Kind == input.Click && onMap:
		e.focusMap()
		t := e.tool
		if event.RightButton {
			t = floorTool
		}
		e.cursor, e.stroking = cell, false
		e.paint(t, cell)
		if t.drags() {
			e.dragged = &t
		}
	case e.dragged != nil:
		e.dragTo(cell)
	case onMap && event.Kind == input.Moved:
		e.cursor = cell
	default:
		e.stroking = false
		if e.panel.Handle(event) && event.Kind == input.Click {
			e.panel.Resting = !e.panel.Typing()
		}
	}
}

// dragTo paints every cell on the way, since a quick mouse skips some.
func (e *Editor) dragTo(to rules.Cell) {
	from := e.cursor
	steps := from.Distance(to)
	for i := 1; i <= steps; i++ {
		e.moveCursor(rules.Cell{Row: from.Row + (to.Row-from.Row)*i/steps, Col: from.Col + (to.Col-from.Col)*i/steps})
		e.paint(*e.dragged, e.cursor)
	}
}

func (e *Editor) test() {
	e.panel.Commit()
	if len(e.flaws) > 0 {
		e.cursor = e.flaws[0].Cell
		e.st.Sound(sounds.Refuse)
		e.st.Notify(e.st.T("Mend the fault under the map first."))
		return
	}
	trial := *e.level
	trial.Game = rules.ForBoth // it can be tried in the game that the editor was opened from
	setup := play.OwnLevel(e.Game, &trial)
	setup.Practice = true // or every edit would start a table
	e.Show(e.Game, setup)
}

func (e *Editor) unsaved() bool { return !same(e.level, e.saved) }

// save writes the level, faults and all, and then does what is next, if that
// worked. A new name may mean a new level, so then it asks.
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
