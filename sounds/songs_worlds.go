package sounds

// gardenSong is in G major, and skips along with three steps to the beat.
func gardenSong() song {
	return song{
		beatsPerMinute: 132, beatsPerBar: 4,
		lead:         instrument{wave: square, volume: 0.11, halfLife: 0.35, vibrato: 0.005},
		harmony:      instrument{wave: pulse, volume: 0.045, halfLife: 0.07},
		bass:         instrument{wave: triangle, volume: 0.19, halfLife: 0.35},
		drumLoudness: 0.8,
		sections: []section{{
			chords: "G C G D G C D G",
			lead: `B4 - D5 G5 - A5 B5 - G5 D5 - . | E5 - G5 C6 - B5 A5 - G5 E5 - . |
			       D5 - G5 B5 - D6 B5 A5 G5 B5 - . | A5 - - F#5 - E5 D5 - - . . . |
			       B4 - D5 G5 - A5 B5 - G5 D5 - . | E5 - G5 C6 - D6 E6 - C6 G5 - . |
			       F#5 - A5 D6 - C6 A5 G5 F#5 A5 - . | G5 - - D5 - B4 G5 - - . . .`,
			harmony: ". . 5 8 . 5 . . 3 8 . 5",
			bass:    "1 - . 5 - . 8 - . 5 - 3",
			drums:   "k . h s . h k . h s . h",
		}, {
			chords: "Em Bm C G Am Em A D",
			lead: `B5 - - - - A5 G5 - - E5 - G5 | F#5 - - - - E5 D5 - - B4 - . |
			       E5 - - G5 - - C6 - - E6 - C6 | D6 - - B5 - - - - - . . . |
			       C6 - - - - B5 A5 - - E5 - A5 | B5 - - - - A5 G5 - - E5 - . |
			       C#5 - E5 A5 - B5 C#6 - A5 E5 - G5 | F#5 - A5 D6 - . A5 F#5 E5 D5 - C5`,
			harmony: "1 3 5 8 5 3 1 3 5 8 5 3",
			bass:    "1 - - - - 1 5 - - 8 - .",
			drums:   "k . h h . h s . h h . h | k . h h . h s . h t t t",
		}},
	}
}

// templeSong is a reed pipe over hand drums, in D Phrygian dominant: the wide
// step from E flat to F sharp is what suggests the desert.
func templeSong() song {
	theme := section{
		chords: "D Eb Cm D",
		lead: `A4 - - D5 - - Eb5 D5 F#5 - - - G5 F#5 Eb5 D5 | Eb5 - - G5 - - Bb5 - A5 G5 - - - - . . |
		       G5 - - Eb5 - - C5 - D5 Eb5 G5 - F#5 - Eb5 -  | D5 Eb5 D5 - - - - - A4 - - - . . . .`,
		harmony: "1 . 5 8 . 5 8 5",
		bass:    "1 - - 1 - - 5 -",
		drums:   "k . . t . . t . k . h . t . h h",
	}
	reprise := theme
	reprise.lead = `A4 - - D5 - - Eb5 D5 F#5 - - - A5 - D6 - | Bb5 - - G5 - - Eb5 - G5 A5 Bb5 - - - . . |
	                C6 - Bb5 A5 G5 - Eb5 - C5 - - D5 Eb5 - C5 - | D5 - - - - - - - - - . . . . . .`
	return song{
		beatsPerMinute: 100, beatsPerBar: 4,
		lead:         instrument{wave: pulse, volume: 0.105, halfLife: 0.8, vibrato: 0.009, echo: 0.45},
		harmony:      instrument{wave: square, volume: 0.05, halfLife: 0.1},
		bass:         instrument{wave: triangle, volume: 0.16, halfLife: 0.8},
		drumLoudness: 1,
		sections: []section{theme, {
			chords: "Gm Cm Eb D",
			lead: `D6 - - - - - C6 D6 Bb5 - A5 - G5 - - - | C6 - - - - - Bb5 C6 Eb6 - D6 - C6 - - - |
			       Bb5 - - C6 Bb5 A5 G5 - Eb5 - G5 - Bb5 - G5 - | A5 - - - F#5 G5 A5 - F#5 - Eb5 - D5 - . .`,
			harmony: "1 5 8 5 3 5 8 5 1 5 8 5 3 5 8 5",
			bass:    "1 - - 5 8 - 5 -",
			drums:   "k . t t . h t . k . k . s . t t",
		}, reprise},
	}
}

// circuitSong is in E minor, driven by an octave bass and racing arpeggios.
func circuitSong() song {
	return song{
		beatsPerMinute: 168, beatsPerBar: 4,
		lead:         instrument{wave: square, volume: 0.11, halfLife: 0.5, vibrato: 0.004, echo: 0.27},
		harmony:      instrument{wave: pulse, volume: 0.05, halfLife: 0.06},
		bass:         instrument{wave: pulse, volume: 0.085, halfLife: 0.14},
		drumLoudness: 1.1,
		sections: []section{{
			chords: "Em Em C D Em Em C Bm",
			lead: `E5 . B5 E5 . A5 B5 . | D6 - B5 A5 - G5 A5 B5 | E5 . G5 E5 . G5 C6 B5 | A5 - - F#5 - - D5 - |
			       E5 . B5 E5 . A5 B5 . | E6 - D6 B5 - A5 B5 D6 | E6 - C6 G5 - E5 G5 A5 | F#5 - - B5 - - . .`,
			harmony: "1 5 8 1 5 8 1 5 8 1 5 8 3 5 8 5",
			bass:    "1 8 1 8 1 8 1 8",
			drums:   "k h s h k h s h",
		}, {
			chords: "Am C G D Am C B B",
			lead: `C6 - - - - B5 A5 E5 | G5 - - C6 - - E6 - | D6  - - -   - C6 B5 G5 | A5  - - - F#5 - . . |
			       C6 - - - - B5 A5 C6 | E6 - - G6 - - E6 - | F#6 - - D#6 - -  B5 -  | F#5 B5 F#5 D#5 F#5 D#5 B4 D#5`,
			harmony: "8 5 3 1 3 5 8 5 8 5 3 1 3 5 8 5",
			bass:    "1 . 8 1 1 . 8 1 1 . 8 1 1 . 5 8",
			drums:   "k . h h s . h h k . h h s . h h | k . h h s . h h k . k . s . s s",
		}},
	}
}
