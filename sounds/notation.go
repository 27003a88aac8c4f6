package sounds

import "strings"

// Music is written as bars divided by "|". A bar is a row of symbols that
// share its time equally, so eight make quavers and sixteen make semiquavers.
//
//	C5 F#4 Bb3   a note and its octave, in a melody
//	1 3 5 8      the root, third, fifth and octave of the bar's chord
//	k s h t      kick, snare, hi-hat and tom, in a drum pattern
//	-            the note before carries on
//	.            a rest
//
// The notation is all constants in this package, so a bad symbol is a
// programming mistake and panics.
const (
	barLine = "|"
	hold    = "-"
	rest    = "."
)

// A player gives the symbols of one kind of part their meaning.
type player func(symbol string, bar int) tone

// A voice is a run of notes, played one at a time.
type voice struct {
	notes  []note
	length int // in samples, rests included
}

// write adds bars of music to the end of the voice. A text with fewer bars
// than that is repeated.
func (v *voice) write(text string, bars, barLength int, play player) {
	pattern := strings.Split(text, barLine)
	for bar := range bars {
		symbols := strings.Fields(pattern[bar%len(pattern)])
		barStart := v.length
		for i, symbol := range symbols {
			// Measuring from the bar line stops rounding errors adding up.
			end := barStart + barLength*(i+1)/len(symbols)
			switch symbol {
			case rest:
			case hold:
				v.notes[len(v.notes)-1].end = end
			default:
				v.notes = append(v.notes, note{tone: play(symbol, bar), start: v.length, end: end})
			}
			v.length = end
		}
	}
}

func countBars(text string) int {
	return strings.Count(text, barLine) + 1
}

// melody plays named notes.
func melody(in instrument) player {
	return func(symbol string, _ int) tone {
		return tone{in, parsePitch(symbol).hertz()}
	}
}

// accompaniment plays the notes of one chord a bar, with roots from lowest up.
func accompaniment(in instrument, lowest pitch, chords []string) player {
	return func(symbol string, bar int) tone {
		return tone{in, parseChord(chords[bar], lowest).degree(symbol).hertz()}
	}
}

// drumKit plays drums. A loudness of 1 suits a lively tune.
func drumKit(loudness float64) player {
	return func(symbol string, _ int) tone {
		hit := drum(symbol)
		hit.instrument.volume *= loudness
		return hit
	}
}

func drum(symbol string) tone {
	switch symbol {
	case "k":
		return tone{instrument{wave: triangle, volume: 0.2, halfLife: 0.035, slide: -30}, 160}
	case "t":
		return tone{instrument{wave: triangle, volume: 0.15, halfLife: 0.04, slide: -10}, 260}
	case "s":
		return tone{instrument{wave: noise, volume: 0.13, halfLife: 0.03}, 2200}
	case "h":
		return tone{instrument{wave: noise, volume: 0.06, halfLife: 0.012}, 7000}
	default:
		panic("sounds: bad drum " + symbol)
	}
}
