package pilot

import (
	"time"

	"snakepit/internal/games/search"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

const (
	// FloodColor is that of the search.
	FloodColor gfx.Color = 0xff3fa9ff
	ringTime             = 160 * time.Millisecond
)

// seeker shows a search spreading, and then leaves its path on the floor for
// as long as the player follows it.
type seeker struct {
	search.Flood
	showing bool
	began   time.Duration
	head    rules.Cell // when last looked at
}

// rings is how many of the flood's rings are on show.
func (s *seeker) rings(now time.Duration) int {
	return min(1+int((now-s.began)/ringTime), len(s.Rings))
}

func (s *seeker) spreading(now time.Duration) bool { return s.rings(now) < len(s.Rings) }

// skip goes to the end of the flood, by pretending that it began long enough ago.
func (s *seeker) skip(now time.Duration) { s.began = now - time.Duration(len(s.Rings))*ringTime }

// follow shortens the path as the head moves along it, and drops it if the head strays.
func (s *seeker) follow(head rules.Cell) {
	if len(s.Path) > 0 && s.Path[0] == head {
		s.Path = s.Path[1:]
	} else if head != s.head {
		s.Path = nil
	}
	s.showing, s.head = false, head
}

func (s *seeker) caption(st *ui.Stage) string {
	rings, searched := s.rings(st.Now), 0
	for _, ring := range s.Rings[:rings] {
		searched += len(ring)
	}
	// Translators: how many cells of the maze a search has looked at.
	seen := st.N(searched, "%d cell seen", "%d cells seen")
	switch {
	case rings < len(s.Rings):
		// Translators: %s is "12 cells seen".
		return st.N(rings, "%d step away: %s", "%d steps away: %s", rings, seen)
	case len(s.Path) == 0:
		return st.T("No way to any spam. Try a reverse.")
	}
	// Translators: %s is "12 cells seen".
	return st.N(len(s.Path), "Spam! %d step, %s", "Spam! %d steps, %s", len(s.Path), seen)
}

// draw draws the flood while the game is held for it, and the path once it is found.
func (s *seeker) draw(st *ui.Stage, grid art.Grid, held bool) {
	if held {
		rings := s.rings(st.Now)
		for distance, ring := range s.Rings[:rings] {
			// Alternate shades let the rings be counted.
			color := FloodColor.Mix(gfx.Black, 45+20*(distance%2))
			if distance == rings-1 {
				color = FloodColor
			}
			for _, c := range ring {
				at := grid.Rect(c)
				st.Fill(gfx.R(at.X+1, at.Y+1, at.W-1, at.H-1), color)
			}
		}
		if rings < len(s.Rings) {
			st.WakeAt(s.began + time.Duration(rings)*ringTime)
			return
		}
	}
	for _, c := range s.Path {
		st.Fill(grid.Rect(c).Inset(grid.Size/4), gfx.White)
	}
}
