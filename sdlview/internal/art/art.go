// Package art paints the games' tiles. Nothing is painted until it is drawn.
package art

import (
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sounds"
)

// Tile is the side of a cell in logical pixels.
const Tile = 15

// Palette is a theme's colours.
type Palette struct {
	Back, Panel, Raised, Edge gfx.Color
	Text, Dim                 gfx.Color
	Accent, Warm              gfx.Color
	Good, Bad                 gfx.Color

	Seat [Seats]gfx.Color

	// The flat colours of the Classic boards.
	Wall, Snake, Apple, Rival, Spam gfx.Color
}

// World is the look and sound of a group of levels.
type World struct {
	Name     string
	Tune     sounds.Tune
	Backdrop gfx.Color  // around the map
	Pattern  *gfx.Sheet // drawn in place of the Backdrop, unless it is nil
	Stone    gfx.Color  // the walls' colour, for frames and headings
	Floor    *gfx.Sheet // two cells square; see floorVariant
	Wall     *gfx.Sheet // see wallVariant
	Apple    *gfx.Sheet
	Snake    Skin
	Rival    Skin
}

// Set is all the art, in one theme.
type Set struct {
	Palette
	Theme  settings.Theme
	worlds [rules.Pantry + 1]World

	// Night is the Garden after dark, for the menus.
	Night World

	Fitting       *gfx.Sheet // the variant is the rules.Tile
	Mouse, Beetle *gfx.Sheet // see Walking
	Boss          *gfx.Sheet // see BossVariant
	Medal         *gfx.Sheet // the variant is the arcade.Medal
	Power         *gfx.Sheet // the variant is the party.Power
	Golden        *gfx.Sheet
	Portal        *gfx.Sheet // the variant is the digit's value
	Bonus         *gfx.Sheet // the variant is the rules.Bonus
	Heart         *gfx.Sheet
	Disc          *gfx.Sheet // white, to be tinted
	Silhouette    *gfx.Sheet // a snake's pieces in white; see DrawRim
	Icon          *gfx.Sheet
	Tin           *gfx.Sheet

	SeatPattern *gfx.Sheet
	SeatSnake   [Seats]Skin
	Centipede   Skin
	Ghost       Skin // pale, to be drawn faint
}

// New makes a theme's art.
func New(theme settings.Theme) *Set {
	s := &Set{
		Theme:       theme,
		Palette:     paletteOf(theme),
		Night:       night(),
		Fitting:     fittingSheet(),
		Mouse:       mouseSheet(),
		Beetle:      beetleSheet("amber", 0xffffb020),
		Boss:        bossSheet(),
		Medal:       medalSheet(),
		Power:       powerSheet(),
		Golden:      appleSheet("golden", 0xffffd23a, gfx.White),
		Portal:      portalSheet(),
		Bonus:       bonusSheet(),
		Heart:       gfx.NewSheet("heart", Tile, Tile, paintHeart),
		Disc:        discSheet(),
		Silhouette:  silhouette(),
		Icon:        iconSheet(),
		Tin:         tinSheet(),
		SeatPattern: seatPatternSheet(),
	}
	s.worlds = [...]World{rules.Garden: garden(), rules.Temple: temple(), rules.Circuit: circuit(), rules.Pantry: pantry()}
	s.dress()
	return s
}

// World returns a level's world, or the given one if the level leaves it open.
func (s *Set) World(world, otherwise rules.World) *World {
	if world == rules.AnyWorld {
		world = otherwise
	}
	return &s.worlds[world]
}

// DarkWorld is World, but gives Night for the Garden, whose pale lawn would hide some skins.
func (s *Set) DarkWorld(world, otherwise rules.World) *World {
	if w := s.World(world, otherwise); w != &s.worlds[rules.Garden] {
		return w
	}
	return &s.Night
}

// ArenaWorld is DarkWorld for a party, whose snakes come in every colour:
// the Garden's hedges stand on bare earth, and the Circuit's walls are steel.
func (s *Set) ArenaWorld(world rules.World) *World {
	w := *s.DarkWorld(world, rules.Garden)
	switch {
	case s.Theme == settings.ContrastTheme: // it has no colours to clash with
	case world == rules.Circuit:
		w.Stone, w.Wall = steel, steelWall()
	case world == rules.Garden || world == rules.AnyWorld:
		w.Floor, w.Backdrop = floorSheet("earth", 0xff1c1620, 0xff342a36, "#...#", ".#.#.", ".#.#."), 0xff0d0a10
	}
	return &w
}

// noise is a fixed scatter of numbers from 0 to 255, for textures.
func noise(x, y, layer int) int {
	n := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca6b + uint32(layer)*0xc2b2ae35
	n = (n ^ n>>15) * 0x2c1b3c6d
	return int((n ^ n>>13) * 0x297a2d39 >> 24)
}

func lighter(c gfx.Color, percent int) gfx.Color { return c.Mix(gfx.White, percent) }
func darker(c gfx.Color, percent int) gfx.Color  { return c.Mix(gfx.Black, percent) }
