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
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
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

// optionPage is a few related options of a level, under a title.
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
			ui.Choice(st.T("Game"), e.gameLabel, func(by int) {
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
			ui.Choice(st.T("Boss"), e.bossLabel, func(by int) {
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
	history := ui.UnevenRow(gfx.R(700, 372, 252, 32), 6, ui.Button(st.T("Undo"), e.undo), ui.Button(st.T("Redo"), e.redo))
	files := ui.UnevenRow(gfx.R(700, 410, 252, 32), 6,
		ui.Button(st.C("try a level out", "Test"), e.test), ui.Button(st.T("Save"), func() { e.save(nil) }), ui.Button(st.T("Exit"), e.leave))
	tools := e.toolButtons()

	var turner *ui.Item
	caption := func() string { return fmt.Sprintf("%s %d/%d", pages.OnPage()[0].title, pages.Page+1, pages.Pages()) }
	turn := func(by int) {
		pages.Turn(by)
		options := ui.Column(gfx.R(700, 104, 252, 38), 6, pages.OnPage()[0].items...)
		e.panel.Items = slices.Concat([]*ui.Item{turner}, options, history, files, tools)
	}
	turner = ui.Choice("", caption, turn).Explained(st.T("Turn the page for the level's other options."))
	turner.Rect = gfx.R(700, 52, 252, 38)
	e.panel = ui.NewMenu(st, gfx.Small, turner)
	e.panel.Resting, e.panel.ValueWidth = true, 12*gfx.Small
	turn(0)
}

func (e *Editor) toolButtons() []*ui.Item {
	var tools []*ui.Item
	for t := range toolCount {
		item := ui.Button(toolNames(e.st)[t], func() {
			e.tool = t
			e.focusMap()
		})
		item.Paint = func(item *ui.Item, focused bool) { e.drawTool(t, item, focused) }
		tools = append(tools, item)
	}
	return ui.Row(gfx.R(10, 6, 680, 40), 3, tools...)
}

func (e *Editor) worldLabel() string {
	return cmp.Or(e.st.T(e.st.Art.World(e.level.World, rules.AnyWorld).Name), e.st.C("any world", "Any"))
}

func (e *Editor) gameLabel() string {
	return [...]string{e.st.C("both games", "Both"), "Snake", "Spampede"}[e.level.Game]
}

func (e *Editor) bossLabel() string {
	return [...]string{e.st.T("Toad"), e.st.T("Sphinx"), e.st.T("Core")}[e.level.Boss]
}

func (e *Editor) paceLabel() string {
	// Translators: %s is how many steps are taken in a second, such as 6.3. Keep it short.
	return e.st.F("%s a sec", fmt.Sprintf("%.3g", math.Round(10_000/float64(e.level.Interval))/10))
}

// bonusLabel names a set of bonuses, which has one bit for each.
func (e *Editor) bonusLabel() string {
	return [...]string{e.st.C("no bonus", "None"), "½", "x2", "½ x2", "♥", "½ ♥", "x2 ♥", "½ x2 ♥"}[e.level.Bonuses]
}
