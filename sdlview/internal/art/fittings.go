package art

import (
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
)

// KeyColor is that of a key or its door. They differ in shape too.
func KeyColor(tile rules.Tile) gfx.Color {
	if tile == rules.BrassKey || tile == rules.BrassDoor {
		return 0xffffc93a
	}
	return 0xffb9d8f5
}

// fittingSheet is keys, doors, gates and bonus spots. The variant is the tile.
func fittingSheet() *gfx.Sheet {
	return gfx.NewSheet("fitting", Tile, Tile, func(p *gfx.Picture, variant uint32) {
		tile := rules.Tile(variant)
		d, isGate := tile.Gate()
		switch {
		case isGate:
			paintGate(p, d)
		case tile == rules.BrassKey:
			p.Stamp(shades(KeyColor(tile)), "..ooo..........", ".oll#o.........", "ol#o##ooooooooo", "olo.o#llllllllo", "o##o##ss#ss#sso", ".o##sooo#oo#oo.", "..ooo..osooso..", "........o..o...")
		case tile == rules.SilverKey:
			p.Stamp(shades(KeyColor(tile)), "ooooooo........", "olllllo........", "olooo#ooooooooo", "olo.o#llllllllo", "olooo#sssss#sso", "o#ssssoooo###o.", "ooooooo..ossso.", "..........ooo..")
		case tile == rules.BonusSpot:
			p.Stamp(map[rune]gfx.Color{'#': 0x70ffe36b}, "..#.#.#..", ".........", "#.......#", ".........", "#.......#", ".........", "#.......#", ".........", "..#.#.#..")
		default:
			paintDoor(p, tile)
		}
	})
}

func paintGate(p *gfx.Picture, d rules.Dir) {
	stampFacing(p, d, map[rune]gfx.Color{'#': 0xff7dffd0, 's': 0xff2fae88, 'o': 0xff0a2a24, 'b': 0xffff6a5a},
		"bbbbbbbbbbbbbbb",
		"ooooooooooooooo",
		"......ooo......",
		".....o###o.....",
		"....o##s##o....",
		"...o##sos##o...",
		"..o##so.os##o..",
		"..oooo.o.oooo..",
		"......o#o......",
		".....o###o.....",
		"....o##s##o....",
		"...o##sos##o...",
		"..o##so.os##o..",
		"..oooo...oooo..",
		"...............")
}

func paintDoor(p *gfx.Picture, tile rules.Tile) {
	color := KeyColor(tile)
	p.Shade(func(x, y int) gfx.Color {
		dx, dy := abs(x-Tile/2), abs(y-6)
		plate := max(dx, abs(y-7)) <= 4 && (tile == rules.SilverDoor || dx+abs(y-7) <= 6)
		switch {
		case (dx <= 1 && dy <= 1) || (dx == 0 && y >= 6 && y <= 10):
			return darker(color, 85)
		case plate:
			return lighter(color, 15)
		case max(dx, abs(y-7)) == 7:
			return darker(color, 70)
		case x%3 == 1:
			return darker(color, 20)
		}
		return darker(color, 55)
	})
}

// MedalColor is a medal's, by its arcade.Medal.
func MedalColor(medal arcade.Medal) gfx.Color {
	return [...]gfx.Color{0xff3a4270, 0xffd98a4a, 0xffcfdcee, 0xffffd23a}[medal]
}

// medalSheet shows one, two or three pips, so that medals differ by more than colour.
// One that is still to win is an empty, dotted ring.
func medalSheet() *gfx.Sheet {
	return gfx.NewSheet("medal", Tile, Tile, func(p *gfx.Picture, variant uint32) {
		inks := shades(MedalColor(arcade.Medal(variant)))
		if arcade.Medal(variant) == arcade.NoMedal {
			p.Stamp(inks,
				"....l.l....", "..l.....l..", ".l.......l.", "...........", "l.........l", "...........",
				"l.........l", "...........", ".l.......l.", "..l.....l..", "....l.l....")
			return
		}
		inks['r'], inks['b'] = 0xffe8404f, 0xff4f7be8
		pips := [...]string{"", "..ol###o###so..", "..ol##o#o##so..", "..ol#o#o#o#so.."}[variant]
		p.Stamp(inks,
			"..rrr.....bbb..",
			"...rrr...bbb...",
			"....rrr.bbb....",
			".....ooooo.....",
			"....ollll#o....",
			"...olw#####o...",
			"..ol#######so..",
			pips, pips, pips,
			"..o########so..",
			"..o#######sso..",
			"...o#####sso...",
			"....ossssso....",
			".....ooooo.....")
	})
}
