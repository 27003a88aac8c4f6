package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"snakepit/internal/enum"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/partygame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/words"
	"snakepit/rules"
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

// Playlist is a list of boards.
type Playlist []match.Options

// MarshalJSON stores each board as a replay with no commands.
func (list Playlist) MarshalJSON() ([]byte, error) {
	var boards []json.RawMessage
	for _, options := range list {
		boards = append(boards, storedSetup(options, 0))
	}
	return json.Marshal(boards)
}

// UnmarshalJSON reads the boards.
func (list *Playlist) UnmarshalJSON(data []byte) error {
	var boards []json.RawMessage
	if err := json.Unmarshal(data, &boards); err != nil {
		return err
	}
	for _, board := range boards {
		r, err := replay.Decode(board)
		if err != nil {
			return err
		}
		*list = append(*list, r.Setup.Options)
	}
	return nil
}

// Grade is how hard a ready-made Cup is.
type Grade uint8

// The grades.
const (
	Easy Grade = iota
	Middling
	Hard
	GradeCount
)

func (g Grade) String() string { return [GradeCount]string{"easy", "middling", "hard"}[g] }

// UnmarshalText reads a grade's name.
func (g *Grade) UnmarshalText(text []byte) error { return enum.Parse("cup", GradeCount, text, g) }

// ReadyMade draws a playlist from the games on offer, so that no two Cups are alike.
// Snake Pit's levels alternate with a maze of Spampede's and a board like a Daily's.
func ReadyMade(grade Grade, offered []match.GameID) (list Playlist) {
	draw := func(game match.GameID, first, last int) (boards Playlist) {
		for _, i := range rand.Perm(last - first + 1) {
			if slices.Contains(offered, game) {
				boards = append(boards, arcadegame.MainPack(game).From(first+i).Alone())
			}
		}
		return boards
	}
	snake := draw(snakegame.ID, [GradeCount]int{1, 7, 19}[grade], [GradeCount]int{6, 18, 30}[grade])
	spampede := draw(spampedegame.ID, [GradeCount]int{1, 4, 9}[grade], [GradeCount]int{3, 8, 12}[grade])
	if len(snake) == 0 {
		return spampede
	}
	for i, level := range snake {
		list = append(list, level)
		if i%2 == 0 && i/2 < len(spampede) {
			list = append(list, spampede[i/2])
		} else {
			past := time.Date(2000, time.January, 1+rand.IntN(9000), 0, 0, 0, 0, time.UTC)
			list = append(list, arcadegame.Daily{Day: match.DayOf(past)})
		}
	}
	return list
}

// FromPack plays a pack's levels in order, each in the game that it is for.
func FromPack(name string, levels []*rules.Level) (list Playlist) {
	for i, level := range levels[:min(len(levels), MaxRounds)] {
		game := snakegame.ID
		if level.Game == rules.ForSpampede {
			game = spampedegame.ID
		}
		list = append(list, arcadegame.Campaign{Game: game, Pack: name, Level: i + 1, Levels: match.Levels{level}})
	}
	return list
}

// Originals plays the first edition's levels in order: Snake Pit's, or if that is not on offer, Spampede's.
func Originals(offered []match.GameID) (list Playlist) {
	for _, game := range []match.GameID{snakegame.ID, spampedegame.ID} {
		if slices.Contains(offered, game) {
			pack := arcadegame.OriginalPack(game)
			for i := range min(len(pack.Levels), MaxRounds) {
				list = append(list, pack.From(i+1).Alone())
			}
			break
		}
	}
	return list
}
