package ui

import (
	"cmp"
	"math"
	"slices"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

const (
	// Up to this many stops are scanned one by one. More go by rows, and more rows by bands of them.
	mostInTurn = 8
	mostRows   = 12
)

// Grid is things to choose from that are no menu, such as Dots' lines.
type Grid interface {
	// Places lists them, row by row.
	Places() []gfx.Rect
	// Choose takes one, by its place in that list. The pointer has just been moved to it.
	Choose(place int)
}

// stop is where a scan pauses: at one thing to choose, or at a group of stops.
type stop struct {
	gfx.Rect
	within []stop
	choose func()
	item   *Item
	inGrid bool
}

func (s *stop) first() *stop {
	if s.within == nil {
		return s
	}
	return s.within[0].first()
}

// stops lists all that can be chosen in the picture that was drawn last.
func (st *Stage) stops() []stop {
	things, prompts := st.gridStops(), st.promptStops()
	if st.Needs.Menu != nil {
		things = st.menuStops()
	}
	if len(things) > mostInTurn {
		things = inRows(things)
	}
	if len(things) > mostRows {
		var bands []stop
		for band := range slices.Chunk(things, int(math.Ceil(math.Sqrt(float64(len(things)))))) {
			bands = append(bands, group(band))
		}
		things = bands
	}
	if len(things) > 0 && len(prompts) > 2 {
		return append(things, group(prompts))
	}
	return append(things, prompts...)
}

// landmark changes when a screen shows other things to choose from, but not when a few of them come or go.
func (st *Stage) landmark() gfx.Rect {
	switch {
	case st.Needs.Menu != nil:
		return st.Needs.Menu.Items[0].Rect
	case st.Needs.Grid != nil:
		return gfx.Whole()
	}
	return gfx.R(0, 0, 1, len(st.spots))
}

func (st *Stage) menuStops() (stops []stop) {
	for _, item := range st.Needs.Menu.Items {
		if !item.enabled() || item.W == 0 {
			continue
		}
		area := item.Rect
		if item.Adjust != nil && item.Label == "" { // a page turner may not wrap round, so its left arrow is a stop too
			stops = append(stops, stop{Rect: gfx.R(area.X, area.Y, area.H, area.H), item: item, choose: func() { st.give(input.Left) }})
			area.X, area.W = area.X+area.H, area.W-area.H
		}
		stops = append(stops, stop{Rect: area, item: item, choose: func() { st.give(input.Confirm) }})
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.Y, b.Y) })
	return stops
}

func (st *Stage) gridStops() (stops []stop) {
	grid := st.Needs.Grid
	if grid == nil {
		return nil
	}
	for i, place := range grid.Places() {
		stops = append(stops, stop{Rect: place, inGrid: true, choose: func() { grid.Choose(i) }})
	}
	return stops
}

func (st *Stage) promptStops() (stops []stop) {
	for _, s := range st.spots {
		if s.action != input.Confirm || (st.Needs.Menu == nil && st.Needs.Grid == nil) {
			stops = append(stops, stop{Rect: s.Rect, choose: func() { st.give(s.action) }})
		}
	}
	slices.SortFunc(stops, func(a, b stop) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	if st.lacksWayBack() {
		stops = append(stops, stop{Rect: wayBack(), choose: func() { st.give(input.Back) }})
	}
	return stops
}

func wayBack() gfx.Rect { return gfx.R(gfx.Width-118, gfx.Height-32, 110, 24) }

// lacksWayBack reports whether the screen has no menu, and no prompt, that leads out of it.
func (st *Stage) lacksWayBack() bool {
	leaves := func(s spot) bool { return s.action == input.Back || s.action == input.Pause }
	return st.Depth() > 1 && !st.Needs.Silent && st.Needs.Menu == nil && st.Needs.Grid == nil && !slices.ContainsFunc(st.spots, leaves)
}

// inRows groups neighbours whose tops are level.
func inRows(stops []stop) (rows []stop) {
	for len(stops) > 0 {
		count := 1
		for count < len(stops) && stops[count].Y == stops[0].Y {
			count++
		}
		rows, stops = append(rows, group(stops[:count])), stops[count:]
	}
	return rows
}

func group(stops []stop) stop {
	if len(stops) == 1 {
		return stops[0]
	}
	area := stops[0].Rect
	for _, s := range stops {
		x, y := min(area.X, s.X), min(area.Y, s.Y)
		area = gfx.R(x, y, max(area.Right(), s.Right())-x, max(area.Bottom(), s.Bottom())-y)
	}
	return stop{Rect: area, within: stops}
}

// follow finds the stop that a path leads to, or the nearest if some have gone, and counts those in its group.
func follow(stops []stop, path []int) (found *stop, siblings int) {
	for _, i := range path {
		if len(stops) == 0 {
			break
		}
		found, siblings = &stops[min(i, len(stops)-1)], len(stops)
		stops = found.within
	}
	return found, siblings
}

// pathTo finds an item's own stop, or is nil.
func pathTo(stops []stop, item *Item) []int {
	for i, s := range slices.Backward(stops) {
		if s.item == item {
			return []int{i}
		}
		if rest := pathTo(s.within, item); rest != nil {
			return append([]int{i}, rest...)
		}
	}
	return nil
}
