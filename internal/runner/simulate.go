package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"snakepit/internal/match"
)

// MaxSteps is how long computers are left to play, unless a caller wants less.
const MaxSteps = 100_000

// Simulate lets a match's computers play it as fast as they can, to its end,
// to so many steps, or until they give up.
func Simulate(ctx context.Context, m *match.Match, steps int) error {
	r := New(m, nil)
	defer r.Close()
	r.Start(0)
	for now := time.Duration(0); now != Never && m.Standing().Steps < steps; {
		var err error
		now, err = r.Update(ctx, now)
		if errors.Is(err, match.ErrGaveUp) {
			return nil
		}
		if err != nil || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	return nil
}
