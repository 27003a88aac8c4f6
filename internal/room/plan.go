package room

import (
	"errors"
	"fmt"
	"time"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/words"
	"snakepit/rules/party"
)

// The limits of a plan, and its usual values.
const (
	MaxRounds      = 20
	UsualRounds    = 3
	ShortestRound  = time.Second
	LongestRound   = 10 * time.Minute
	UsualRoundTime = 90 * time.Second
)

// Plan is an event, as the host has chosen it.
type Plan struct {
	Event     Event         `json:"event"`
	Rounds    int           `json:"rounds"`
	RoundTime time.Duration `json:"round_time"`
	Knockout  bool          `json:"knockout"`
	// Playlist has a Cup's boards, which are played in turn.
	Playlist Playlist `json:"playlist"`
	// Arenas are a Pit's own, if any. A heat that is too large for them has a built-in one.
	Arenas match.Levels `json:"arenas,omitempty"`
	// Fill is how many snakes a heat is made up to, with computers.
	Fill int `json:"fill,omitempty"`
}

// Check says what is wrong with a plan.
func (p Plan) Check() error {
	switch {
	case !p.Event.exists():
		return fmt.Errorf("there is no event %q", p.Event)
	case p.Rounds < 1 || p.Rounds > MaxRounds:
		return fmt.Errorf("an event has 1 to %d rounds, not %d", MaxRounds, p.Rounds)
	case p.RoundTime < ShortestRound || p.RoundTime > LongestRound:
		return fmt.Errorf("a round lasts %v to %v, not %v", ShortestRound, LongestRound, p.RoundTime)
	case p.Event == Pit:
		return p.checkPit()
	case len(p.Playlist) == 0:
		return words.Say("an event needs at least one board")
	}
	for _, options := range p.Playlist {
		stored := storedSetup(options, 0)
		if _, err := newRound(0, stored); err != nil {
			return err
		}
		if len(stored) > maxSetup {
			return words.Say("a board is too large for a room: the limit is %d KiB", maxSetup>>10)
		}
	}
	return nil
}

func (p Plan) checkPit() error {
	switch {
	case p.Knockout:
		return errors.New("a Pit has heats and a final, and no knockout")
	case p.Fill < 0 || p.Fill > party.PitSeats:
		return fmt.Errorf("a heat is filled to at most %d snakes, not %d", party.PitSeats, p.Fill)
	}
	for _, arena := range p.Arenas {
		options := partygame.Pit(party.MinSeats, 1)
		options.Arenas = match.Levels{arena}
		if _, err := match.New(match.Setup{Options: options, Players: make([]match.Player, party.MinSeats)}); err != nil {
			return err
		}
		if len(storedSetup(options, 0)) > maxSetup/maxHeats/2 {
			return words.Say("the arena %q is too large for a room", arena.Name)
		}
	}
	return nil
}

// storedSetup is a board as it travels: a replay with no commands.
func storedSetup(options match.Options, seed uint64) []byte {
	setup := match.Solo(options, match.Human)
	setup.Seed = seed
	data, _ := (&replay.Replay{Setup: setup}).Encode() // one level is far below the limit
	return data
}
