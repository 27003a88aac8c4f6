package editor

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"snakepit/internal/enum"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// The most characters that can be typed. A hint this long fills its line in the game.
const (
	longestAuthor = 32
	longestHint   = 78
)

func (e *Editor) textField(text func(*rules.Level) *string, limit int) *ui.Field {
	f := &ui.Field{Text: *text(e.level), Limit: limit, Alphabet: e.name.Alphabet + ",!?'", Placeholder: e.st.C("no author or hint", "none")}
	f.Changed = func() { e.edit(func(l *rules.Level) { *text(l) = strings.TrimSpace(f.Text) }) }
	return f
}

// optionPage is a few of a level's options, and what they have in common.
type optionPage struct {
	title string
	items []*ui.Item
}

func (e *Editor) optionPages() []optionPage {
	st := e.st
	number := func(label string, field func(*rules.Level) *int, least, most, step int) *ui.Item {
		return ui.Choice(label, func() string { return strconv.Itoa(*field(e.level)) }, func(by int) {
			e.edit(func(l *rules.Level) { *field(l) = min(max(*field(l)+by*step, least), most) })
		})
	}
	side := func(label string, size func() int, rows, cols int) *ui.Item {
		return ui.Choice(label, func() string { return strconv.Itoa(size()) }, func(by int) {
			e.edit(func(l *rules.Level) { resize(l, l.Rows+by*rows, l.Cols+by*cols) })
		})
	}
	e.name = ui.NameField(e.level.Name, func(name string) { e.edit(func(l *rules.Level) { l.Name = name }) })
	e.author = e.textField(func(l *rules.Level) *string { return &l.Author }, longestAuthor)
	e.hint = e.textField(func(l *rules.Level) *string { return &l.Hint }, longestHint)
	return []optionPage{
		{st.C("a page of a level's options", "Words"), []*ui.Item{
			(&ui.Item{Field: e.name}).Explained(st.T("The level's name.")),
			(&ui.Item{Label: st.T("Author"), Field: e.author, ValueWidth: 13 * gfx.Small}).Explained(st.T("Shown beside the name.")),
			(&ui.Item{Label: st.T("Hint"), Field: e.hint, ValueWidth: 13 * gfx.Small}).Explained(st.T("A sentence for the player to read before starting.")),
		}},
		{st.C("a page of a level's options", "Map"), []*ui.Item{
			ui.Choice(st.T("World"), e.worldLabel, func(by int) {
				e.edit(func(l *rules.Level) { l.World = enum.Cycle(l.World, by, rules.Pantry+1) })
			}).Explained(st.T("The tiles and the tune.")),
			side(st.T("Columns"), func() int { return e.level.Cols }, 0, 1).Explained(st.T("How wide the map is.")),
			side(st.T("Rows"), func() int { return e.level.Rows }, 1, 0).Explained(st.T("How tall the map is.")),
		}},
		{st.C("a page of a level's options", "Play"), []*ui.Item{
			ui.Choice(st.T("Game"), func() string { return [...]string{st.C("both games", "Both"), "Snake", "Spampede"}[e.level.Game] }, func(by int) {
				e.edit(func(l *rules.Level) { l.Game = enum.Cycle(l.Game, by, rules.ForSpampede+1) })
			}).Explained(st.T("The games that can play this level.")),
			ui.Choice(st.T("Pace"), e.paceLabel, func(by int) {
				e.edit(func(l *rules.Level) { l.Interval = min(max(l.Interval-10*by, 50), 1000) })
			}).Explained(st.T("Steps in a second.")),
			number(st.T("Growth"), func(l *rules.Level) *int { return &l.Growth }, 1, 10, 1).Explained(st.T("How much longer each bite makes you.")),
		}},
		{st.C("a page of a level's options", "Extras"), []*ui.Item{
			number(st.T("Food"), func(l *rules.Level) *int { return &l.Food }, 0, levels.MaxRows*levels.MaxCols, 1).Explained(st.T("Scattered at random, besides any that you paint.")),
			number(st.T("Rivals"), func(l *rules.Level) *int { return &l.Rivals }, 0, 3, 1).Explained(st.T("Snakes that wander, in Snake Pit.")),
			ui.Choice(st.T("Bonus"), e.bonusLabel, func(by int) {
				e.edit(func(l *rules.Level) { l.Bonuses = enum.Cycle(l.Bonuses, by, 2*rules.ExtraLife) })
			}).Explained(st.T("What may be offered: half your length, double points, a life.")),
		}},
		{st.C("a page of a level's options", "Goals"), []*ui.Item{
			ui.Choice(st.T("Boss"), func() string { return [...]string{st.T("Toad"), st.T("Sphinx"), st.T("Core")}[e.level.Boss] }, func(by int) {
				e.edit(func(l *rules.Level) { l.Boss = enum.Cycle(l.Boss, by, rules.Core+1) })
			}).Explained(st.T("What lives in the lairs.")),
			number(st.T("Silver"), func(l *rules.Level) *int { return &l.Silver }, 0, 100_000, 100).Explained(st.T("The score for a silver medal.")),
			number(st.T("Gold"), func(l *rules.Level) *int { return &l.Gold }, 0, 100_000, 100).Explained(st.T("The score for a gold medal.")),
		}},
	}
}

