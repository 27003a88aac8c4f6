package art

import (
	"math"

	"snakepit/sdlview/internal/gfx"
)

func tinSheet() *gfx.Sheet {
	return gfx.NewSheet("tin", Tile, Tile, func(p *gfx.Picture, _ uint32) {
		p.Stamp(map[rune]gfx.Color{
			'o': 0xff0d1030, 'w': 0xfff2f6ff, 'm': 0xffaab4c8, 'd': 0xff66708a,
			'b': 0xff2b62e0, 'n': 0xff1c409c, 'y': 0xffffd83d, 'p': 0xffff8fa8, 'q': 0xffe0607f,
		},
			"..ooooooooooo..",
			".owwwwwwddwwmo.",
			"owmmmmmdmmdmmdo",
			"owmmmmmmddmmmdo",
			"oddddddddddddoo",
			"obyybyybyybyyno",
			"obbbbbbbbbbbbno",
			"obbpwppppppbbno",
			"obpppppqpppqbno",
			"obbqqqqqqqqbbno",
			"obbbbbbbbbbbnno",
			".ommmmmmmmmddo.",
			"..ooooooooooo..")
	})
}

// centipedeSkin is a chain of armoured beads, with legs that swing as it strides.
func centipedeSkin(name string, shell, legs gfx.Color) Skin {
	const headLength, bead = 13.0, Tile / 2.0
	return Skin{Color: shell, Legs: true, Sheet: skinSheet(name, func(b bodyPixel) gfx.Color {
		side, offset := math.Abs(b.across), math.Mod(b.along, bead)-bead/2
		width := min(4.9-offset*offset*0.11, 1.2+b.fromTail*0.5)
		color := shell
		if b.along > bead {
			color = shell.Mix(legs, 28)
		}
		if b.fromNose < headLength {
			t := (b.fromNose - 8) / 5.6
			width, color = 6.2*math.Sqrt(max(1-t*t, 0)), lighter(shell, 12)
			if eye := eyeColor(b, 7, 2.7); eye != 0 {
				return eye
			}
			if b.fromNose < 4.5 && math.Abs(side-(6-b.fromNose*0.9)) < 0.7 {
				return legs // a feeler
			}
		} else if side > width && side < 7.4 && b.fromTail > 4 {
			// Opposite legs swing opposite ways, and each bead is out of step with the last.
			swing := 0.65
			if b.Stride != (b.across > 0) != (b.along > bead) {
				swing = -swing
			}
			if math.Abs(offset-swing*(side-4.5)) < 0.75 {
				return legs
			}
		}
		switch {
		case side > width || width == 0:
			return 0
		case side > width-0.9:
			return darker(color, 60)
		case side > 0.9 && side < 2.9 && b.lit > 0.3 && math.Abs(offset) < 1.7:
			return lighter(color, 45)
		}
		return color
	})}
}
