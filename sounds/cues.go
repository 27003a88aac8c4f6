package sounds

// Cue names a sound of the second edition that plays once.
type Cue uint8

// The cues.
const (
	Dash       Cue = iota // a dash begins
	Strain                // a crash is being held off
	Escape                // and was avoided
	ChainBreak            // the chain's timer ran out
	Offer                 // a bonus appears
	Unlock                // a key is taken
	Squeak                // a mouse is bitten
	Catch                 // something is shut in
	Warn                  // an attack is coming
	Strike                // and comes
	Thud                  // something heavy lands, or shrugs off a blow
	BossHit               // a boss is hurt
	Chink                 // a line of the tally is added
	Medal                 // a medal is given
	cueCount
)

// WAV renders the cue as Effect.WAV does.
func (c Cue) WAV() []byte { return c.score().render() }

func (c Cue) score() score {
	var (
		whoosh = instrument{wave: noise, volume: 0.1, halfLife: 0.06, slide: 18}
		creak  = instrument{wave: pulse, volume: 0.2, slide: 3, vibrato: 0.06}
		lift   = instrument{wave: triangle, volume: 0.3, halfLife: 0.1, slide: 7}
		droop  = instrument{wave: triangle, volume: 0.24, halfLife: 0.12, slide: -5}
		bell   = instrument{wave: triangle, volume: 0.28, halfLife: 0.12}
		chime  = instrument{wave: pulse, volume: 0.16, halfLife: 0.1}
		alarm  = instrument{wave: square, volume: 0.13, halfLife: 0.2}
		blast  = instrument{wave: noise, volume: 0.22, halfLife: 0.1, slide: -20}
		boom   = instrument{wave: triangle, volume: 0.26, halfLife: 0.12, slide: -14}
	)
	return map[Cue]score{
		Dash:       phrase(0.13, part{whoosh, "C6"}),
		Strain:     phrase(0.15, part{creak, "A3"}),
		Escape:     phrase(0.16, part{lift, "E5 B5"}),
		ChainBreak: phrase(0.2, part{droop, "A4 E4"}),
		Offer:      phrase(0.3, part{bell, "E6 B5 E6 B6"}),
		Unlock:     phrase(0.4, part{chime, "D5 . D5 A5 D6 - -"}, part{boom, ". . . . D4 - -"}),
		Squeak:     phrase(0.14, part{lift, "A6 C7"}),
		Catch:      phrase(0.45, part{chime, "C5 G5 C6 E6 G6 C7 - -"}, part{blast, "C6 - - . . . . ."}),
		Warn:       phrase(0.5, part{alarm, "F4 B4 F4 B4"}),
		Strike:     phrase(0.3, part{blast, "G6"}, part{alarm, "B3"}),
		Thud:       phrase(0.25, part{boom, "A3"}),
		BossHit:    phrase(0.8, part{blast, "C7 - G6 - C6 - - -"}, part{chime, "G4 C5 E5 G5 C6 E6 G6 -"}),
		Chink:      phrase(0.07, part{bell, "B5"}),
		Medal:      jingle(0.8, "G5 C6 E6 G6 - E6 G6 - -", "E5 G5 C6 E6 - C6 E6 - -", "C4 - - G3 - - C4 - -"),
	}[c]
}

// Bite is the sound of the nth bite of a chain. It climbs a scale for eight
// bites, and then circles at the top of it.
type Bite uint8

// BiteOf is the bite for a chain of some length. There are only twelve, so a caller can cache them.
func BiteOf(chain int) Bite {
	if chain > 8 {
		chain = 9 + (chain-9)%4
	}
	return Bite(chain)
}

// WAV renders the bite as Effect.WAV does.
func (b Bite) WAV() []byte {
	steps := [...]string{"G4 C5", "A4 D5", "C5 E5", "D5 G5", "E5 A5", "G5 C6", "A5 D6", "C6 E6", "C6 G6", "C6 E6", "D6 A6", "C6 G6"}
	gulp := instrument{wave: square, volume: 0.19, halfLife: 0.05, slide: 0.5}
	nth := min(max(int(b), 1), len(steps))
	return phrase(0.09, part{gulp, steps[nth-1]}).render()
}
