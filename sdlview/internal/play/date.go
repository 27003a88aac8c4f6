package play

import (
	"snakepit/internal/match"
	"snakepit/internal/words"
)

// DayAndMonth words a date without its year.
func DayAndMonth(c *words.Catalogue, day match.Day) string {
	dates := [...]string{
		// Translators: %d is the day of the month.
		words.Mark("%d January"), words.Mark("%d February"), words.Mark("%d March"), words.Mark("%d April"),
		words.Mark("%d May"), words.Mark("%d June"), words.Mark("%d July"), words.Mark("%d August"),
		words.Mark("%d September"), words.Mark("%d October"), words.Mark("%d November"), words.Mark("%d December"),
	}
	date := day.Date()
	return c.F(dates[date.Month()-1], date.Day())
}
