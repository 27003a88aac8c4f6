package sounds

import (
	"encoding/binary"
	"math"
)

const (
	headerSize     = 44
	bytesPerSample = 2
	fullScale      = math.MaxInt16
)

// A track is a WAV file that doubles as the mixing buffer, so a sound needs
// no more memory than its finished bytes.
type track []byte

// newTrack returns a silent track.
func newTrack(samples int) track {
	const (
		formatSize = 16
		formatPCM  = 1
		channels   = 1
	)
	dataSize := samples * bytesPerSample
	le := binary.LittleEndian

	file := make([]byte, 0, headerSize+dataSize)
	file = append(file, "RIFF"...)
	file = le.AppendUint32(file, uint32(cap(file)-8)) // all that follows this field
	file = append(file, "WAVEfmt "...)
	file = le.AppendUint32(file, formatSize)
	file = le.AppendUint16(file, formatPCM)
	file = le.AppendUint16(file, channels)
	file = le.AppendUint32(file, SampleRate)
	file = le.AppendUint32(file, SampleRate*bytesPerSample)
	file = le.AppendUint16(file, bytesPerSample)
	file = le.AppendUint16(file, 8*bytesPerSample)
	file = append(file, "data"...)
	file = le.AppendUint32(file, uint32(dataSize))
	return file[:cap(file)]
}

// mix adds levels, which are fractions of full scale, from sample start on.
// Anything past the end wraps round, so a track can serve as a ring.
func (t track) mix(start int, levels []float64, gain float64) {
	data := t[headerSize:]
	offset := start * bytesPerSample % len(data)
	gain *= fullScale
	for _, level := range levels {
		sample := data[offset : offset+bytesPerSample]
		sum := int(int16(binary.LittleEndian.Uint16(sample))) + int(level*gain)
		binary.LittleEndian.PutUint16(sample, uint16(max(-fullScale, min(sum, fullScale))))
		offset += bytesPerSample
		if offset == len(data) {
			offset = 0
		}
	}
}

// take moves samples out of the track, from start on, and leaves silence.
func (t track) take(start int, samples []int16) {
	data := t[headerSize:]
	for i := range samples {
		sample := data[(start+i)*bytesPerSample%len(data):][:bytesPerSample]
		samples[i] = int16(binary.LittleEndian.Uint16(sample))
		clear(sample)
	}
}

func (t track) samples() int { return (len(t) - headerSize) / bytesPerSample }

// samplesIn converts a time in seconds to a number of samples.
func samplesIn(seconds float64) int {
	return int(math.Round(seconds * SampleRate))
}
