package sounds

func (e Effect) score() score {
	var (
		blip   = instrument{wave: triangle, volume: 0.28, halfLife: 0.05}
		buzz   = instrument{wave: pulse, volume: 0.11, halfLife: 0.1}
		beep   = instrument{wave: square, volume: 0.22, halfLife: 0.2}
		chime  = instrument{wave: pulse, volume: 0.24, halfLife: 0.09}
		gulp   = instrument{wave: square, volume: 0.24, halfLife: 0.06, slide: 5}
		rise   = instrument{wave: triangle, volume: 0.3, slide: 12}
		fall   = instrument{wave: triangle, volume: 0.3, slide: -12}
		pencil = instrument{wave: triangle, volume: 0.36, halfLife: 0.03, slide: 3}
		smash  = instrument{wave: noise, volume: 0.3, halfLife: 0.13, slide: -36}
		thud   = instrument{wave: square, volume: 0.18, halfLife: 0.12, slide: -24}
	)
	return map[Effect]score{
		Move:      phrase(0.05, part{blip, "A5"}),
		Select:    phrase(0.13, part{blip, "A5 E6 -"}),
		Back:      phrase(0.13, part{blip, "A5 D5 -"}),
		Refuse:    phrase(0.2, part{buzz, "Eb3 - . D3 - -"}),
		Count:     phrase(0.15, part{beep, "D5"}),
		Go:        phrase(0.45, part{beep, "D6"}, part{beep, "A5"}),
		Eat:       phrase(0.1, part{gulp, "G4 E5"}),
		Bonus:     phrase(0.36, part{chime, "A5 C#6 E6 B5 E6 A6 - -"}),
		ExtraLife: phrase(0.7, part{chime, "F5 A5 C6 G5 Bb5 D6 A5 C6 F6 - - -"}),
		Portal:    phrase(0.36, part{rise, "C4 G4 D5 A5"}, part{buzz, "G5 D5 A5 E5 B5 F#5 C#6 -"}),
		Crash:     phrase(0.6, part{smash, "C7"}, part{thud, "G3"}),
		Clear: jingle(1.4,
			"D5 G5 B5 G5 E5 A5 C6 A5 | B5 D6 G6 - - - - -",
			"B4 -  D5 -  C5 -  F#5 - | G5 -  B5 - - - - -",
			"G3 -  -  -  C3 -  D3 -  | G3 -  G2 - - - - -",
		),
		GameOver: jingle(2.6,
			"G5 - Eb5 D5 | F5  - Db5 B4 | C5  - - -",
			"C5 - G4  -  | Ab4 - F4  -  | Eb4 - - -",
			"C3 - Eb3 -  | Db3 - G2  -  | C3  - - -",
		),
		Victory: jingle(2.9,
			"A4  D5 F#5 A5 - F#5 | B5 - G5 C#6 - A5 | D6  A5 E6 F#6 - E6  | D6  - - - - -",
			"F#4 A4 D5  F#5 - D5 | D5 - B4 E5  - G5 | F#5 -  G5 A5  - C#6 | F#5 - - - - -",
			"D3  -  -   D3  - -  | G3 - -  A3  - -  | B3  -  -  A3  - A2  | D3  - - - - -",
		),
		Reverse: phrase(0.2, part{fall, "E5 ."}, part{rise, ". G4"}),
		Line:    phrase(0.07, part{pencil, "E5"}),
		Box:     phrase(0.26, part{chime, "G5 D6 B5 G6 - -"}),
		Join:    phrase(0.34, part{beep, "D5 . G5 A5 D6 - -"}),
	}[e]
}

// jingle scores a short piece in three-part harmony.
func jingle(seconds float64, lead, harmony, bass string) score {
	return phrase(seconds,
		part{instrument{wave: pulse, volume: 0.14, halfLife: 0.4, vibrato: 0.005}, lead},
		part{instrument{wave: square, volume: 0.08, halfLife: 0.4}, harmony},
		part{instrument{wave: triangle, volume: 0.2, halfLife: 0.6}, bass},
	)
}
