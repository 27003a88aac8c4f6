package arcade

import (
	"strings"

	"snakepit/rules"
)

// layout is the fixed part of a twist's board.
type layout uint8

const (
	walled layout = iota
	edgeless
	split
	gated
	vaulted
	laired
)

// A piece is drawn in rows, with spaces between them.
const vaultPiece = "####K#### #o.o.o.o# K.o...o.K #o.o.o.o# ####K####"

// centrePieces are never changed.
var centrePieces = [...]string{".", "#", "### ### ###", ".#. ### .#.", "# # # # #", "#######", "..#.. .###. ##### .###. ..#..", "##. .#. .##"}

// wallStyles each hold pieces that look well together. They are never changed.
var wallStyles = [...][]string{
	{"#", "## ##"},
	{"#####", "###", "#######"},
	{"# # # #", "# # #", "# # # # #"},
	{"### #.. #..", "#... ####", "## .# .#"},
	{".#. ### .#.", "#"},
	{"### ###", "## ## ##", "#### ####"},
	{"##.. .##. ..##", ".## ##.", "#"},
	{"##### ..#..", "#. ## #.", "###"},
}

// draft is a board being made. Each piece keeps two clear cells round it, so there is never a dead end.
type draft struct {
	*rules.Level
	random rules.Rand
	taken  Cells
}

// twistedLevel makes a date's board. It looks the same turned upside down, so no side is the better one.
func twistedLevel(day int) *rules.Level {
	r := &recipes[TwistOf(day)]
	d := draft{random: rules.NewRand(uint64(day), rules.LevelHash{})}
	size := oneOf(&d.random, Area{Rows: 17, Cols: 29}, Area{Rows: 17, Cols: 33}, Area{Rows: 19, Cols: 35})
	d.Level = room(size.Rows, size.Cols, r.layout != edgeless)
	d.Name, d.Hint, d.Boss = r.name, r.about, r.boss
	d.Interval, d.Growth = 160, 1
	d.World = r.worldOn(day)
	r.setMedals(d.Level)

	d.put(rules.Cell{Row: d.Rows / 2, Col: 2}, rules.HeadTile(rules.East))
	d.put(rules.Cell{Row: d.Rows / 2, Col: 4}, rules.Floor) // keeps the way ahead clear
	d.lay(r.layout)
	if r.layout != edgeless {
		d.cutCorners()
		d.addButtresses()
	}
	for _, wall := range d.Cells(rules.Wall) { // only buttresses may touch the outer wall
		d.taken.add(spotOf(wall))
	}
	for _, tile := range r.cast {
		if rules.Tile(tile).IsPortal() {
			d.scatter(string(tile), false)
		}
	}
	d.centre(oneOf(&d.random, centrePieces[:]...))
	style := oneOf(&d.random, wallStyles[:]...)
	mirrored := d.random.Intn(2) == 0
	for range 2 + d.random.Intn(2) {
		d.scatter(oneOf(&d.random, style...), mirrored)
	}
	for _, tile := range r.cast {
		if !rules.Tile(tile).IsPortal() {
			d.settle(rules.Tile(tile))
		}
	}
	return d.Level
}

// worldOn gives the worlds in turn, day by day. A board with a boss is in that boss's world.
func (r *recipe) worldOn(day int) rules.World {
	switch {
	case r.layout != laired:
		return rules.Garden + rules.World(dayNumber(day)%3)
	case r.boss == rules.Core:
		return rules.Circuit
	}
	return rules.Garden
}

func (d *draft) put(c rules.Cell, tile rules.Tile) {
	d.Tiles[c.Row*d.Cols+c.Col] = tile
	d.taken.add(spotOf(c))
}

// twin is where a cell goes when the board is turned upside down.
func (d *draft) twin(c rules.Cell) rules.Cell {
	return rules.Cell{Row: d.Rows - 1 - c.Row, Col: d.Cols - 1 - c.Col}
}

func (d *draft) mirror(c rules.Cell) rules.Cell {
	return rules.Cell{Row: c.Row, Col: d.Cols - 1 - c.Col}
}

// putTwice puts a tile and its twin, which if it is a gate faces the other way.
func (d *draft) putTwice(c rules.Cell, tile rules.Tile) {
	d.put(c, tile)
	if way, isGate := tile.Gate(); isGate {
		tile = rules.GateTile(way.Opposite())
	}
	d.put(d.twin(c), tile)
}

func (d *draft) lay(l layout) {
	switch l {
	case split:
		for row := range d.Rows {
			d.put(rules.Cell{Row: row, Col: d.Cols / 2}, rules.Wall)
		}
	case gated:
		d.layGates()
	case vaulted:
		d.centre(vaultPiece)
	case laired:
		d.layLairs()
	}
}

