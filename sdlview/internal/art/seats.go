package art

import "snakepit/sdlview/internal/gfx"

// Seats is how many players the art can tell apart.
const Seats = 4

// seatPatternSheet marks an area as a seat's without relying on colour: rings,
// stripes, dots or checks. It is white, to be tinted; the variant is the seat.
func seatPatternSheet() *gfx.Sheet {
	const side = 22
	return gfx.NewSheet("seat pattern", side, side, func(p *gfx.Picture, seat uint32) {
		p.Shade(func(x, y int) gfx.Color {
			marked := [Seats]bool{
				min(x, y, side-1-x, side-1-y) == 1,
				(x+y)%6 < 2,
				x%5/2 == 0 && y%5/2 == 0,
				((x+1)/4+(y+1)/4)%2 == 0,
			}
			if marked[seat] {
				return gfx.White
			}
			return 0
		})
	})
}