func (e *Editor) buildPanel() {
	st := e.st
	pages := ui.Pager[optionPage]{All: e.optionPages(), PerPage: 1}
	var always []*ui.Item
	turn := func(by int) {
		pages.Turn(by)
		e.panel.Items = slices.Concat(always[:1], ui.Column(gfx.R(700, 104, 252, 38), 6, pages.OnPage()[0].items...), always[1:])
	}
	turner := ui.Choice("", func() string { return fmt.Sprintf("%s %d/%d", pages.OnPage()[0].title, pages.Page+1, pages.Pages()) }, turn)
	turner.Rect, turner.About = gfx.R(700, 52, 252, 38), st.T("Turn the page for the level's other options.")
	history := ui.UnevenRow(gfx.R(700, 372, 252, 32), 6, ui.Button(st.T("Undo"), e.undo), ui.Button(st.T("Redo"), e.redo))
	files := ui.UnevenRow(gfx.R(700, 410, 252, 32), 6,
		ui.Button(st.C("try a level out", "Test"), e.test), ui.Button(st.T("Save"), func() { e.save(nil) }), ui.Button(st.T("Exit"), e.leave))

	var tools []*ui.Item
	for t := range toolCount {
		item := ui.Button(toolNames(e.st)[t], func() {
			e.tool = t
			e.focusMap()
		})
		item.Paint = func(item *ui.Item, focused bool) { e.drawTool(t, item, focused) }
		tools = append(tools, item)
	}
	ui.Row(gfx.R(10, 6, 680, 40), 3, tools...)
	always = slices.Concat([]*ui.Item{turner}, history, files, tools)
	e.panel = ui.NewMenu(e.st, gfx.Small, always...)
	turn(0)
	e.panel.Resting, e.panel.ValueWidth = true, 12*gfx.Small
}

func (e *Editor) worldLabel() string {
	return cmp.Or(e.st.T(e.st.Art.World(e.level.World, rules.AnyWorld).Name), e.st.C("any world", "Any"))
}

func (e *Editor) paceLabel() string {
	// Translators: %s is how many steps are taken in a second, such as 6.3. Keep it short.
	return e.st.F("%s a sec", fmt.Sprintf("%.3g", math.Round(10_000/float64(e.level.Interval))/10))
}

func (e *Editor) bonusLabel() string {
	return [...]string{e.st.C("no bonus", "None"), "½", "x2", "½ x2", "♥", "½ ♥", "x2 ♥", "½ x2 ♥"}[e.level.Bonuses]
}

