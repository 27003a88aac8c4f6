package art

import (
	"slices"

	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
)

// stampFacing paints art that is drawn facing north, turned to face d.
func stampFacing(p *gfx.Picture, d rules.Dir, inks map[rune]gfx.Color, rows ...string) {
	upright := gfx.Picture{W: p.W, H: p.H, Pixels: make([]gfx.Color, len(p.Pixels))}
	upright.Stamp(inks, rows...)
	p.Shade(func(x, y int) gfx.Color {
		for range d {
			x, y = y, p.W-1-x
		}
		return upright.Pixels[y*p.W+x]
	})
}

// strideBit, above a direction's two bits, picks the second picture of a walk.
const strideBit = 4

// Walking is the variant of a mouse or a beetle.
func Walking(d rules.Dir, stride bool) uint32 {
	if stride {
		return uint32(d) | strideBit
	}
	return uint32(d)
}

func mouseSheet() *gfx.Sheet {
	return gfx.NewSheet("mouse", Tile, Tile, func(p *gfx.Picture, variant uint32) {
		inks := shades(0xffe4dcd8)
		inks['p'], inks['k'] = 0xffff8fa8, 0xff101018
		tail := [2][2]string{{"......p......", ".......ppp..."}, {"......p......", "...ppp......."}}[variant/strideBit]
		stampFacing(p, rules.Dir(variant&3), inks,
			"......p......",
			".....o#o.....",
			"....o###o....",
			"....ok#ko....",
			".ooo#####ooo.",
			"oppo#####oppo",
			"oppo#l###oppo",
			".oo#l#####oo.",
			"..o#l####so..",
			"..o######so..",
			"..o#####sso..",
			"...o#sssso...",
			"....ooooo....",
			tail[0], tail[1])
	})
}

func beetleSheet(name string, shell gfx.Color) *gfx.Sheet {
	return gfx.NewSheet(name+" beetle", Tile, Tile, func(p *gfx.Picture, variant uint32) {
		inks := shades(shell)
		inks['k'], inks['e'] = 0xff2a1a30, 0xffffe9b0
		rows := []string{
			"....e.....e....",
			"....ee...ee....",
			".....ooooo.....",
			"e...owkkkwo....",
			".e..okkkkko..ee",
			"..eo###k###oe..",
			"..o#l##k###so..",
			"eeo#lk#k#k#so..",
			"..o#kk#k#kksoee",
			"..o####k###so..",
			"..o#kk#k#kkso..",
			".eo##k#k#kssoe.",
			"e..o###k#sso.e.",
			"....oosksoo..e.",
			"......ooo......",
		}
		if variant&strideBit != 0 {
			for i, row := range rows {
				mirrored := []byte(row)
				slices.Reverse(mirrored)
				rows[i] = string(mirrored)
			}
		}
		stampFacing(p, rules.Dir(variant&3), inks, rows...)
	})
}
