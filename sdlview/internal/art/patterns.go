package art

import (
	"fmt"
	"math"

	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
)

// A pattern says which pixels of the back take the second colour. It is given
// the distance from the cell's middle along the spine, and from the spine.
type pattern func(along, across float64) bool

func diamonds(along, across float64) bool { return along+1.4*across < 4.6 && along+1.4*across > 1.1 }
func bands(along, _ float64) bool         { return along < 1.6 || along > 6.6 }
func stripe(along, across float64) bool   { return across < 1.1 && along < 5.6 }
func spots(along, across float64) bool    { return math.Hypot(along-3.6, across) < 2 }
func checks(along, across float64) bool   { return (along < 3.6) == (across < 1.6) }
func rails(_, across float64) bool        { return across > 1.4 && across < 2.6 }
func crosses(along, across float64) bool  { return math.Abs(along-across) < 1.1 }
func saddles(along, _ float64) bool       { return along < 3.6 }

// Patterned is the player's snake in a world, wearing a pattern.
// The themes that are about seeing clearly keep their own colour.
func (s *Set) Patterned(p settings.Pattern, w *World) Skin {
	if p == settings.NativePattern {
		return w.Snake
	}
	look := [settings.PatternCount]struct {
		color, second gfx.Color
		marked        pattern
	}{
		settings.BeePattern:     {0xffffdf3d, 0xff20180c, saddles},
		settings.RacerPattern:   {0xfff4f6ff, 0xff1f5fe8, rails},
		settings.LeopardPattern: {0xffe8c58a, 0xff3a2210, spots},
		settings.FrostPattern:   {0xff8fdcff, gfx.White, crosses},
		settings.ChequerPattern: {0xfff4f4f4, 0xff181820, checks},
		settings.CandyPattern:   {0xfffff0f4, 0xffff4f7d, bands},
		settings.NeonPattern:    {0xff2ff5e0, 0xff1a1060, stripe},
		settings.GildedPattern:  {0xffffc21f, 0xfffffbe0, diamonds},
	}[p]
	if s.Theme == settings.ColourBlindTheme || s.Theme == settings.ContrastTheme {
		look.color, look.second = w.Snake.Color, darker(w.Snake.Color, 75)
	}
	return snakeSkin(fmt.Sprint("pattern ", p, look.color), look.color, look.second, look.marked)
}
