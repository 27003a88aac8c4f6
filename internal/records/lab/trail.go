package lab

import (
	"context"
	"encoding/binary"
	"encoding/hex"
	"hash/fnv"

	"snakepit/internal/match"
	"snakepit/internal/replay"
)

// In a contest or a Daily everyone has the same board, so the seed cannot tell a copy. The moves can.
// A run's trail is a string of marks, one for each turn up to the last point that it scored. A mark is
// a hash of all the turns so far, so two runs that share a mark made the same moves up to there.
const (
	firstMarkedTurn = 16 // two people may well begin alike
	lastMarkedTurn  = 100
	markLength      = 16 // hex digits
	longestTrail    = (lastMarkedTurn - firstMarkedTurn + 1) * markLength
)

// followTrail plays the start of a replay. It looks at the snake, and not at
// the commands, which can be padded and delayed without changing the game.
func followTrail(ctx context.Context, cursor *replay.Cursor) (string, error) {
	m, sum := cursor.Match, fnv.New64a()
	var trail []byte
	var ticks uint32
	heading, turns := m.Clocked.Heading(0), 0
	score, scored := 0, 0 // scored is the trail's length when the score last changed
	for !cursor.Ended() && scored < longestTrail && ctx.Err() == nil {
		command, _ := cursor.Next()
		if err := cursor.Step(); err != nil {
			return "", err
		}
		if command != match.Tick {
			continue
		}
		ticks++
		if now := m.Clocked.Heading(0); now != heading && turns < lastMarkedTurn {
			_, _ = sum.Write(binary.LittleEndian.AppendUint32([]byte{byte(now)}, ticks)) // a hash cannot fail
			heading = now
			turns++
			if turns >= firstMarkedTurn {
				trail = hex.AppendEncode(trail, sum.Sum(nil))
			}
		}
		if now := m.Standing().Score; now != score {
			score, scored = now, len(trail)
		}
	}
	return string(trail[:scored]), ctx.Err()
}

type mark struct {
	table match.Table
	sum   string
}

// trailOwners holds the file that first made each mark.
type trailOwners map[mark]*judged

// claim returns the first file that has this file's last mark, and so made all its moves.
// If there is none, it notes this file's marks and returns the file itself.
func (t trailOwners) claim(file *judged) *judged {
	if file.Trail == "" {
		return file
	}
	if first, seen := t[mark{file.Table, file.Trail[len(file.Trail)-markLength:]}]; seen {
		return first
	}
	for rest := file.Trail; rest != ""; rest = rest[markLength:] {
		step := mark{file.Table, rest[:markLength]}
		if _, seen := t[step]; !seen {
			t[step] = file
		}
	}
	return file
}
