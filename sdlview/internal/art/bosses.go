package art

import (
	"cmp"
	"math"

	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

const bossPixels = 2 * Tile

// Mood is how a boss looks.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Angry
	Dazed
)

// BossVariant is a boss's number in its sheet.
func BossVariant(boss rules.Boss, mood Mood) uint32 { return uint32(boss) | uint32(mood)<<2 }

func bossSheet() *gfx.Sheet {
	return gfx.NewSheet("boss", bossPixels, bossPixels, func(p *gfx.Picture, variant uint32) {
		shade := [...]func(x, y float64, mood Mood) gfx.Color{toadPixel, sphinxPixel, corePixel}[variant&3]
		// Each is the same on both sides, so x is measured from the middle.
		p.Shade(func(x, y int) gfx.Color { return shade(math.Abs(float64(x)-14.5), float64(y), Mood(variant>>2)) })
	})
}

// blob is a pixel of a shaded oval with an outline, or 0 outside it.
func blob(dx, dy, width, height float64, color gfx.Color) gfx.Color {
	switch reach := math.Hypot(dx/width, dy/height); {
	case reach > 1:
		return 0
	case reach > 1-1.1/min(width, height):
		return darker(color, 70)
	case dy < -height*0.55:
		return lighter(color, 22)
	case dy > height*0.55:
		return darker(color, 22)
	}
	return color
}

func bossEye(dx, dy float64, mood Mood) gfx.Color {
	switch reach := math.Hypot(dx, dy); {
	case reach > 2.7:
		return 0
	case mood == Dazed && math.Abs(math.Abs(dx)-math.Abs(dy)) < 0.6, mood != Dazed && reach < 1.3:
		return 0xff101018
	case mood == Angry:
		return 0xffff4038
	}
	return 0xfffff6c8
}

func toadPixel(x, y float64, mood Mood) gfx.Color {
	const skin gfx.Color = 0xffa04fc8
	var mouth, wart gfx.Color
	if mood == Angry {
		mouth = blob(x, y-14, 7, 3, 0xffe8305a)
	} else if x < 9 && math.Abs(y-14+x*x/40) < 0.6 {
		mouth = darker(skin, 75)
	}
	if math.Hypot(x-10, y-16) < 1.3 || math.Hypot(x-2, y-9) < 0.8 {
		wart = 0xffffd24a
	}
	return cmp.Or(bossEye(x-6.5, y-5, mood), blob(x-6.5, y-5, 4.6, 4.6, skin), mouth, wart,
		blob(x-7, y-27, 4, 2.4, skin), blob(x, y-22, 7, 5, 0xffffe9b8), blob(x, y-16, 12.5, 11, skin), blob(x-11, y-23, 4, 6, skin))
}

func sphinxPixel(x, y float64, mood Mood) gfx.Color {
	const stone, gold, lapis gfx.Color = 0xffe8b870, 0xffffd23a, 0xff2a5fd0
	var mark, headdress gfx.Color
	if (x < 2.6 && y == 17) || (x < 1 && y >= 13 && y <= 14) || (y >= 26 && y < 29 && (x == 7.5 || x == 10.5)) {
		mark = darker(stone, 60)
	} else if x < 1.6 && y >= 1 && y <= 4 {
		mark = 0xffff4038
	}
	if edge := min(6+y*0.6, 14.6); y <= 21 && x <= edge {
		headdress = gold
		if x > edge-1 || y == 0 || y == 21 {
			headdress = darker(gold, 75)
		} else if int(y)/2%2 == 1 {
			headdress = lapis
		}
	}
	return cmp.Or(bossEye(x-3.5, y-11, mood), mark, blob(x, y-12.5, 7.6, 8.5, stone), blob(x-9, y-26, 5.4, 3.9, stone), headdress, blob(x, y-23, 10, 6, darker(stone, 15)))
}

func corePixel(x, y float64, mood Mood) gfx.Color {
	dy := math.Abs(y - 14.5)
	ring, radius := max(x, dy), math.Hypot(x, dy)
	glow := [...]gfx.Color{0xffff4fd0, 0xffff3830, 0xff7088a0}[mood]
	switch {
	case radius < 2.2:
		return [...]gfx.Color{0xff101018, gfx.White, 0xff101018}[mood]
	case radius < 6:
		return lighter(glow, int(60-10*radius))
	case radius < 7.6:
		return 0xfff0f4ff
	case ring < 10.6 && min(x, dy) < 1:
		return glow
	case ring < 10.6:
		return 0xff23284a
	case ring < 12:
		return lighter(glow, 30)
	case min(x, dy) < 10 && int(min(x, dy)+1)%4 < 2:
		return 0xffd8dcea
	}
	return 0
}
