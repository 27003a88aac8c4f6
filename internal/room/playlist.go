package room

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"time"

	"snakepit/internal/enum"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
)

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

type levelRange struct{ first, last int }

// The levels of each game's main pack that a grade draws from.
var (
	snakeLevels    = [GradeCount]levelRange{Easy: {1, 6}, Middling: {7, 18}, Hard: {19, 30}}
	spampedeLevels = [GradeCount]levelRange{Easy: {1, 3}, Middling: {4, 8}, Hard: {9, 12}}
)

// ReadyMade draws a playlist from the games on offer, so that no two Cups are alike.
// Snake Pit's levels alternate with a maze of Spampede's and a board like a Daily's.
func ReadyMade(grade Grade, offered []match.GameID) (list Playlist) {
	draw := func(game match.GameID, from levelRange) (boards Playlist) {
		if !slices.Contains(offered, game) {
			return nil
		}
		for _, i := range rand.Perm(from.last - from.first + 1) {
			boards = append(boards, arcadegame.MainPack(game).From(from.first+i).Alone())
		}
		return boards
	}
	snake := draw(snakegame.ID, snakeLevels[grade])
	spampede := draw(spampedegame.ID, spampedeLevels[grade])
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
