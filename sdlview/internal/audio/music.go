package audio

import (
	"encoding/binary"
	"slices"
	"sync/atomic"

	"snakepit/sounds"
)

// music is what the loop shares with the mixer's thread, which asks it for sound.
type music struct {
	stream  atomic.Pointer[sounds.Stream] // nil for silence
	volume  atomic.Int32                  // out of mixerScale
	samples []int16                       // for the mixer's thread alone
}

// fill writes the next of the tune over the mixer's silence.
func (m *music) fill(out []byte) {
	stream := m.stream.Load()
	if stream == nil {
		return
	}
	m.samples = slices.Grow(m.samples[:0], len(out)/2)[:len(out)/2]
	stream.Fill(m.samples)
	volume := m.volume.Load()
	for i, sample := range m.samples {
		binary.NativeEndian.PutUint16(out[2*i:], uint16(int32(sample)*volume/mixerScale))
	}
}
