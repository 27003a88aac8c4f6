package editor

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/enum"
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
		level = blankLevel(shop.Stage)
	}
	e := &Editor{Workshop: shop, st: shop.Stage, look: shop.Game.About().Look, path: path, savedName: level.Name, saved: level}
	e.cursor = rules.Cell{Row: level.Rows / 2, Col: level.Cols / 2}
	e.show(level)
	e.buildPanel()
	return e
}

// blankLevel is an empty room that can be played as it is.
func blankLevel(st *ui.Stage) *rules.Level {
	level := art.Walled(17, 32)
	level.Name = st.C("a new level's name, of at most 16 letters", "My level")
	level.Interval, level.Growth, level.Food = 160, 1, 10
	level.Tiles[8*level.Cols+6] = rules.HeadTile(rules.East)
	return level
}

func mapArea() gfx.Rect { return gfx.R(10, 50, 680, 425) }

func (e *Editor) grid() art.Grid { return art.GridFilling(mapArea(), e.level.Rows, e.level.Cols) }

// Update keeps the cursor and the fields in step with undo.
func (e *Editor) Update() {
	e.moveCursor(e.cursor) // the map may have shrunk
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
	e.panel.SetFocus(e.panel.Focus) // ends any typing
	e.panel.Resting = true
}

// shortcut acts on a key pressed with Ctrl, and reports whether it is one of the editor's.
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

// press handles a key or a button while the map has the keyboard.
func (e *Editor) press(event input.Event) {
	d, steers := event.Dir()
	if steers && event.Shift {
		e.spread(e.tool, e.cursor)
		e.moveCursor(e.cursor.Toward(d))
		e.spread(e.tool, e.cursor)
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

// point handles the mouse.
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
	setup.Practice = true // otherwise each edit would get a table of high scores of its own
	e.Show(e.Game, setup)
}
