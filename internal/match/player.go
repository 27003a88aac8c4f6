package match

import (
	"snakepit/internal/enum"
	"snakepit/internal/words"
)

// Player is who sits in a seat.
type Player uint8

// The players.
const (
	Human    Player = iota
	Computer        // the game's best
	Easy
	Medium
	Hard
	Expert
	Remote // across the network
	playerCount
	// Program is a student's program. It is past playerCount so that UnmarshalText refuses it, and no setting can name one.
	Program = playerCount
)

func (p Player) String() string {
	return [...]string{"human", "computer", "easy", "medium", "hard", "expert", "remote", "program"}[p]
}

// Title is what a screen calls this kind of player.
func (p Player) Title() string {
	return [...]string{
		words.Mark("Person"), words.Mark("Computer"), words.Mark("Easy"), words.Mark("Medium"), words.Mark("Hard"), words.Mark("Expert"),
		words.Mark("On the network"), words.Mark("Program"),
	}[p]
}

// MarshalText writes the player's name.
func (p Player) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the player's name.
func (p *Player) UnmarshalText(text []byte) error { return enum.Parse("player", playerCount, text, p) }

// IsComputer reports whether a built-in computer or a student's program chooses this seat's moves.
func (p Player) IsComputer() bool { return p != Human && p != Remote }
