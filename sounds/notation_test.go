package sounds

import (
	"slices"
	"strings"
	"testing"
)

func TestNotesSoundAtTheirPitch(t *testing.T) {
	for name, hertz := range map[string]float64{"A4": 440, "C4": 261.6, "F#5": 740, "Bb2": 116.5} {
		for _, wave := range []waveform{triangle, square, pulse} {
			second := decode(phrase(1, part{instrument{wave: wave, volume: 0.5}, name}).render())
			cycles := 0.0
			for i := 1; i < len(second); i++ {
				if second[i-1] < 0 && second[i] >= 0 {
					cycles++
				}
			}
			checkRange(t, "cycles of "+name, cycles, hertz-1.5, hertz+1.5)
		}
	}
}

func TestHoldsRestsAndRepeats(t *testing.T) {
	var v voice
	v.write("A4 - . A4 | - .", 3, 100, melody(instrument{}))
	var got [][2]int
	for _, n := range v.notes {
		got = append(got, [2]int{n.start, n.end})
	}
	want := [][2]int{{0, 50}, {75, 150}, {200, 250}, {275, 300}}
	if !slices.Equal(got, want) {
		t.Errorf("notes span %v, want %v", got, want)
	}
}

func TestChordDegrees(t *testing.T) {
	for name, notes := range map[string][]string{
		"C":   {"C3", "E3", "G3", "C4"},
		"F#m": {"F#2", "A2", "C#3", "F#3"},
	} {
		for i, degree := range []string{"1", "3", "5", "8"} {
			if got := parseChord(name, lowestBassRoot).degree(degree); got != parsePitch(notes[i]) {
				t.Errorf("degree %s of %s = %d, want %s", degree, name, got, notes[i])
			}
		}
	}
}

// A bar with a symbol missing still fills its time, so only counting finds it.
func TestBarsFitTheBeat(t *testing.T) {
	for tune := Title; tune <= Parlour; tune++ {
		s := tune.song()
		for _, sec := range s.sections {
			for _, text := range []string{sec.lead, sec.harmony, sec.bass, sec.drums} {
				bars := strings.Split(text, barLine)
				want := len(strings.Fields(bars[0]))
				for _, bar := range bars {
					if got := len(strings.Fields(bar)); got != want || got%int(s.beatsPerBar) != 0 {
						t.Errorf("tune %d: bar %q has %d symbols", tune, bar, got)
					}
				}
			}
		}
	}
}

func TestEchoWrapsRoundTheLoop(t *testing.T) {
	echoing := instrument{wave: triangle, volume: 0.5, echo: 0.5}
	samples := decode(phrase(1, part{echoing, ". A4"}).render())
	checkRange(t, "peak of the first half", slices.Max(samples[:SampleRate/2]), 0.14, 0.16)
}
