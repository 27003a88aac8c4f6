package sounds

// titleSong is in C major: a syncopated hook, then long notes that climb.
func titleSong() song {
	return song{
		beatsPerMinute: 144, beatsPerBar: 4,
		lead:         instrument{wave: pulse, volume: 0.11, halfLife: 0.45, vibrato: 0.004, echo: 0.31},
		harmony:      instrument{wave: square, volume: 0.045, halfLife: 0.08},
		bass:         instrument{wave: triangle, volume: 0.16, halfLife: 0.4},
		drumLoudness: 1,
		sections: []section{{
			chords: "C Am F G C Am G C",
			lead: `G5 . G5 E5 - G5 C6 - | B5 - A5 E5 - - .  E5 | A5 . A5 F5 - A5 C6 A5 | G5 - - D5 - E5 F5 F#5 |
			       G5 . G5 E5 - G5 C6 - | E6 - D6 C6 - - A5 C6 | D6 - B5 G5 - A5 B5 D6 | C6 - - G5 C6 . .  .`,
			harmony: "1 5 8 5 3 5 8 5 1 5 8 5 3 5 8 5",
			bass:    "1 . 1 8 . 1 5 8",
			drums:   "k h s h k k s h",
		}, {
			chords: "F G Em Am Dm Bb G G",
			lead: `A5 - - - G5 F5 C5 F5 | B5 - - - A5 G5 D5 G5 | B5 - - C6 - - B5 G5 | A5 - E5 - - - . . |
			       F5 - - A5 - - D6 -   | F6 - - D6 - - Bb5 -  | B5 - D6 - B5 A5 G5 - | D5 . D5 . D5 E5 F5 F#5`,
			harmony: "8 5 3 1 8 5 3 1 8 5 3 1 3 5 8 5",
			bass:    "1 - - 1 5 - 8 5",
			drums:   "k h h k s h k h | k h h k s h s s",
		}},
	}
}

// classicSong is in A minor: a few plain notes over a ticking clock.
func classicSong() song {
	theme := section{
		chords:  "Am Am F Em",
		lead:    "A4 . E5 . . . D5 E5 | C5 - . . A4 . . . | A4 . F5 . . . E5 C5 | B4 - - . . . . .",
		harmony: ". . 5 . . . 8 .",
		bass:    "1 . 1 . 1 . 5 .",
		drums:   "k . h . k . h .",
	}
	reprise := theme
	reprise.chords = "Am F Em Am"
	reprise.lead = "A4 . E5 . . . D5 E5 | A5 - . . F5 . . . | G5 . E5 . . . B4 D5 | A4 - - . . . . ."
	return song{
		beatsPerMinute: 112, beatsPerBar: 4,
		lead:         instrument{wave: square, volume: 0.13, halfLife: 0.25, echo: 0.4},
		harmony:      instrument{wave: pulse, volume: 0.045, halfLife: 0.1},
		bass:         instrument{wave: triangle, volume: 0.2, halfLife: 0.3},
		drumLoudness: 0.8,
		sections: []section{theme, {
			chords:  "Dm Am F E",
			lead:    "F5 - . A5 . . F5 . | E5 - . C5 . . E5 . | C5 - . F5 . . A5 . | G#5 - - . E5 . B4 .",
			harmony: ". 3 . 5 . 8 . 5",
			bass:    "1 . 1 . 5 . 1 .",
			drums:   "k . h . s . h .",
		}, reprise},
	}
}

// pantrySong is a polka in F major that tiptoes by semitones, then bolts.
func pantrySong() song {
	return song{
		beatsPerMinute: 152, beatsPerBar: 4,
		lead:         instrument{wave: pulse, volume: 0.14, halfLife: 0.09},
		harmony:      instrument{wave: square, volume: 0.07, halfLife: 0.05},
		bass:         instrument{wave: triangle, volume: 0.21, halfLife: 0.16},
		drumLoudness: 0.9,
		sections: []section{{
			chords: "F F C C F Bb C F",
			lead: `C5 B4 C5 A5 . G#5 A5 . | F5 . C5 . Db5 C5 . .  | C5 B4 C5 Bb5 . A5 Bb5 . | G5 . E5 . Eb5 E5 . . |
			       C5 B4 C5 A5 . G#5 A5 C6 | D6 . Bb5 . F5 E5 F5 D5 | E5 G5 C6 . B5 Bb5 G5 E5 | F5 . C6 . F4 . . .`,
			harmony: ". 3 . 5 . 3 . 8",
			bass:    "1 . 5 . 1 . 5 . | 1 . 5 . 8 5 3 .",
			drums:   "k h s h k h s h | k h s h k t t .",
		}, {
			chords: "Dm A Dm A Bb F G C",
			lead: `D5 E5 F5 G5 A5 . A5 . Bb5 . A5 . F5 . . .   | C#5 D5 E5 F5 G5 . G5 . A5 . G5 . E5 . . . |
			       D5 E5 F5 G5 A5 . D6 . C#6 . D6 . A5 . . .   | C#6 . A5 . E5 . C#5 . A4 - - . . . . . |
			       Bb5 A5 Bb5 . F5 . D5 . Bb5 A5 Bb5 . D6 . . . | A5 G#5 A5 . F5 . C5 . A5 G#5 A5 . C6 . . . |
			       B5 . G5 . D5 . G5 . B5 . D6 . B5 . G5 .     | C6 . . . C6 B5 Bb5 A5 Ab5 G5 F#5 F5 E5 Eb5 D5 Db5`,
			harmony: ". 5 . 3 . 5 . 3",
			bass:    "1 . 3 . 5 . 3 .",
			drums:   "k . h h s . h . k . h h s . t t",
		}},
	}
}

// parlourSong is a slow waltz in E flat major on a musical box.
func parlourSong() song {
	return song{
		beatsPerMinute: 100, beatsPerBar: 3,
		lead:         instrument{wave: triangle, volume: 0.2, halfLife: 0.5, vibrato: 0.002, echo: 0.6},
		harmony:      instrument{wave: triangle, volume: 0.09, halfLife: 0.25},
		bass:         instrument{wave: triangle, volume: 0.17, halfLife: 0.9},
		drumLoudness: 0.4,
		sections: []section{{
			chords: "Eb Gm Ab Eb Fm Cm Ab Bb",
			lead: `G5  - - Bb5 F5 G5 | D5 - - - Bb4 - | C5  - - Eb5 Ab5 G5 | G5 - - - . . |
			       Ab5 - - C6 G5 Ab5 | Eb5 - - - G5 - | F5 - Eb5 - C5 Eb5  | D5 - - - . .`,
			harmony: ". 5 8 5 3 5",
			bass:    "1 - -",
			drums:   "k . h . h .",
		}, {
			chords: "Cm Ab Eb Gm Ab Fm Bb Eb",
			lead: `C6  - G5 - Bb5 - | C6  - - Bb5 Ab5 - | Bb5 - Eb5 - G5 - | Bb5 - - - . . |
			       Ab5 - Eb5 - C5 - | Ab5 - - G5 F5 -   | D5 - F5 - Ab5 D5 | Eb5 - - - . .`,
			harmony: "1 3 5 8 5 3",
			bass:    "1 - 5",
			drums:   "k . h . h h",
		}},
	}
}
