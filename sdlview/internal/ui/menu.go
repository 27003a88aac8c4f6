package ui

import (
	"cmp"
	"math"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sounds"
)

// Menu is items that the keyboard, the mouse and a pad can all work.
type Menu struct {
	Items      []*Item
	Focus      *Item
	Size       int  // of the text
	ValueWidth int  // of the right-hand part of choices and fields
	Resting    bool // nothing shows the focus, and only clicks work

	st     *Stage
	typing bool // the focused field takes letters
	edited bool // and has been given some
}

// NewMenu makes a menu with the focus on the first item that can be used.
func NewMenu(st *Stage, size int, items ...*Item) *Menu {
	first := max(slices.IndexFunc(items, (*Item).enabled), 0)
	return &Menu{st: st, Items: items, Focus: items[first], Size: size, ValueWidth: 18 * size}
}

// SetFocus moves the focus, finishing with a field that had it.
func (m *Menu) SetFocus(item *Item) {
	m.Commit()
	m.Focus, m.typing = item, false
}

// Wake gives a resting menu the focus back.
func (m *Menu) Wake(by input.Device) {
	m.Resting, m.typing = false, m.Focus.Field != nil && by.Kind == input.Keyboard
}

// Commit finishes with the field being typed in, if any.
func (m *Menu) Commit() {
	if m.edited {
		m.edited = false
		m.Focus.Field.commit()
	}
}

// ItemAt finds the item under a point, or nil.
func (m *Menu) ItemAt(p gfx.Point) *Item {
	for _, item := range m.Items {
		if item.Has(p) {
			return item
		}
	}
	return nil
}

// Handle works the menu, and reports whether the event was for it.
func (m *Menu) Handle(e input.Event) bool {
	switch {
	case e.Kind == input.Moved || e.Kind == input.Click || e.Kind == input.Scroll:
		return m.point(e)
	case m.Resting:
		return false
	case m.typing && m.Focus.Field.edit(m.st, e, !m.edited):
		m.edited = true
	case m.typing && e.Is(input.Back) && e.Device.Kind == input.Keyboard:
		m.SetFocus(m.Focus) // which ends the typing
	case e.IsKey(sdl.SCANCODE_TAB):
		m.tab(e.Shift)
	case e.Is(input.Confirm):
		m.activate(m.Focus, 1)
	default:
		d, steers := e.Dir()
		if steers {
			m.steer(d, e)
		}
		return steers
	}
	return true
}

func (m *Menu) point(e input.Event) bool {
	item := m.ItemAt(e.At)
	// A nudge of the mouse must not pull the focus from a field in use.
	if item == nil || !item.enabled() || (e.Kind == input.Moved && (m.typing || m.Resting)) {
		return false
	}
	if item != m.Focus {
		m.SetFocus(item)
	}
	switch {
	case e.Kind == input.Scroll && item.Adjust != nil:
		m.activate(item, -e.Steps)
	case e.Kind != input.Click:
	case item.Field != nil && !m.typing:
		m.typing = true
	case e.RightButton != m.onLeftArrow(item, e.At):
		m.activate(item, -1)
	default:
		m.activate(item, 1)
	}
	return true
}

func (m *Menu) activate(item *Item, by int) {
	switch {
	case !item.enabled():
		m.st.Sound(sounds.Refuse)
	case item.Field != nil && m.edited:
		m.tab(false)
	case item.Field != nil:
		m.st.AskText(cmp.Or(item.Label, m.st.T("Name")), item.Field, nil)
	case item.Adjust != nil:
		item.Adjust(by)
		m.st.Sound(sounds.Move)
	case item.Do != nil:
		m.st.Sound(sounds.Select)
		item.Do()
	}
}

func (m *Menu) steer(d rules.Dir, e input.Event) {
	sideways := d == rules.East || d == rules.West
	if sideways && m.Focus.Adjust != nil {
		m.activate(m.Focus, rules.Cell{}.Toward(d).Col)
	} else if next := m.neighbour(d); next != nil {
		m.SetFocus(next)
		// Someone who moves with WASD must be able to pass through a field.
		m.typing = next.Field != nil && e.Device.Kind == input.Keyboard && !e.Types()
		m.st.Sound(sounds.Move)
	}
}

func (m *Menu) tab(backward bool) {
	count, step := len(m.Items), 1
	if backward {
		step = count - 1
	}
	at := slices.Index(m.Items, m.Focus)
	for range count {
		at = (at + step + count) % count
		if m.Items[at].enabled() {
			m.SetFocus(m.Items[at])
			m.typing = m.Focus.Field != nil
			return
		}
	}
}

// neighbour finds the nearest item in a direction, coming round from the far
// side when there is none.
func (m *Menu) neighbour(d rules.Dir) (nearest *Item) {
	from, step := m.Focus.Rect, rules.Cell{}.Toward(d)
	least := math.MaxInt
	for _, item := range m.Items {
		if item == m.Focus || !item.enabled() {
			continue
		}
		dx, dy := item.Centre().X-from.Centre().X, item.Centre().Y-from.Centre().Y
		sameRow := item.Y < from.Bottom() && from.Y < item.Bottom()
		if sameRow != (step.Row == 0) {
			continue
		}
		// The distance along the direction decides. Between items of one row, the distance aside does.
		along, aside := dx*step.Col+dy*step.Row, 0
		if !sameRow && !spans(item.Rect, from) && !spans(from, item.Rect) {
			aside = max(dx, -dx)
		}
		if along <= 0 { // it is behind, so it comes after all that are ahead
			along += 2 * gfx.Width
		}
		if cost := along*gfx.Width + aside; cost < least {
			nearest, least = item, cost
		}
	}
	return nearest
}

// spans reports whether one rectangle reaches at least as far left and right as another.
func spans(wide, narrow gfx.Rect) bool { return wide.X <= narrow.X && narrow.Right() <= wide.Right() }

// Typing reports whether a field is taking letters.
func (m *Menu) Typing() bool { return m.typing }
