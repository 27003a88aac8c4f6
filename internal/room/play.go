package room

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/seat/program"
)

const (
	// Commands are sent no more often than this.
	sendEvery = 30 * time.Millisecond
	// A computer looks at its result for this long before it tries again.
	computerRest = time.Second
)

// ownPlay is a guest's tries in a round of a Cup. They run on its own clock, as play alone does.
type ownPlay struct {
	// Try is the one on the board, or nil while this machine has no part in a round.
	Try *runner.Runner
	// Stopped is why the host stopped that try, or "".
	Stopped Reason
	// Best is the guest's own account of its best try in the round.
	Best Try

	deal      int
	tries     int
	halted    bool
	haltAt    time.Duration
	unsent    []int
	sendAt    time.Duration
	keptScore int // Best's score when it was last written to the disk
	dealtAt   time.Time

	forfeitTold bool // in this round, since a broken program fails at every try
}

// enterRound is called when a round's board arrives. After a lost connection, the same round arrives again.
func (g *Guest) enterRound() {
	g.Stop()
	g.Try, g.unsent = nil, nil
	g.enterHeat()
	if g.Round.deal != g.deal {
		g.keepBest()
		g.deal, g.dealtAt = g.Round.deal, time.Now()
		g.Best, g.keptScore = Try{}, 0
		g.forfeitTold = false
		if !g.Call.Watch && !g.gameIsOn() {
			g.report(GameOff)
		}
	}
}

func (g *Guest) gameIsOn() bool {
	return g.Call.Games == nil || slices.Contains(g.Call.Games, g.Round.Setup.Kind().Game)
}

// inRound reports whether this machine has a part in a round that is not over.
func (g *Guest) inRound() bool {
	me, phase := g.Me(), g.State.Phase
	if g.Ended || g.Round == nil || me == nil || !me.InRound || (phase != Ready && phase != Playing) {
		return false
	}
	return g.gameIsOn()
}

// CanPlay reports whether the round's clock is running for this machine.
func (g *Guest) CanPlay(now time.Duration) bool {
	return g.inRound() && g.State.Phase == Playing && now < g.OwnTimeEnds()
}

// Retry lays out a fresh board. The try before it still counts, with the score that it had reached.
func (g *Guest) Retry() {
	if !g.inRound() || g.Round.Heats != nil {
		return
	}
	g.Stop()
	setup := g.Round.Setup
	setup.Seat(g.Call.Player)
	setup.Permit, setup.Attempt = g.Call.Permit, match.RandomSeed()
	m, _ := match.New(setup) // the round's own was made, and the Arcade seats any player that a Call may have
	g.Try = runner.New(m, g.queue)
	g.Try.Forfeited = g.tellForfeit
	g.Stopped, g.halted = "", false
	g.tries++
	begun := false
	m.Listen(func(c match.Command) {
		if m.CutShort() {
			return // a program's forfeit is not sent: to the host, the try just stops
		}
		if !begun {
			begun = true
			g.unsent = append(g.unsent, newTry)
		}
		g.unsent = append(g.unsent, int(c))
		g.Best.improve(m)
	})
}

func (g *Guest) tellForfeit(forfeit *program.Forfeit) {
	if !g.forfeitTold {
		g.forfeitTold = true
		g.report(forfeit)
	}
}

// Stop ends the try. It counts with the score that it has reached.
func (g *Guest) Stop() {
	g.sendCommands()
	if g.Snake != nil {
		g.Snake.dismissComputer()
	}
	if g.Try != nil && !g.halted {
		g.halted, g.haltAt = true, 0
		g.Try.Hold()
		g.Try.Close()
	}
}

// Halted reports whether the try on the board has ended, in any way.
func (g *Guest) Halted() bool { return g.halted }

// sendCommands sends what is unsent. A message is encoded later, on another goroutine, so its commands must not be
// overwritten. Each therefore gets its own part of one long buffer, and play allocates only once in some minutes.
func (g *Guest) sendCommands() {
	const perMessage, buffer = 256, 4096
	for len(g.unsent) > 0 {
		n := min(len(g.unsent), perMessage)
		g.conn.Send(message{Type: typePlay, Deal: g.deal, Try: g.tries, Commands: g.unsent[:n:n]})
		g.unsent = g.unsent[n:]
	}
	if cap(g.unsent) < perMessage {
		g.unsent = make([]int, 0, buffer)
	}
}

// play runs this machine's own game, and returns when to call it again.
func (g *Guest) play(now time.Duration) (wakeAt time.Duration) {
	if g.Round != nil && g.Round.Heats != nil {
		return g.playInPit(now)
	}
	if g.Try == nil {
		g.Retry()
	}
	if !g.CanPlay(now) {
		if g.State.Phase != Ready {
			g.Stop()
			g.keepBest()
		}
		return runner.Never
	}
	if g.halted && g.Call.Player.Player.IsComputer() {
		g.haltAt = cmp.Or(g.haltAt, now)
		retryAt := g.haltAt + Stretched(computerRest, g.Me().Slow)
		if now < retryAt {
			return retryAt
		}
		g.Retry()
	}
	if g.halted {
		return g.OwnTimeEnds()
	}
	g.Try.Slow = g.Me().Slow
	g.Try.Start(now)
	wakeAt, err := g.Try.Update(context.Background(), now)
	switch {
	case err != nil || g.Try.State() == runner.Over:
		g.Stop()
		return now
	case len(g.unsent) > 0 && now >= g.sendAt:
		g.sendCommands()
		g.sendAt = now + sendEvery
	case len(g.unsent) > 0:
		wakeAt = min(wakeAt, g.sendAt)
	}
	return min(wakeAt, g.OwnTimeEnds())
}

// keepBest writes the guest's best try of the round, unless it is on the disk already.
func (g *Guest) keepBest() {
	if g.Best.Match == nil || g.Best.Score == g.keptScore {
		return
	}
	g.keptScore = g.Best.Score
	g.keep(g.Best.recording(g.Call.Name), strconv.Itoa(g.You))
}

func (g *Guest) keep(run *replay.Replay, label string) {
	name := fmt.Sprintf("%s-%s-%s.replay", g.dealtAt.Format("20060102-150405"), safeFileName(g.Call.Name), label)
	path := filepath.Join(roomsDir(g.Call.Home), "mine", name)
	g.queue.OnDisk(func() func() {
		err := records.WriteReplay(path, run)
		return func() { g.report(err) }
	})
}
