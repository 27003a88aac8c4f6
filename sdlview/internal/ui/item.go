package ui

import "snakepit/sdlview/internal/gfx"

// Item is one thing in a menu: a button (Do), a choice (Value and Adjust) or a
// text field (Field).
type Item struct {
	gfx.Rect
	Label    string
	About    string // what the screen may say while the item has the focus
	Do       func()
	Value    func() string
	Adjust   func(by int)
	Field    *Field
	Disabled func() bool
	// ValueWidth overrides the menu's.
	ValueWidth int
	Paint      func(item *Item, focused bool) // instead of the usual look
}

// Button makes an item that does something.
func Button(label string, do func()) *Item { return &Item{Label: label, Do: do} }

// Choice makes an item whose value left and right change.
func Choice(label string, value func() string, adjust func(by int)) *Item {
	return &Item{Label: label, Value: value, Adjust: adjust}
}

// Explained gives an item its About text.
func (it *Item) Explained(about string) *Item {
	it.About = about
	return it
}

func (it *Item) enabled() bool { return it.Disabled == nil || !it.Disabled() }

// Column puts items one below the other, the first in the given place.
func Column(first gfx.Rect, gap int, items ...*Item) []*Item {
	for i, item := range items {
		item.Rect = first.Moved(0, i*(first.H+gap))
	}
	return items
}

// Row shares an area between items, side by side.
func Row(area gfx.Rect, gap int, items ...*Item) []*Item {
	width := (area.W + gap) / len(items)
	for i, item := range items {
		item.Rect = gfx.R(area.X+i*width, area.Y, width-gap, area.H)
	}
	return items
}

// UnevenRow is Row for a tight place: each item's share goes by the length of its label.
func UnevenRow(area gfx.Rect, gap int, items ...*Item) []*Item {
	weight := func(item *Item) int { return gfx.Length(item.Label) + 2 }
	total, before := 0, 0
	for _, item := range items {
		total += weight(item)
	}
	for _, item := range items {
		left := (area.W + gap) * before / total
		before += weight(item)
		item.Rect = gfx.R(area.X+left, area.Y, (area.W+gap)*before/total-left-gap, area.H)
	}
	return items
}
