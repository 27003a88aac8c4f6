package settings

import (
	"strings"

	"snakepit/internal/enum"
	"snakepit/internal/words"
)

// Pattern is what the player's snake wears in Arcade, Endless and Daily.
type Pattern uint8

// The patterns, in the order in which medals open them. NativePattern is each world's own.
const (
	NativePattern Pattern = iota
	BeePattern
	RacerPattern
	LeopardPattern
	FrostPattern
	ChequerPattern
	CandyPattern
	NeonPattern
	GildedPattern
	PatternCount
)

// Title is the pattern's name on screen.
func (p Pattern) Title() string {
	return [PatternCount]string{
		words.Mark("Standard"), words.Mark("Bee"), words.Mark("Racer"), words.Mark("Leopard"), words.Mark("Frost"),
		words.Mark("Chequer"), words.Mark("Candy"), words.Mark("Neon"), words.Mark("Gilded"),
	}[p]
}

// String is the pattern's name in a file.
func (p Pattern) String() string {
	if p == NativePattern {
		return "native"
	}
	return strings.ToLower(p.Title())
}

// MarshalText writes the pattern's name.
func (p Pattern) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the pattern's name.
func (p *Pattern) UnmarshalText(text []byte) error {
	return enum.Parse("pattern", PatternCount, text, p)
}
