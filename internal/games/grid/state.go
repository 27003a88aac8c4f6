package grid

import (
	"iter"

	"snakepit/rules"
)

// Place is a row and a column.
type Place [2]int

// PlaceOf is where a cell is.
func PlaceOf(c rules.Cell) Place { return Place{c.Row, c.Col} }

// PlacesOf lists cells. It is never nil, so that a program is sent [] and not null.
func PlacesOf(cells iter.Seq[rules.Cell]) []Place {
	places := []Place{}
	for c := range cells {
		places = append(places, PlaceOf(c))
	}
	return places
}

// PlacesIn lists the cells of a set.
func PlacesIn(set *rules.CellSet) []Place {
	places := make([]Place, set.Len())
	for i := range places {
		places[i] = PlaceOf(set.At(i))
	}
	return places
}

// State is a board, as a program is told it.
type State struct {
	Map    []string `json:"map"`
	Food   []Place  `json:"food"`
	Snakes []Snake  `json:"snakes"` // by seat, and then any rivals and hunters
	Pickup *Pickup  `json:"pickup,omitempty"`
}

// Snake is a snake or a centipede.
type Snake struct {
	Body     []Place `json:"body"` // empty once it is out
	Heading  string  `json:"heading"`
	Growing  int     `json:"growing,omitempty"` // steps for which its tail will stay
	Width    int     `json:"width,omitempty"`
	Shield   bool    `json:"shield,omitempty"`
	Ghost    int     `json:"ghost,omitempty"`
	Scissors int     `json:"scissors,omitempty"`
	Points   int     `json:"points,omitempty"`
	BackIn   int     `json:"back_in,omitempty"`
	Safe     int     `json:"safe,omitempty"`
}

// Pickup is something that lies on the board for a while.
type Pickup struct {
	Kind  string `json:"kind"`
	At    Place  `json:"at"`
	Beats int    `json:"beats"`
}

// Body is where a snake lies, in the rules of any edition.
type Body interface {
	Len() int
	At(int) rules.Segment
}

// SnakeOf describes a body.
func SnakeOf(body Body, heading rules.Dir) Snake {
	s := Snake{Body: make([]Place, body.Len()), Heading: directionWord(heading)}
	for i := range s.Body {
		s.Body[i] = PlaceOf(body.At(i).Cell)
	}
	return s
}

// DrawMap writes a row of tiles as each string.
func DrawMap(rows, cols int, tileAt func(rules.Cell) rules.Tile) []string {
	text, row := make([]string, rows), make([]byte, cols)
	for r := range text {
		for c := range row {
			row[c] = byte(tileAt(rules.Cell{Row: r, Col: c}))
		}
		text[r] = string(row)
	}
	return text
}

// Ground is a tile without whatever stood on it at the start.
func Ground(tile rules.Tile) rules.Tile {
	if tile == rules.Wall || tile.IsPortal() {
		return tile
	}
	return rules.Floor
}
