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
	f := &ui.Field{Text: *text(e.level), Limit: limit, Alphabet: e.name.Alphabet + ",!?'", Placeholder: "none"}
	f.Changed = func() { e.edit(func(l *rules.Level) { *text(l) = strings.TrimSpace(f.Text) }) }
	return f
}

// optionPage is a few of a level's options, and what they have in common.
type optionPage struct {
	title string
	items []*ui.Item
}

func (e *Editor) optionPages() []optionPage {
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
		{"Words", []*ui.Item{
			(&ui.Item{Field: e.name}).Explained("The level's name."),
			(&ui.Item{Label: "Author", Field: e.author, ValueWidth: 13 * gfx.Small}).Explained("Shown beside the name."),
			(&ui.Item{Label: "Hint", Field: e.hint, ValueWidth: 13 * gfx.Small}).Explained("A sentence for the player to read before starting."),
		}},
		{"Map", []*ui.Item{
			ui.Choice("World", func() string { return cmp.Or(e.st.Art.World(e.level.World, rules.AnyWorld).Name, "Any") }, func(by int) {
				e.edit(func(l *rules.Level) { l.World = enum.Cycle(l.World, by, rules.Pantry+1) })
			}).Explained("The tiles and the tune."),
			side("Columns", func() int { return e.level.Cols }, 0, 1).Explained("How wide the map is."),
			side("Rows", func() int { return e.level.Rows }, 1, 0).Explained("How tall the map is."),
		}},
		{"Play", []*ui.Item{
			ui.Choice("Game", func() string { return [...]string{"Both", "Snake", "Spampede"}[e.level.Game] }, func(by int) {
				e.edit(func(l *rules.Level) { l.Game = enum.Cycle(l.Game, by, rules.ForSpampede+1) })
			}).Explained("The games that can play this level."),
			ui.Choice("Pace", func() string { return fmt.Sprintf("%.3g a sec", math.Round(10_000/float64(e.level.Interval))/10) }, func(by int) {
				e.edit(func(l *rules.Level) { l.Interval = min(max(l.Interval-10*by, 50), 1000) })
			}).Explained("Steps in a second."),
			number("Growth", func(l *rules.Level) *int { return &l.Growth }, 1, 10, 1).Explained("How much longer each bite makes you."),
		}},
		{"Extras", []*ui.Item{
			number("Food", func(l *rules.Level) *int { return &l.Food }, 0, levels.MaxRows*levels.MaxCols, 1).Explained("Scattered at random, besides any that you paint."),
			number("Rivals", func(l *rules.Level) *int { return &l.Rivals }, 0, 3, 1).Explained("Snakes that wander, in Snake Pit."),
			ui.Choice("Bonus", e.bonusLabel, func(by int) {
				e.edit(func(l *rules.Level) { l.Bonuses = enum.Cycle(l.Bonuses, by, 2*rules.ExtraLife) })
			}).Explained("What may be offered: half your length, double points, a life."),
		}},
		{"Goals", []*ui.Item{
			ui.Choice("Boss", func() string { return [...]string{"Toad", "Sphinx", "Core"}[e.level.Boss] }, func(by int) {
				e.edit(func(l *rules.Level) { l.Boss = enum.Cycle(l.Boss, by, rules.Core+1) })
			}).Explained("What lives in the lairs."),
			number("Silver", func(l *rules.Level) *int { return &l.Silver }, 0, 100_000, 100).Explained("The score for a silver medal."),
			number("Gold", func(l *rules.Level) *int { return &l.Gold }, 0, 100_000, 100).Explained("The score for a gold medal."),
		}},
	}
}

func (e *Editor) buildPanel() {
	pages := ui.Pager[optionPage]{All: e.optionPages(), PerPage: 1}
	var always []*ui.Item
	turn := func(by int) {
		pages.Turn(by)
		e.panel.Items = slices.Concat(always[:1], ui.Column(gfx.R(700, 104, 252, 38), 6, pages.OnPage()[0].items...), always[1:])
	}
	turner := ui.Choice("", func() string { return fmt.Sprintf("%s %d/%d", pages.OnPage()[0].title, pages.Page+1, pages.Pages()) }, turn)
	turner.Rect, turner.About = gfx.R(700, 52, 252, 38), "Turn the page for the level's other options."
	history := ui.Row(gfx.R(700, 372, 252, 32), 6, ui.Button("Undo", e.undo), ui.Button("Redo", e.redo))
	files := ui.Row(gfx.R(700, 410, 252, 32), 6, ui.Button("Test", e.test), ui.Button("Save", func() { e.save(nil) }), ui.Button("Exit", e.leave))

	var tools []*ui.Item
	for t := range toolCount {
		item := ui.Button(t.String(), func() {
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

func (e *Editor) bonusLabel() string {
	return [...]string{"None", "½", "x2", "½ x2", "♥", "½ ♥", "x2 ♥", "½ x2 ♥"}[e.level.Bonuses]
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

	title := "Level editor"
	if e.unsaved() {
		title += "*"
	}
	st.Text(826, 17, st.Heading(gfx.Normal).Centred(), title)
	status, color := e.tool.String()+". No faults: ready to play.", st.Art.Good
	if heads := len(e.level.Starts()); heads > 1 && e.level.Game.Includes(rules.ForSnake) {
		status = fmt.Sprintf("%s. No faults: ready to play, and an arena for %d in Party.", e.tool, min(heads, party.PitSeats))
	}
	if len(e.flaws) > 0 {
		flaw := e.flaws[0]
		status, color = fmt.Sprintf("%d,%d: %s", flaw.Row+1, flaw.Col+1, flaw.Cause), st.Art.Bad
	}
	if !e.panel.Resting && e.panel.Focus.Field == e.hint && e.hint.Text != "" { // its field shows only the end
		status, color = e.hint.Text, st.Art.Text
	}
	st.Text(12, 486, gfx.Ink(gfx.Small, color).Within(940), status)
	st.Fill(gfx.R(704, 96, 244, 2), st.Art.Edge)
	st.Paragraph(gfx.R(708, 256, 236, 0), gfx.Ink(gfx.Small, st.Art.Dim), e.panel.Focus.About)
	e.panel.Draw()
	if !e.panel.Resting {
		st.Prompts(ui.Says(input.Confirm, "Select"), ui.Says(input.Back, "Map"))
	} else if st.Input.Last == input.Pad {
		st.Prompts(ui.Says(input.Confirm, "Paint"), ui.Says(input.Pause, "Panel"), ui.Says(input.Back, "Exit"))
	} else {
		st.Text(12, 515, gfx.Ink(gfx.Small, st.Art.Dim), "Space paints, Shift drags, Del erases, Tab: panel, T: test, Ctrl+Z/S")
		st.Prompts(ui.Says(input.Back, "Exit"))
	}
}
