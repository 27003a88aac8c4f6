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
// A trail has a mark for each turn up to the run's last point, and each mark sums up every turn so far.
const (
	firstMarkedTurn = 16 // two people may well begin alike
	lastMarkedTurn  = 100
	markLength      = 16
)

// followTrail plays the start of a replay. It looks at the snake, and not at
// the commands, which can be padded and delayed without changing the game.
func followTrail(ctx context.Context, cursor *replay.Cursor) (string, error) {
	m, sum := cursor.Match, fnv.New64a()
	var trail []byte
	var ticks uint32
	heading, turns, score, scored := m.Clocked.Heading(0), 0, 0, 0
	for !cursor.Ended() && scored < (lastMarkedTurn-firstMarkedTurn+1)*markLength && ctx.Err() == nil {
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
			if heading, turns = now, turns+1; turns >= firstMarkedTurn {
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

// claim gives the first file that went as far along this file's trail. For a new trail, that is the file itself.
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
