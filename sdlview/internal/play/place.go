package play

import (
	"snakepit/internal/records"
	"snakepit/internal/words"
)

// TellPlace words a place in the class, and who is next to be caught.
func TellPlace(c *words.Catalogue, p records.Place) (place, ahead string) {
	// Translators: the player's place, the number of players, and the player's score.
	place = c.F("You are #%d of %d, with %d.", p.Number, p.Of, p.Points)
	if p.Number == 1 {
		return place, c.T("You lead the class!")
	}
	// Translators: another player's name and score.
	return place, c.F("%s is just ahead, with %d.", p.Ahead.Name, p.Ahead.Points)
}
