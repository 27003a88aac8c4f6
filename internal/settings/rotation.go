package settings

import (
	"fmt"

	"snakepit/internal/words"
)

// Rotation is how far the picture is turned clockwise, in degrees.
type Rotation int

// Quarters counts the quarter turns.
func (r Rotation) Quarters() int { return int(r) / 90 }

// Check refuses what is not a whole number of quarter turns.
func (r Rotation) Check() error {
	if r < 0 || r > 270 || r%90 != 0 {
		return fmt.Errorf("must be 0, 90, 180 or 270, not %d", r)
	}
	return nil
}

// Title is the rotation's name on screen.
func (r Rotation) Title() string {
	return [...]string{words.Mark("Upright"), words.Mark("Right"), words.Mark("Upside down"), words.Mark("Left")}[r.Quarters()]
}
