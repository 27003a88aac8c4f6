// Package fonts embeds the game's typeface: Press Start 2P, unmodified, under
// the SIL Open Font License (OFL.txt).
package fonts

import _ "embed" // for the typeface

//go:embed PressStart2P-Regular.ttf
var pixel []byte

// Pixel returns the TrueType file. Its glyphs are drawn on a grid of 8×8 pixels.
// The bytes live as long as the program and must not be changed.
func Pixel() []byte { return pixel }
