package rules

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
)

// Rand is the boards' generator, SplitMix64. Replays depend on its sequence,
// which is why it is written out here and must never change.
type Rand struct{ state uint64 }

// NewRand seeds a generator from everything that defines a board, so that a
// replay whose options were edited plays out as another game.
func NewRand(seed uint64, level LevelHash, options ...int) Rand {
	text := append(binary.BigEndian.AppendUint64(nil, seed), level[:]...)
	for _, option := range options {
		text = binary.BigEndian.AppendUint64(text, uint64(option))
	}
	sum := sha256.Sum256(text)
	return Rand{binary.BigEndian.Uint64(sum[:])}
}

// Intn returns a number from 0 to n-1.
func (r *Rand) Intn(n int) int {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	scaled, _ := bits.Mul64(z^z>>31, uint64(n))
	return int(scaled)
}
