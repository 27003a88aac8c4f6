package ui

import "snakepit/sdlview/internal/gfx"

// wheelKeys lays a wheel's spokes out in rows for a scan, which would take a minute to go round it. OK comes first.
type wheelKeys struct{ *Wheel }

func (k wheelKeys) spokeAt(place int) int {
	const commands = 2 // OK and erase, which end the wheel
	if place < commands {
		return k.okSpoke() - place
	}
	return place - commands
}

// Places lists the keys.
func (k wheelKeys) Places() (places []gfx.Rect) {
	const rows, height, okWidth = 3, 26, 50
	letters, left, top := k.eraseSpoke(), k.area.X+10, k.area.Y+84
	places = append(places, gfx.R(left, top-1, okWidth, 2*height-4), gfx.R(left, top+2*height-1, okWidth, height))
	columns := (letters + rows - 1) / rows
	width := (k.area.W - okWidth - 28) / columns
	for i := range letters {
		places = append(places, gfx.R(left+okWidth+8+i%columns*width, top+i/columns*height, width, height))
	}
	return places
}

// Choose presses a key.
func (k wheelKeys) Choose(place int) { k.pick(k.spokeAt(place)) }

func (k wheelKeys) draw() {
	st := k.st
	st.Needs.Grid = k
	st.Fill(gfx.R(k.area.X+6, k.area.Y+82, k.area.W-12, 82), st.Art.Raised)
	for i, key := range k.Places() {
		st.Text(key.Centre().X+1, key.Centre().Y-7, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(key.W), k.label(k.spokeAt(i)))
	}
}
