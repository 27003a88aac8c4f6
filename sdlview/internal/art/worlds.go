package art

import (
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sounds"
)

func garden() World {
	w := night()
	w.Backdrop, w.Pattern, w.Stone = 0xff2f74b5, backdropSheet("garden", pond), 0xff4fae4a
	w.Floor = floorSheet("lawn", 0xffb4dd6e, 0xff84b84c, "#...#", ".#.#.", ".#.#.")
	w.Snake = snakeSkin("lawn", 0xff3d6bf0, 0xffcfe4ff, diamonds)
	return w
}

func night() World {
	const ground, leaf gfx.Color = 0xff0e1f16, 0xff1f7a45
	return World{
		Name: words.Mark("Garden"), Tune: sounds.Garden, Backdrop: 0xff06100b, Stone: leaf,
		Floor: floorSheet("garden", ground, 0xff1f4029, "#...#", ".#.#.", ".#.#."),
		Wall: wallSheet("garden", func(w wallPixel) gfx.Color {
			petal := abs(w.x-8) + abs(w.y-6)
			if w.ornate && petal <= 1 {
				return [...]gfx.Color{0xffffe36b, 0xfffff0f5}[petal]
			}
			// Leaves are 5×5 scales, each lit at its top left.
			x, y := (w.x+w.y/5*2)%5, w.y%5
			color := leaf
			if x+y <= 2 && x+y > 0 {
				color = 0xff36a558
			} else if x+y >= 7 || noise(w.x, w.y, 3) < 24 {
				color = 0xff145934
			}
			return w.bevel(color, 0xff052114)
		}),
		Apple: appleSheet("garden", 0xffee2b3b, 0xff6fd649),
		Snake: snakeSkin("garden", 0xffa6e832, 0xff3f8f1d, diamonds),
		Rival: snakeSkin("garden rival", 0xffb765f0, 0xff4d1d7d, bands),
	}
}

func temple() World {
	const ground, sand gfx.Color = 0xff241711, 0xffc9924e
	return World{
		Name: words.Mark("Temple"), Tune: sounds.Temple, Backdrop: 0xff120a07, Pattern: backdropSheet("temple", frieze), Stone: sand,
		Floor: floorSheet("temple", ground, 0xff463021, "##....", "..#...", "..###.", ".#...#"),
		Wall: wallSheet("temple", func(w wallPixel) gfx.Color {
			gem := abs(w.x-7) + abs(w.y-6)
			if w.ornate && gem <= 3 {
				return [...]gfx.Color{0xffbdf3ff, 0xff2f9fd6, 0xff1d5fa8, 0xff6b431f}[gem]
			}
			course := w.y / 5
			if w.oddRow {
				course++
			}
			color := sand.Mix(0xffe6bb78, noise((w.x+course%2*7+3)%Tile/8, course, 4)/3)
			if w.y%5 == 4 || (w.x+course%2*7)%Tile == 4 {
				color = 0xff8a5a2b
			}
			return w.bevel(color, 0xff2e1a0b)
		}),
		Apple: appleSheet("temple", 0xffff4438, 0xffffd24a),
		Snake: snakeSkin("temple", 0xff38dcc0, 0xffffe066, bands),
		Rival: snakeSkin("temple rival", 0xffe058c8, 0xff3d0f3a, diamonds),
	}
}

func circuit() World {
	const ground, neon gfx.Color = 0xff090a24, 0xff33c6ff
	return World{
		Name: words.Mark("Circuit"), Tune: sounds.Circuit, Backdrop: 0xff04040f, Pattern: backdropSheet("circuit", traces), Stone: 0xff2a86d8,
		Floor: floorSheet("circuit", ground, 0xff1f2560, "#.#.#", ".....", "#.#.#", ".....", "#.#.#"),
		Wall:  circuitWall("circuit", neon, 0xff174a9e, 0xff101c58),
		Apple: appleSheet("circuit", 0xffff2f6d, 0xff4dffd2),
		Snake: snakeSkin("circuit", 0xff39e85a, 0xffeaffd9, stripe),
		Rival: snakeSkin("circuit rival", 0xffff9a26, 0xff5c2500, bands),
	}
}

const steel gfx.Color = 0xff7d859c

func steelWall() *gfx.Sheet { return circuitWall("steel", steel, 0xff3a4052, 0xff232736) }

func circuitWall(name string, edge, glow, inside gfx.Color) *gfx.Sheet {
	return wallSheet(name, func(w wallPixel) gfx.Color {
		ring := max(abs(w.x-7), abs(w.y-7))
		switch {
		case w.depth < 4:
			return [...]gfx.Color{darker(glow, 18), lighter(edge, 45), edge, glow}[w.depth]
		case w.ornate && ring <= 1:
			return 0xffff5fd2
		case ring == 0:
			return lighter(glow, 20)
		}
		return inside
	})
}

func pantry() World {
	const ground, wood gfx.Color = 0xff191a29, 0xffa8643a
	return World{
		Name: words.Mark("Pantry"), Tune: sounds.Pantry, Backdrop: 0xff0c0b14, Pattern: backdropSheet("pantry", gingham), Stone: wood,
		Floor: floorSheet("pantry", ground, 0xff3b3c58, "##...", "##..#", ".....", "..#.."),
		Wall: wallSheet("pantry", func(w wallPixel) gfx.Color {
			color := wood.Mix(0xffcb8a52, noise((w.x+w.y*3)%Tile/5, w.y, 5)/4)
			switch {
			case w.ornate && w.y == 7 && (w.x == 4 || w.x == 10):
				color = 0xffe8e2d4
			case w.y%5 == 4, w.ornate && w.x == 7 && w.y/5 == 1:
				color = 0xff6e3b20
			}
			return w.bevel(color, 0xff2a140a)
		}),
		Apple: appleSheet("pantry", 0xffee2b3b, 0xff6fd649),
		Snake: snakeSkin("pantry", 0xff7be04a, 0xfffff3a0, spots),
		Rival: snakeSkin("pantry rival", 0xffb765f0, 0xff4d1d7d, bands),
	}
}

func abs(n int) int { return max(n, -n) }

// unit is one pixel in a direction.
func unit(d rules.Dir) (dx, dy int) {
	c := rules.Cell{}.Toward(d)
	return c.Col, c.Row
}
