package roomview

import (
	"context"

	"snakepit/internal/room"
)

// Search looks for rooms for as long as a screen wants it to.
type Search struct {
	Found   []room.Found
	Trouble error // why nothing can be found
	stop    context.CancelFunc
}

// Start begins the search, unless it is running or the network is turned off.
func (s *Search) Start(r Rooms) {
	if s.stop != nil || !r.Stage.Settings.Network {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	r.Jobs.Spawn(func() {
		r.Find(ctx, func(found []room.Found, err error) {
			r.Jobs.Post(func() {
				if ctx.Err() == nil {
					s.Found, s.Trouble = found, err
				}
			})
		})
	})
}

// Stop ends the search. What it found stays.
func (s *Search) Stop() {
	if s.stop != nil {
		s.stop()
		s.stop = nil
	}
}