// Draw draws the map, its faults and the panel.
func (e *Editor) Draw() {
	st, grid := e.st, e.grid()
	st.Needs.Tune = sounds.Parlour
	st.Fill(gfx.Whole(), st.Art.Panel)
	st.Fill(mapArea(), gfx.Black)
	e.look.DrawLevel(st, e.level, grid)
	for _, head := range e.level.Starts() {
		arrow := grid.Rect(head.Toward(head.Ahead)).Centre()
		st.Text(arrow.X, arrow.Y-4, gfx.Ink(gfx.Tiny, st.Art.Accent).Centred(), play.Arrow(head.Ahead))
	}
	for _, flaw := range e.flaws {
		st.Outline(grid.Rect(flaw.Cell).Inset(-2), 2, st.Art.Bad)
	}
	if e.panel.Resting {
		st.Outline(grid.Rect(e.cursor).Inset(-1), 2, gfx.White)
	}

	e.drawStatus()
	e.drawPanel()
	e.drawPrompts()
}

// status is the map's first fault, or else the tool in hand and that all is well.
func (e *Editor) status() (string, gfx.Color) {
	st, heads := e.st, len(e.level.Starts())
	switch {
	case !e.panel.Resting && e.panel.Focus.Field == e.hint && e.hint.Text != "": // its field shows only the end
		return e.hint.Text, st.Art.Text
	case len(e.flaws) > 0:
		flaw := e.flaws[0]
		return fmt.Sprintf("%d,%d: %s", flaw.Row+1, flaw.Col+1, st.Explain(flaw.Cause)), st.Art.Bad
	case heads > 1 && e.level.Game.Includes(rules.ForSnake):
		// Translators: %s is the editor's tool in hand, and %d is from 2 to 16 players.
		return st.F("%s. No faults: ready to play, and an arena for %d in Party.", toolNames(st)[e.tool], min(heads, party.PitSeats)), st.Art.Good
	}
	// Translators: %s is the editor's tool in hand.
	return st.F("%s. No faults: ready to play.", toolNames(st)[e.tool]), st.Art.Good
}

func (e *Editor) drawStatus() {
	text, color := e.status()
	area, pen := gfx.R(12, 479, 940, 28), e.st.Growing(gfx.Ink(gfx.Small, color), 28)
	area.Y += (area.H - pen.Height(area, text)) / 2
	e.st.Paragraph(area, pen, text)
}

func (e *Editor) drawPanel() {
	st := e.st
	title := st.T("Level editor")
	if e.unsaved() {
		title += "*"
	}
	st.Text(826, 17, st.Heading(gfx.Normal).Centred().Fitting(252), title)
	st.Fill(gfx.R(704, 96, 244, 2), st.Art.Edge)
	st.Hint(gfx.R(708, 246, 236, 118), gfx.Ink(gfx.Small, st.Art.Dim), e.panel.Focus.About)
	e.panel.Draw()
}

func (e *Editor) drawPrompts() {
	st := e.st
	exit := ui.Says(input.Back, st.T("Exit"))
	switch {
	case !e.panel.Resting:
		st.Prompts(ui.Says(input.Confirm, st.T("Select")), ui.Says(input.Back, st.C("go back to the level's map", "Map")))
	case st.Input.Last == input.Pad:
		st.Prompts(ui.Says(input.Confirm, st.T("Paint")), ui.Says(input.Pause, st.C("go to the editor's options", "Panel")), exit)
	default:
		// Translators: one line, of at most 100 letters. The keys' names stay as they are.
		keys := st.T("Space paints, Shift drags, Del erases, Tab: panel, T: test, Ctrl+Z/S")
		st.Text(12, 515, st.Growing(gfx.Ink(gfx.Small, st.Art.Dim), 18).Within(816), keys)
		st.PromptsWithin(gfx.Width-15, 510, 110, exit)
	}
}