// layGates parts the board into three rooms, with the way round through wide gates.
func (d *draft) layGates() {
	col := d.Cols/3 + d.random.Intn(2)
	way := oneOf(&d.random, rules.East, rules.West)
	first := 2 + d.random.Intn(2)
	for row := 1; row < d.Rows-1; row++ {
		tile := rules.Wall
		switch fromBottom := d.Rows - 1 - row; {
		case row >= first && row < first+4:
			tile = rules.GateTile(way)
		case fromBottom >= first && fromBottom < first+4:
			tile = rules.GateTile(way.Opposite())
		}
		d.putTwice(rules.Cell{Row: row, Col: col}, tile)
	}
}

// layLairs leaves room for a ring of apples round each of four lairs.
func (d *draft) layLairs() {
	top, left := 4+d.random.Intn(2), 8+d.random.Intn(3)
	for _, row := range [...]int{top, d.Rows - BossSide - top} {
		for _, col := range [...]int{left, d.Cols - BossSide - left} {
			lair := lairAt(rules.Cell{Row: row, Col: col})
			for i := range BossSide * BossSide {
				d.put(lair.cell(i), rules.Floor)
			}
			d.put(lair.Corner, rules.Lair)
		}
	}
}

// cutCorners leaves the corners as they are, or fills them with steps or with blocks.
func (d *draft) cutCorners() {
	depth := oneOf(&d.random, 0, 2, 3, 4)
	stepped := d.random.Intn(3) > 0
	for i := range depth * depth {
		c := rules.Cell{Row: 1 + i/depth, Col: 1 + i%depth}
		if !stepped || c.Row+c.Col <= depth+1 {
			d.putTwice(c, rules.Wall)
			d.putTwice(d.mirror(c), rules.Wall)
		}
	}
}

// addButtresses juts walls out from the top and the bottom, where there is room.
func (d *draft) addButtresses() {
	for range d.random.Intn(4) {
		corner := rules.Cell{Row: 1, Col: 4 + d.random.Intn(d.Cols-12)}
		piece := oneOf(&d.random, "# # #", "##### .###.", "### ###", "####")
		d.tryPiece(piece, corner, false)
	}
}

func (d *draft) centre(piece string) {
	rows := strings.Fields(piece)
	d.tryPiece(piece, rules.Cell{Row: (d.Rows - len(rows)) / 2, Col: (d.Cols - len(rows[0])) / 2}, false)
}

// scatter finds room in the left half for a piece, if there is any.
func (d *draft) scatter(piece string, mirrored bool) {
	rows := strings.Fields(piece)
	for range 200 {
		corner := rules.Cell{Row: 2 + d.random.Intn(d.Rows-3-len(rows)), Col: 2 + d.random.Intn(d.Cols/2-2-len(rows[0]))}
		// A mirrored piece keeps to the top, or it would run into its own image.
		fits := !mirrored || corner.Row+len(rows) < d.Rows/2
		if fits && d.tryPiece(piece, corner, mirrored) {
			return
		}
	}
}

// tryPiece puts a piece and its images, unless something is too near one of them.
func (d *draft) tryPiece(piece string, corner rules.Cell, mirrored bool) bool {
	tiles := map[rules.Cell]rules.Tile{}
	for row, text := range strings.Fields(piece) {
		for col, letter := range text {
			c, tile := rules.Cell{Row: corner.Row + row, Col: corner.Col + col}, rules.Tile(letter)
			if tile == rules.Floor {
				continue
			}
			tiles[c], tiles[d.twin(c)] = tile, tile
			if mirrored {
				tiles[d.mirror(c)], tiles[d.twin(d.mirror(c))] = tile, tile
			}
		}
	}
	for c := range tiles {
		if d.isCrowded(c) {
			return false
		}
	}
	for c, tile := range tiles {
		d.put(c, tile)
	}
	return true
}

// isCrowded reports whether anything has been put within two rows and two columns of a cell.
func (d *draft) isCrowded(c rules.Cell) bool {
	for row := max(c.Row-2, 0); row <= min(c.Row+2, d.Rows-1); row++ {
		if d.taken.rows[row]&(0b11111<<c.Col>>2) != 0 {
			return true
		}
	}
	return false
}

// settle puts a creature or a key, and its twin, on free floor away from the edges, the start's row and the middle.
func (d *draft) settle(tile rules.Tile) {
	for {
		c := rules.Cell{Row: 2 + d.random.Intn(d.Rows/2-3), Col: 5 + d.random.Intn(d.Cols-10)}
		inMiddle := Area{rules.Cell{Row: d.Rows/2 - 2, Col: d.Cols/2 - 4}, 5, 9}.Has(c)
		if !inMiddle && !d.taken.Has(c) && !d.taken.Has(d.twin(c)) {
			d.putTwice(c, tile)
			return
		}
	}
}
