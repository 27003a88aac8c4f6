package match

import (
	"context"
	"time"
)

const (
	giveUpSteps = 100_000
	// How far apart the moves of a simulated turn-taking game are, for playback.
	movePace = 400 * time.Millisecond
)

// Simulate lets the computers play to the end, or until it gives up on them.
func (m *Match) Simulate(ctx context.Context) error { return m.SimulateFor(ctx, giveUpSteps) }

// SimulateFor lets the computers play to the end, or until the match has had so many steps.
func (m *Match) SimulateFor(ctx context.Context, steps int) error {
	advise := m.Advisor()
	clocked, hasClock := m.Game.(Clocked)
	var commands []Command
	for !m.Standing().Over() && m.Standing().Steps < steps {
		commands = advise(ctx, commands[:0])
		if err := ctx.Err(); err != nil {
			return err
		}
		at := m.last + movePace
		if hasClock {
			commands = append(commands, Tick)
			at = m.last + time.Duration(clocked.Interval())*time.Millisecond
		}
		for _, c := range commands {
			if err := m.Apply(c, at); err != nil {
				return err
			}
		}
	}
	return nil
}
