package sounds

import (
	"cmp"
	"slices"
)

// A stream is read this many samples at a time, at most.
const streamBlock = 512

// Energy is how much of the band plays.
type Energy int8

// The energies. The zero Energy is the tune as written.
const (
	Duet    Energy = iota - 2 // the lead and the bass
	Trio                      // and the drums
	Band                      // and the harmony
	Soaring                   // and the lead again, an octave up
)

// Stream plays a tune round and round. It synthesises each note as it falls
// due, so it holds a second or two of sound and never the whole tune.
type Stream struct {
	notes  []note // in the order they start
	energy Energy
	length int   // of the tune, in samples
	ring   track // what is mixed and not yet read
	next   int   // the first note not yet mixed
	lap    int   // the sample at which the tune last began, counted as at is
	at     int   // the next sample to read
}

// Stream starts the tune from its first bar. Silence and unknown tunes are silent.
func (t Tune) Stream() *Stream {
	s := &Stream{}
	for i, v := range t.song().score() {
		for j := range v.notes {
			v.notes[j].member = member(i)
		}
		s.notes = append(s.notes, v.notes...)
		s.length = v.length
	}
	longest := 0
	for _, n := range s.notes {
		longest = max(longest, n.end-n.start+samplesIn(n.instrument.echo))
	}
	slices.SortStableFunc(s.notes, func(a, b note) int { return cmp.Compare(a.start, b.start) })
	s.ring = newTrack(longest + streamBlock)
	return s
}

// SetEnergy changes the band from the next note on.
func (s *Stream) SetEnergy(e Energy) { s.energy = e }

// Fill writes the next samples of the tune.
func (s *Stream) Fill(samples []int16) {
	for block := range slices.Chunk(samples, streamBlock) {
		s.mixUpTo(s.at + len(block))
		s.ring.take(s.at, block)
		s.at += len(block)
	}
	// Take whole turns of the ring off the counts, so that weeks of play cannot overflow them.
	turns := s.at - s.at%s.ring.samples()
	s.at, s.lap = s.at-turns, s.lap-turns
}

func (s *Stream) mixUpTo(end int) {
	for len(s.notes) > 0 && s.lap+s.notes[s.next].start < end {
		n := s.notes[s.next]
		n.start, n.end = s.lap+n.start, s.lap+n.end
		s.play(n)
		s.next++
		if s.next == len(s.notes) {
			s.next, s.lap = 0, s.lap+s.length
		}
	}
}

// member is one of the band, in the order of a song's score.
type member uint8

const (
	leadPlayer member = iota
	harmonyPlayer
	bassPlayer
	drummer
)

func (s *Stream) play(n note) {
	if (n.member == drummer && s.energy < Trio) || (n.member == harmonyPlayer && s.energy < Band) {
		return
	}
	n.play(s.ring)
	if n.member == leadPlayer && s.energy == Soaring {
		n.hertz *= 2
		n.instrument.wave = triangle
		n.instrument.volume *= 0.6
		n.play(s.ring)
	}
}
