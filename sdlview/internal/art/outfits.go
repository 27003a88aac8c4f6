package art

import (
	"fmt"
	"slices"

	"snakepit/rules/party"
	"snakepit/sdlview/internal/gfx"
)

// The choices that make an outfit. A player picks from the first patterns, and a crowd wears them all.
const (
	OutfitColors   = 8
	OutfitPatterns = 4
	CrowdPatterns  = 16
)

// Replays store an outfit's number. The first four patterns take the numbers below this, and each further four as many again.
const firstOutfits = OutfitColors * OutfitPatterns

// Outfit is the look of a snake in a party. Its number is stored in replays.
type Outfit int

// OutfitOf puts a colour and a pattern together.
func OutfitOf(color, pattern int) Outfit {
	return Outfit(pattern/OutfitPatterns*firstOutfits + color*OutfitPatterns + pattern%OutfitPatterns)
}

// NthOutfit dresses a crowd. The first sixteen all differ in pattern and in colour, and outfits repeat only after 128.
func NthOutfit(n int) Outfit { return OutfitOf((n+n/CrowdPatterns)%OutfitColors, n%CrowdPatterns) }

// OutfitUnlike picks a pattern that none of the others wears, and a free colour if there is one.
// There must be fewer than sixteen others.
func OutfitUnlike(others []Outfit) Outfit {
	pattern := 0
	for slices.ContainsFunc(others, func(o Outfit) bool { return o.Pattern() == pattern }) {
		pattern++
	}
	for color := range OutfitColors {
		outfit := OutfitOf(color, pattern)
		if !slices.ContainsFunc(others, func(o Outfit) bool { return o.Color() == color && o.isDeep() == outfit.isDeep() }) {
			return outfit
		}
	}
	return OutfitOf(pattern%OutfitColors, pattern)
}

// isDeep reports whether the pattern is white on a deep colour: see Wear.
func (o Outfit) isDeep() bool { return o.Pattern() >= CrowdPatterns/2 }

// Color is the outfit's, from 0. Any number is some outfit.
func (o Outfit) Color() int { return int(uint(o) / OutfitPatterns % OutfitColors) }

// Pattern is the outfit's, from 0.
func (o Outfit) Pattern() int {
	return int((uint(o)/firstOutfits*OutfitPatterns + uint(o)%OutfitPatterns) % CrowdPatterns)
}

// Wear makes an outfit's skin. Half of the patterns are dark on a bright colour, the first
// of which are the theme's own for the seats. The other half are white on a deep colour.
func (s *Set) Wear(o Outfit) Skin {
	shapes := [CrowdPatterns / 2]pattern{diamonds, bands, stripe, spots, checks, rails, crosses, saddles}
	if !o.isDeep() {
		color := [OutfitColors]gfx.Color{s.Seat[0], s.Seat[1], s.Seat[2], s.Seat[3], 0xffffd83d, 0xffff4f7d, 0xff3fe8c0, 0xffa89cff}[o.Color()]
		return snakeSkin(fmt.Sprint("outfit ", color, o.Pattern()), color, darker(color, 70), shapes[o.Pattern()])
	}
	color := [OutfitColors]gfx.Color{0xffe8402f, 0xff4573f5, 0xffd93fb4, 0xff22a84f, 0xff9457ee, 0xff14a3b0, 0xffcf7a1c, 0xff7f8ca8}[o.Color()]
	skin := snakeSkin(fmt.Sprint("outfit ", color, o.Pattern()), color, gfx.White, shapes[o.Pattern()-len(shapes)])
	skin.Color = lighter(color, 35) // so that a name can be read in it
	return skin
}

// powerSheet is Party's pick-ups. The variant is the party.Power.
func powerSheet() *gfx.Sheet {
	return gfx.NewSheet("power", Tile, Tile, func(p *gfx.Picture, power uint32) {
		switch party.Power(power) {
		case party.Shield:
			p.Stamp(shades(0xff4fa8ff),
				"ooooooooooooo", "olllllwlllllo", "ol####w####so", "ol####w####so", "olwwwwwwwwwso", "ol####w####so", "ol####w####so",
				".ol###w###so.", ".ol###w###so.", "..ol##w##so..", "...ol###so...", "....ossso....", ".....ooo.....")
		case party.Ghost:
			inks := shades(0xffeef1ff)
			inks['k'] = 0xff20244a
			p.Stamp(inks,
				"....ooooo....", "..oo#####oo..", ".o#########o.", ".o#########o.", "o##kk###kk#so", "o##kk###kk#so", "o##########so",
				"o#####k####so", "o##########so", "o#########sso", "o##o###o##sso", "o#o.o#o.o#oso", ".o...o...o.o.")
		case party.Scissors:
			inks := shades(0xffd8e0ee)
			inks['r'] = 0xffff5566
			p.Stamp(inks,
				".w.........w.", ".ww.......ww.", "..w#.....#w..", "..s##...##s..", "...s##.##s...", "....s###s....", ".....#o#.....",
				"....rr.rr....", ".rrrrr.rrrrr.", "rr..rr.rr..rr", "r....r.r....r", "rr..rr.rr..rr", ".rrrr...rrrr.")
		}
	})
}
