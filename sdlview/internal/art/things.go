package art

import (
	"math"

	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

// shades are the inks of a round thing: outline, shadow, body, light and glint.
func shades(c gfx.Color) map[rune]gfx.Color {
	return map[rune]gfx.Color{'o': darker(c, 65), 's': darker(c, 28), '#': c, 'l': lighter(c, 35), 'w': gfx.White}
}

func appleSheet(name string, skin, leaf gfx.Color) *gfx.Sheet {
	return gfx.NewSheet(name+" apple", Tile, Tile, func(p *gfx.Picture, _ uint32) {
		inks := shades(skin)
		inks['g'], inks['b'] = leaf, 0xffa06a35
		p.Stamp(inks,
			"......b..gg..",
			"......b.ggg..",
			"..ooo.bggoo..",
			".o###obo###o.",
			"o#ll#######so",
			"o#wl#######so",
			"o#l########so",
			"o#l########so",
			"o#########sso",
			"o#########sso",
			".o#######sso.",
			".os####sssso.",
			"..ossssssso..",
			"...ooo.ooo...")
	})
}

func paintHeart(p *gfx.Picture, _ uint32) {
	p.Stamp(shades(0xffff4f7d),
		"..ooo...ooo..",
		".o###o.o###o.",
		"o#wl##o####so",
		"o#l########so",
		"o##########so",
		"o#########sso",
		".o#######sso.",
		"..o#####sso..",
		"...o###sso...",
		"....o#sso....",
		".....oso.....",
		"......o......")
}

func bonusSheet() *gfx.Sheet {
	return gfx.NewSheet("bonus", Tile, Tile, func(p *gfx.Picture, variant uint32) {
		switch rules.Bonus(variant) {
		case rules.ExtraLife:
			paintHeart(p, 0)
		case rules.DoublePoints:
			p.Stamp(shades(0xffffcf2e),
				"....ooooooo....",
				"..oolllllllooo.",
				".oll########so.",
				".ol#####ooo##so",
				"ol#####o###o#so",
				"ol#o#o#####o#so",
				"ol##o#####o##so",
				"ol#o#o###o###so",
				"ol######o####so",
				"ol#####ooooo#so",
				".o##########so.",
				".os########sso.",
				"..oosssssssoo..",
				"....ooooooo....")
		case rules.Shrink:
			inks := shades(0xff45b8ff)
			inks['b'], inks['e'] = 0xffc08a50, 0xffd8f0ff
			p.Stamp(inks,
				".....bbb.....",
				"....eeeee....",
				".....e.e.....",
				".....e.e.....",
				"....e...e....",
				"...e.....e...",
				"..ellllllle..",
				".e#w#######e.",
				"e##l#######se",
				"e#########sse",
				"e########ssse",
				".essssssssse.",
				"..eeeeeeeee..")
		}
	})
}

// portalSheet is a whirlpool. Pairs differ in colour and in their number of arms.
func portalSheet() *gfx.Sheet {
	colors := [...]gfx.Color{
		0xffffffff, 0xff4fb4ff, 0xffff8a2b, 0xffd46bff, 0xff5cf07a,
		0xffffe14d, 0xffff5f9e, 0xff4ff0e0, 0xffff5544, 0xff9a9aff,
	}
	return gfx.NewSheet("portal", Tile, Tile, func(p *gfx.Picture, digit uint32) {
		color := colors[digit]
		p.Shade(func(x, y int) gfx.Color {
			dx, dy := float64(x-Tile/2), float64(y-Tile/2)
			radius := math.Hypot(dx, dy)
			switch {
			case radius > 7.5:
				return 0
			case radius > 6.2:
				return lighter(color, 20)
			case radius > 1.2 && math.Sin(math.Atan2(dy, dx)*float64(1+(digit+4)%5)+radius*1.3) > 0.1:
				return darker(color, 55-int(radius*9))
			}
			return darker(color, 88)
		})
	})
}

func discSheet() *gfx.Sheet {
	return gfx.NewSheet("disc", Tile, Tile, func(p *gfx.Picture, _ uint32) {
		p.Shade(func(x, y int) gfx.Color {
			if math.Hypot(float64(x-Tile/2), float64(y-Tile/2)) > 7.4 {
				return 0
			}
			return gfx.White
		})
	})
}

func iconSheet() *gfx.Sheet {
	return gfx.NewSheet("icon", 16, 16, func(p *gfx.Picture, _ uint32) {
		inks := shades(0xffa6e832)
		inks['.'], inks['r'], inks['k'], inks['g'] = 0xff151932, 0xffff3b4b, 0xff101018, 0xff36a558
		p.Stamp(inks,
			" .............. ",
			"........llll....",
			"...lllll#wk#l...",
			"..l######ww###r.",
			"..###ssss####s.r",
			"..###....ssss...",
			"..###lllllll....",
			"..s#########l...",
			"...sssssss###l..",
			"..........s###..",
			"....g.....l###..",
			"..rrgr.lll###s..",
			".rwrrr.s####s...",
			".rrrrr..ssss....",
			"..rrr...........",
			" .............. ")
	})
}
