// Package sounds synthesises the arcade's chiptune effects, as WAV files in
// memory, and its music, as streams. Each call renders afresh and gives the
// same sound. Any goroutine may call it.
//
// Music and effects each stay within about half of full scale, which leaves
// room to play one over the other.
package sounds

// SampleRate is the number of samples a second in every sound.
const SampleRate = 22050

// Effect names a sound that plays once.
type Effect uint8

// The effects.
const (
	Move      Effect = iota // the menu cursor moves
	Select                  // a menu item is chosen
	Back                    // a menu is left
	Refuse                  // an action is not allowed
	Count                   // one beat of the 3-2-1
	Go                      // the countdown ends
	Eat                     // food is eaten
	Bonus                   // a prize is collected
	ExtraLife               // a life is gained
	Portal                  // a portal is entered
	Crash                   // a life is lost
	Clear                   // a level is finished
	GameOver                // the game is lost
	Victory                 // the game is won
	Reverse                 // the centipede swaps ends
	Line                    // a line is drawn in Dots
	Box                     // a box is closed in Dots
	Join                    // a player joins
)

// EffectCount is how many effects there are.
const EffectCount = 18

// WAV renders the effect as a complete 16-bit mono RIFF WAV file.
// It returns nil for an unknown effect.
func (e Effect) WAV() []byte {
	return e.score().render()
}

// Tune names a piece of background music.
type Tune uint8

// The tunes.
const (
	Silence Tune = iota // no music
	Title               // catchy
	Classic             // sparse and steady
	Garden              // sunny
	Temple              // desert ruins
	Circuit             // fast and neon
	Pantry              // a comic scuttle
	Parlour             // calm, for thinking
)
