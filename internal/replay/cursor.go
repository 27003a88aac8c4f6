package replay

import (
	"context"
	"fmt"
	"slices"
	"time"

	"snakepit/internal/match"
)

// LongestWait is the most time that playback spends between two commands.
const LongestWait = 3 * time.Second

// Cursor walks a replay's log. Verifying, ranking, watching and seeking all go through it,
// and it is the one way to keep a second game in step with a first: a ghost, a slow motion, a computer's twin.
type Cursor struct {
	// Match is as the commands so far left it. Seeking backward replaces it.
	Match *match.Match
	// At is the time in playback of the last command.
	At time.Duration

	setup match.Setup
	log   []match.Run
	run   int    // the entry of the log that the next command is in
	done  uint32 // how many commands of that entry have been given
	given int    // how many have been given in all
}

// Cursor starts the replay's match, before its first command.
func (r *Replay) Cursor() (*Cursor, error) {
	m, err := match.New(r.Setup)
	return &Cursor{Match: m, setup: r.Setup, log: r.Log}, err
}

// Twin is a cursor at the start of a match as it stands. Feed it the match's later commands.
func Twin(m *match.Match) *Cursor {
	twin, err := Of(m, "", time.Time{}).Cursor()
	if err != nil {
		panic(err) // the setup has made a match already
	}
	twin.log = slices.Grow(twin.log, 64) // room for a busy tick, so that Feed does not allocate in play
	return twin
}

// Feed adds commands to what is left of the log. It forgets those given, so the cursor can no longer seek back.
func (c *Cursor) Feed(commands ...match.Command) {
	c.log = slices.Delete(c.log, 0, c.run)
	c.run = 0
	for _, command := range commands {
		c.log = match.Append(c.log, command, 0)
	}
}

// StepWhile steps for as long as the cursor is behind.
func (c *Cursor) StepWhile(behind func() bool) {
	for !c.Ended() && behind() {
		_ = c.Step() // a command that is refused ends the walk
	}
}

// CatchUp gives all that a twin has been fed.
func (c *Cursor) CatchUp() { c.StepWhile(func() bool { return true }) }

func waitBefore(run match.Run) time.Duration {
	return min(time.Duration(run.Delay)*time.Millisecond, LongestWait)
}

// Length is how long playback takes.
func (r *Replay) Length() (length time.Duration) {
	for _, run := range r.Log {
		length += time.Duration(run.Count) * waitBefore(run)
	}
	return length
}

// Commands counts the commands in the log.
func (r *Replay) Commands() (count int) {
	for _, run := range r.Log {
		count += int(run.Count)
	}
	return count
}

// Ended reports whether every command has been given.
func (c *Cursor) Ended() bool { return c.run == len(c.log) }

// Next is the command that Step will give, and its time in playback. The cursor must not have ended.
func (c *Cursor) Next() (match.Command, time.Duration) {
	run := c.log[c.run]
	return run.Command, c.At + waitBefore(run)
}

// Step gives the next command. One that the rules refuse ends the walk.
func (c *Cursor) Step() error { return c.give(1) }

// give gives the next count commands, which must be of one run.
func (c *Cursor) give(count uint32) error {
	run := c.log[c.run]
	for i := range count {
		if err := c.Match.ApplyUnlogged(run.Command); err != nil {
			c.run = len(c.log)
			return fmt.Errorf("command %d is not allowed: %w", c.given+int(i)+1, err)
		}
	}
	c.At += time.Duration(count) * waitBefore(run)
	c.given += int(count)
	c.done += count
	if c.done == run.Count {
		c.run, c.done = c.run+1, 0
	}
	return nil
}

// Finish gives every command that is left, unless ctx ends first.
func (c *Cursor) Finish(ctx context.Context) error {
	const batch = 1024 // commands between looks at ctx, since one entry of a log can ask for millions
	checked := 0
	for !c.Ended() {
		if err := c.give(min(c.log[c.run].Count-c.done, batch)); err != nil {
			return err
		}
		if c.given-checked >= batch {
			checked = c.given
			if ctx.Err() != nil {
				return ctx.Err()
			}
		}
	}
	return nil
}

// Seek leaves the match as it stood at a time in playback. Rules cannot run
// backward, so an earlier time is reached from the start.
func (c *Cursor) Seek(to time.Duration) error {
	if to < c.At {
		fresh, err := (&Replay{Setup: c.setup, Log: c.log}).Cursor()
		if err != nil {
			return err
		}
		*c = *fresh
	}
	for !c.Ended() {
		if _, due := c.Next(); due > to {
			break
		}
		if err := c.Step(); err != nil {
			return err
		}
	}
	return nil
}
