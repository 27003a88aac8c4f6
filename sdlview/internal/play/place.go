package play

import (
	"fmt"

	"snakepit/internal/records"
)

// DescribePlace words a place in the class, and who is next to be caught.
func DescribePlace(p records.Place) (place, ahead string) {
	place = fmt.Sprintf("You are #%d of %d, with %d.", p.Number, p.Of, p.Points)
	if p.Number == 1 {
		return place, "You lead the class!"
	}
	return place, fmt.Sprintf("%s is just ahead, with %d.", p.Ahead.Name, p.Ahead.Points)
}
