package dots

import (
	"fmt"
	"strconv"
	"strings"

	"snakepit/rules"
)

// MaxSide is the most boxes in a row or a column.
const MaxSide = 20

// Line numbers a line: the horizontal ones in reading order, then the vertical.
type Line int

// Box numbers a box, in reading order.
type Box int

// Outside is what lies beyond a line on the edge of the board.
const Outside Box = -1

// Board is the geometry of a game. Rows and Cols count boxes.
type Board struct{ Rows, Cols int }

// Check refuses a board that is too small or too large.
func (b Board) Check() error {
	if b.Rows < 1 || b.Rows > MaxSide || b.Cols < 1 || b.Cols > MaxSide {
		return fmt.Errorf("rows and cols must be 1 to %d, not %d and %d", MaxSide, b.Rows, b.Cols)
	}
	return nil
}

// Boxes counts the boxes.
func (b Board) Boxes() Box { return Box(b.Rows * b.Cols) }

// Lines counts the lines.
func (b Board) Lines() Line { return b.horizontals() + Line(b.Rows*(b.Cols+1)) }

func (b Board) horizontals() Line { return Line((b.Rows + 1) * b.Cols) }

// LineFrom is the line that runs east from a dot, or south if vertical, if the board has it.
func (b Board) LineFrom(dot rules.Cell, vertical bool) (Line, bool) {
	if dot.Row < 0 || dot.Col < 0 {
		return 0, false
	}
	if vertical {
		return b.horizontals() + Line(dot.Row*(b.Cols+1)+dot.Col), dot.Row < b.Rows && dot.Col <= b.Cols
	}
	return Line(dot.Row*b.Cols + dot.Col), dot.Row <= b.Rows && dot.Col < b.Cols
}

// Place is the inverse of LineFrom.
func (b Board) Place(l Line) (dot rules.Cell, vertical bool) {
	if i := int(l - b.horizontals()); i >= 0 {
		return rules.Cell{Row: i / (b.Cols + 1), Col: i % (b.Cols + 1)}, true
	}
	return rules.Cell{Row: int(l) / b.Cols, Col: int(l) % b.Cols}, false
}

// Sides lists a box's lines, in the order of rules.Dir.
func (b Board) Sides(box Box) [rules.DirCount]Line {
	west := b.horizontals() + Line(int(box)+int(box)/b.Cols)
	return [...]Line{Line(box), west + 1, Line(int(box) + b.Cols), west}
}

// Beside lists the boxes on the two sides of a line. One may be Outside.
func (b Board) Beside(l Line) [2]Box {
	dot, vertical := b.Place(l)
	if vertical {
		return [2]Box{b.boxAt(dot.Toward(rules.West)), b.boxAt(dot)}
	}
	return [2]Box{b.boxAt(dot.Toward(rules.North)), b.boxAt(dot)}
}

func (b Board) boxAt(c rules.Cell) Box {
	if c.Row < 0 || c.Row >= b.Rows || c.Col < 0 || c.Col >= b.Cols {
		return Outside
	}
	return Box(c.Row*b.Cols + c.Col)
}

// Name writes a line as hR,C if it runs east from dot (R, C), and vR,C if south.
func (b Board) Name(l Line) string {
	dot, vertical := b.Place(l)
	if vertical {
		return fmt.Sprintf("v%d,%d", dot.Row, dot.Col)
	}
	return fmt.Sprintf("h%d,%d", dot.Row, dot.Col)
}

// Parse is the inverse of Name.
func (b Board) Parse(name string) (Line, error) {
	text := strings.ToLower(strings.TrimSpace(name))
	rowText, colText, _ := strings.Cut(text[min(len(text), 1):], ",")
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil || (text[0] != 'h' && text[0] != 'v') {
		return 0, fmt.Errorf("%.20q is not a line: write hR,C or vR,C", name)
	}
	line, exists := b.LineFrom(rules.Cell{Row: row, Col: col}, text[0] == 'v')
	if !exists {
		return 0, fmt.Errorf("%.20q is not on a board of %d by %d boxes", name, b.Rows, b.Cols)
	}
	return line, nil
}
