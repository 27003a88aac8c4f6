package sounds

import "strings"

// A score is voices of equal length that sound together.
type score []voice

// render returns the score as a WAV file, or nil if it is empty.
func (s score) render() []byte {
	if len(s) == 0 {
		return nil
	}
	out := newTrack(s[0].length)
	for _, v := range s {
		for _, n := range v.notes {
			n.play(out)
		}
	}
	return out
}

// A part is one instrument's share of an effect.
type part struct {
	instrument instrument
	notes      string
}

// phrase scores an effect: every part is spread over the same time.
func phrase(seconds float64, parts ...part) score {
	voices := make(score, len(parts))
	for i, p := range parts {
		bars := countBars(p.notes)
		voices[i].write(p.notes, bars, samplesIn(seconds)/bars, melody(p.instrument))
	}
	return voices
}

// A song is a piece for a band of four: lead, harmony, bass and drums.
type song struct {
	beatsPerMinute, beatsPerBar float64
	lead, harmony, bass         instrument
	drumLoudness                float64
	sections                    []section
}

// A section has a chord and a bar of lead for each of its bars. The other
// parts are short patterns that repeat and follow the chords.
type section struct {
	chords, lead         string
	harmony, bass, drums string
}

const (
	lowestBassRoot    pitch = 41 // F2: small speakers lose anything deeper
	lowestHarmonyRoot pitch = 53 // F3: between the bass and the lead
)

func (s song) score() score {
	if len(s.sections) == 0 {
		return nil
	}
	barLength := samplesIn(s.beatsPerBar * 60 / s.beatsPerMinute)
	var lead, harmony, bass, drums voice
	for _, sec := range s.sections {
		chords := strings.Fields(sec.chords)
		bars := len(chords)
		lead.write(sec.lead, countBars(sec.lead), barLength, melody(s.lead))
		harmony.write(sec.harmony, bars, barLength, accompaniment(s.harmony, lowestHarmonyRoot, chords))
		bass.write(sec.bass, bars, barLength, accompaniment(s.bass, lowestBassRoot, chords))
		drums.write(sec.drums, bars, barLength, drumKit(s.drumLoudness))
	}
	return score{lead, harmony, bass, drums}
}

func (t Tune) song() song {
	return map[Tune]song{
		Title:   titleSong(),
		Classic: classicSong(),
		Garden:  gardenSong(),
		Temple:  templeSong(),
		Circuit: circuitSong(),
		Pantry:  pantrySong(),
		Parlour: parlourSong(),
	}[t]
}
