package roomview

import (
	"time"

	"snakepit/internal/room"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sounds"
)

// The clock turns red, and is heard, for this many seconds.
const lastSeconds = 5

// roundClock shows and sounds the countdown to a round, and the time left in it.
type roundClock struct {
	phase   room.Phase
	seconds int
}

func (c *roundClock) update(s *screen) {
	before := *c
	c.phase, c.seconds = s.guest.State.Phase, s.secondsLeft()
	switch {
	case *c == before:
	case c.phase == room.Playing && before.phase == room.Ready:
		s.st.Sound(sounds.Go)
	case c.phase == room.TimeUp && before.phase != c.phase:
		s.st.Sound(sounds.Clear)
	case c.phase != room.TimeUp && c.seconds > 0 && c.seconds <= lastSeconds:
		s.st.Sound(sounds.Count)
	}
}

// draw puts the time left in the middle of an area.
func (c *roundClock) draw(s *screen, area gfx.Rect, size int) {
	if c.phase != room.Playing {
		return
	}
	pen := gfx.Ink(size, s.st.Art.Text)
	if c.seconds <= 2*lastSeconds {
		pen.Color = s.st.Art.Bad
	}
	play.DrawClock(s.st, area.Centre().X-2*size, area.Centre().Y-size/2+1, pen, time.Duration(c.seconds)*time.Second)
}

func (c *roundClock) drawCountdown(s *screen, box gfx.Rect) {
	if c.phase == room.Ready {
		size := box.H * 4 / 5 / 8 * 8
		s.st.Box(box, s.st.Art.Back, s.st.Art.Accent)
		s.st.Number(box.Centre().X+size/16, box.Centre().Y-size*7/16, s.st.Heading(size).Centred(), max(c.seconds, 1))
	}
}
