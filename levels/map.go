package levels

import (
	"slices"
	"strconv"
	"strings"

	"snakepit/rules"
)

// A map may mark a head that has no direction (S or H), and the neck behind it (P or B).
// These tiles stand for them until the whole map is read and the head can be aimed.
const (
	unaimedHead rules.Tile = 'S'
	neckMark    rules.Tile = 'P'
)

// readMap fills in the level's tiles, and reports whether it has a map to check.
func (p *parser) readMap() bool {
	sizeLine := p.next
	rows, cols, stated := p.readSize()
	if stated && (rows < 1 || rows > MaxRows || cols < 1 || cols > MaxCols) {
		p.fault(sizeLine, 0, "a map may have at most %d rows and %d columns, and at least one of each", MaxRows, MaxCols)
		return false
	}
	lines := p.mapRows(rows)
	if len(lines) == 0 {
		p.fault(max(p.next-1, 0), 0, "no map, and so no head")
		return false
	}
	if isProse(string(lines[0].chars)) {
		p.fault(lines[0].line, 0, "this line is neither a key nor a map row: a level is lines such as \"name: Yard\", and then a map")
		return false
	}
	p.unindent(lines, cols)
	p.rows = lines
	if !stated {
		rows, cols = MaxRows, MaxCols
	}
	for row, line := range lines {
		if row >= rows {
			p.fault(line.line, 0, "the map may have at most %d rows", rows)
			return false
		}
		if len(line.chars) > cols {
			p.fault(line.line, line.indent+cols, "the map may have at most %d columns", cols)
			return false
		}
	}
	if !stated {
		rows, cols = len(lines), widest(lines)
	}
	return p.readTiles(lines, rows, cols)
}

// readSize reads the optional line of two numbers, the rows and the columns.
func (p *parser) readSize() (rows, cols int, stated bool) {
	if p.next >= len(p.lines) {
		return 0, 0, false
	}
	fields := strings.Fields(p.lines[p.next])
	if len(fields) != 2 {
		return 0, 0, false
	}
	rows, rowsErr := strconv.Atoi(fields[0])
	cols, colsErr := strconv.Atoi(fields[1])
	if rowsErr != nil || colsErr != nil {
		return 0, 0, false
	}
	p.next++
	return rows, cols, true
}

func (p *parser) readTiles(lines []mapRow, rows, cols int) bool {
	l := p.level
	l.Rows, l.Cols = rows, cols
	l.Tiles = slices.Repeat([]rules.Tile{rules.Floor}, rows*cols)
	faultsBefore := len(p.faults)
	for row, line := range lines {
		for col, char := range line.chars {
			tile, known := tileFor(char)
			if char == '\t' {
				p.fault(line.line, line.indent+col, "a tab: write floor as spaces or dots")
			} else if !known {
				p.fault(line.line, line.indent+col, "unknown character %q", char)
			}
			l.Tiles[row*cols+col] = tile
		}
	}
	for _, head := range l.Find(func(t rules.Tile) bool { return t == unaimedHead }) {
		l.Tiles[head.Row*cols+head.Col] = rules.HeadTile(aim(l, head))
	}
	for _, neck := range l.Find(func(t rules.Tile) bool { return t == neckMark }) {
		l.Tiles[neck.Row*cols+neck.Col] = rules.Floor
	}
	return len(p.faults) == faultsBefore
}

// isWall includes Unicode's box-drawing and block characters.
func isWall(char rune) bool {
	return strings.ContainsRune("#*%+-|■", char) || (char >= '─' && char <= '▟')
}

func isTile(char rune) bool {
	_, known := tileFor(char)
	return known
}

func isHead(char rune) bool {
	tile, _ := tileFor(char)
	_, aimed := tile.Heading()
	return aimed || tile == unaimedHead
}

// tileFor reads one character of a map, and reports whether it is known.
func tileFor(char rune) (rules.Tile, bool) {
	switch {
	case isWall(char):
		return rules.Wall, true
	case char == '.' || isSpace(char):
		return rules.Floor, true
	case strings.ContainsRune("@DX", char):
		return rules.Food, true
	case char == 'S' || char == 'H':
		return unaimedHead, true
	case char == 'P' || char == 'B':
		return neckMark, true
	case strings.ContainsRune("^>v<0123456789kKqQ$m~!rGoA}U{", char):
		return rules.Tile(char), true
	}
	return rules.Floor, false
}

// aim faces a head away from its neck, or else the first way that is free.
func aim(l *rules.Level, head rules.Cell) rules.Dir {
	ways := []rules.Dir{rules.East, rules.South, rules.West, rules.North}
	for _, d := range ways {
		if l.At(head.Toward(d.Opposite())) == neckMark {
			return d
		}
	}
	for _, d := range ways {
		if l.At(head.Toward(d)) != rules.Wall {
			return d
		}
	}
	return rules.East
}
