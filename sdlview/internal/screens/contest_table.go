package screens

import (
	"slices"

	"snakepit/internal/records"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const rowsOnShow = records.TableSize

func contestPanel() gfx.Rect { return gfx.R(358, 116, 582, 382) }

// tableItems are the rows that are on show, and under them the way to the rest.
func (c *contest) tableItems() []*ui.Item {
	st := c.st
	for slot := range rowsOnShow {
		c.slots = append(c.slots, &ui.Item{
			Rect:     gfx.R(364, 124+33*slot, 570, 33), // only the pager is level with the last button, so Right reaches it
			Disabled: func() bool { return c.top()+slot >= len(c.rows()) },
			Do:       func() { c.openRun(c.top()+slot, c.watchOrRace) },
			Paint: func(item *ui.Item, focused bool) {
				rank := c.top() + slot
				if rank+1 == c.ownPlace() {
					st.Box(item.Rect, st.Art.Back, st.Art.Good)
				}
				st.DrawFocus(item, focused)
				drawStanding(st, item.Rect, gfx.Normal, c.rows(), rank)
			},
		})
	}
	pager := ui.Choice("", c.rangeOnShow, func(by int) { c.scroll(by * rowsOnShow) })
	pager.Rect, pager.ValueWidth = gfx.R(364, 464, 570, 30), 550
	pager.Disabled = func() bool { return len(c.rows()) <= rowsOnShow }
	return append(slices.Clone(c.slots), pager)
}

func (c *contest) rangeOnShow() string {
	count := len(c.rows())
	if count == 0 {
		return ""
	}
	// Translators: which rows of a table are on show.
	return c.st.F("%d to %d of %d", c.top()+1, min(c.top()+rowsOnShow, count), count)
}

func (c *contest) ownPlace() int {
	if c.st.Settings.Kiosk { // everyone shares its account
		return 0
	}
	return c.labTables().OwnPlace(c.table)
}

// top is the first row on show. It keeps the player's own in the middle, until they scroll.
func (c *contest) top() int {
	top := c.ownPlace() - 1 - rowsOnShow/2
	if c.scrolled {
		top = c.scrolledTo
	}
	return max(0, min(top, len(c.rows())-rowsOnShow))
}

// scroll reports whether there were more rows that way.
func (c *contest) scroll(by int) bool {
	from := c.top()
	c.scrolled, c.scrolledTo = true, from+by
	return c.top() != from
}

// Handle scrolls the table with the wheel, and when the focus is pushed past its edge.
func (c *contest) Handle(e input.Event) {
	d, steers := e.Dir()
	by := 0
	switch {
	case e.Kind == input.Scroll && contestPanel().Has(e.At):
		by = e.Steps
	case steers && d == rules.North && c.Focus == c.slots[0]:
		by = -1
	case steers && d == rules.South && c.Focus == c.slots[rowsOnShow-1]:
		by = 1
	}
	if by != 0 && c.scroll(by) {
		c.st.Sound(sounds.Move)
	} else if by == 0 || steers { // the menu never gets the wheel, since the pager would turn it the other way
		c.MenuScreen.Handle(e)
	}
}
