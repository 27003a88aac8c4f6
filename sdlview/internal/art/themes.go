package art

import (
	"fmt"

	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

func paletteOf(theme settings.Theme) Palette {
	p := Palette{
		Back: 0xff0b0d1c, Panel: 0xff151932, Raised: 0xff262d58, Edge: 0xff414b85,
		Text: 0xffeef1ff, Dim: 0xff929bca, Accent: 0xffffd83d, Warm: 0xffff9a2e,
		Good: 0xff7cf04e, Bad: 0xffff5566,
		Seat: [Seats]gfx.Color{0xff4fc8ff, 0xffff7a59, 0xff9bea4a, 0xffe58bff},
		Wall: 0xffffff00, Snake: 0xff00ff00, Apple: 0xffff0000, Rival: 0xffff00ff, Spam: 0xffff80a0,
	}
	// Okabe and Ito's colours stay distinct in every common kind of colour blindness.
	const sky, orange, yellow, purple gfx.Color = 0xff56b4e9, 0xffe69f00, 0xfff0e442, 0xffcc79a7
	switch theme {
	case settings.BlueTheme:
		p.Wall, p.Accent, p.Warm = 0xff0000ff, 0xff7fdcff, 0xff3f94ff
	case settings.ColourBlindTheme:
		p.Accent, p.Warm, p.Good, p.Bad = yellow, orange, sky, orange
		p.Seat = [Seats]gfx.Color{sky, orange, 0xfff4f4f4, purple}
		p.Wall, p.Snake, p.Apple, p.Rival, p.Spam = 0xff9a9a9a, sky, orange, gfx.White, yellow
	case settings.ContrastTheme:
		p.Back, p.Panel, p.Raised, p.Edge = gfx.Black, gfx.Black, 0xff303030, 0xffb0b0b0
		p.Text, p.Dim, p.Accent, p.Warm, p.Good, p.Bad = gfx.White, 0xffdcdcdc, 0xffffff00, 0xffffff00, 0xff00ffff, 0xffff9090
		p.Seat = [Seats]gfx.Color{0xff00ffff, 0xffffff00, gfx.White, 0xffff80ff}
		p.Wall, p.Snake, p.Apple, p.Rival, p.Spam = gfx.White, 0xff00ffff, 0xffffff00, 0xffff80ff, 0xffffff00
	}
	return p
}

// dress gives the creatures their skins, and in the themes that are about
// seeing clearly, repaints the worlds in the palette's colours.
func (s *Set) dress() {
	theme := s.Theme.String()
	for seat, marked := range [Seats]pattern{diamonds, bands, stripe, spots} {
		s.SeatSnake[seat] = snakeSkin(fmt.Sprint(theme, " seat ", seat), s.Seat[seat], darker(s.Seat[seat], 70), marked)
	}
	s.Centipede = centipedeSkin("centipede", 0xff3fdc8a, 0xffffe066)
	s.Ghost = snakeSkin("ghost", 0xffe4ecff, 0xff8f9cc8, diamonds)
	if s.Theme != settings.ColourBlindTheme && s.Theme != settings.ContrastTheme {
		return
	}
	s.Centipede = centipedeSkin(theme+" centipede", s.Snake, gfx.White)
	// Nothing that kills has the colour of food, no wall has the snake's, and a plain apple is not golden.
	s.Beetle = beetleSheet(theme, s.Seat[3])
	s.worlds[rules.Circuit].Stone, s.worlds[rules.Circuit].Wall = steel, steelWall()
	const vermilion gfx.Color = 0xfff0502a
	s.worlds[rules.Garden].Floor = s.Night.Floor // these colours need a dark floor
	for _, w := range []*World{&s.Night, &s.worlds[rules.Garden], &s.worlds[rules.Temple], &s.worlds[rules.Circuit], &s.worlds[rules.Pantry]} {
		w.Snake = snakeSkin(theme+" snake", s.Snake, darker(s.Snake, 55), diamonds)
		w.Rival = snakeSkin(theme+" rival", s.Rival, gfx.Black, bands)
		w.Apple = appleSheet(theme, vermilion, gfx.White)
		if s.Theme == settings.ContrastTheme {
			w.Pattern, w.Backdrop, w.Stone, w.Floor = nil, gfx.Black, gfx.White, floorSheet(theme, gfx.Black, gfx.Black)
			w.Wall = wallSheet(theme, func(p wallPixel) gfx.Color {
				if p.depth < 3 {
					return gfx.White
				}
				return 0xff707070
			})
		}
	}
}
