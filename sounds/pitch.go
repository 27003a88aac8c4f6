package sounds

import (
	"math"
	"strconv"
	"strings"
)

// A pitch is a MIDI note number: it counts semitones, and middle C is 60.
type pitch int

const semitonesPerOctave = 12

const (
	concertA      pitch   = 69
	concertAHertz float64 = 440
)

func (p pitch) hertz() float64 {
	return concertAHertz * math.Exp2(float64(p-concertA)/semitonesPerOctave)
}

// parsePitch reads a note such as "C4", "F#5" or "Bb3".
func parsePitch(symbol string) pitch {
	aboveC, suffix := cutNoteName(symbol)
	octave, err := strconv.Atoi(suffix)
	if err != nil {
		panic("sounds: bad octave in " + symbol)
	}
	return aboveC + pitch(octave+1)*semitonesPerOctave
}

// cutNoteName splits off a leading letter and its sharp or flat.
func cutNoteName(symbol string) (aboveC pitch, suffix string) {
	const keyboard = "C D EF G A B" // the gaps are the black keys
	aboveC = pitch(strings.IndexByte(keyboard, symbol[0]))
	if aboveC < 0 {
		panic("sounds: bad note name in " + symbol)
	}
	if after, sharp := strings.CutPrefix(symbol[1:], "#"); sharp {
		return aboveC + 1, after
	}
	if after, flat := strings.CutPrefix(symbol[1:], "b"); flat {
		return aboveC - 1, after
	}
	return aboveC, symbol[1:]
}

// A chord is a major or minor triad.
type chord struct {
	root  pitch
	minor bool
}

// parseChord reads a chord such as "C" or "F#m". The root is put in the octave
// that starts at lowest, which keeps an accompaniment in one register.
func parseChord(symbol string, lowest pitch) chord {
	root, quality := cutNoteName(symbol)
	if quality != "" && quality != "m" {
		panic("sounds: bad chord " + symbol)
	}
	for root < lowest {
		root += semitonesPerOctave
	}
	return chord{root: root, minor: quality == "m"}
}

// degree returns the chord's root, third, fifth or octave.
func (c chord) degree(symbol string) pitch {
	switch symbol {
	case "1":
		return c.root
	case "3":
		if c.minor {
			return c.root + 3
		}
		return c.root + 4
	case "5":
		return c.root + 7
	case "8":
		return c.root + semitonesPerOctave
	default:
		panic("sounds: bad chord degree " + symbol)
	}
}
