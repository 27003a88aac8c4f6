package replay

import (
	"context"
	"fmt"
	"time"

	"snakepit/internal/match"
)

// LongestWait is the most time that playback spends between two commands.
const LongestWait = 3 * time.Second

// Cursor walks a replay's log. Verifying, ranking, watching and seeking all go through it.
type Cursor struct {
	// Match is as the commands so far left it. Seeking backward replaces it.
	Match *match.Match
	// At is the time in playback of the last command.
	At time.Duration

	replay *Replay
	run    int // the next command is the done-th of this run of the log
	done   uint32
	given  int
}

// Cursor starts the replay's match, before its first command.
func (r *Replay) Cursor() (*Cursor, error) {
	m, err := match.New(r.Setup)
	return &Cursor{Match: m, replay: r}, err
}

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
func (c *Cursor) Ended() bool { return c.run == len(c.replay.Log) }

// Next is the command that Step will give, and its time in playback. The cursor must not have ended.
func (c *Cursor) Next() (match.Command, time.Duration) {
	run := c.replay.Log[c.run]
	return run.Command, c.At + waitBefore(run)
}

// Step gives the next command. One that the rules refuse ends the walk.
func (c *Cursor) Step() error { return c.give(1) }

// give gives the next count commands, which must be of one run.
func (c *Cursor) give(count uint32) error {
	run := c.replay.Log[c.run]
	for i := range count {
		if err := c.Match.ApplyUnlogged(run.Command); err != nil {
			c.run = len(c.replay.Log)
			return fmt.Errorf("command %d is not allowed: %w", c.given+int(i)+1, err)
		}
	}
	c.At += time.Duration(count) * waitBefore(run)
	c.given += int(count)
	if c.done += count; c.done == run.Count {
		c.run, c.done = c.run+1, 0
	}
	return nil
}

// Finish gives every command that is left, unless ctx ends first.
func (c *Cursor) Finish(ctx context.Context) error {
	const batch = 1024 // a few bytes can ask for millions of steps
	for checked := 0; !c.Ended(); {
		if err := c.give(min(c.replay.Log[c.run].Count-c.done, batch)); err != nil {
			return err
		}
		if c.given-checked >= batch {
			if checked = c.given; ctx.Err() != nil {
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
		fresh, err := c.replay.Cursor()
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
