package program

import (
	"iter"
	"slices"

	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/rules/snake"
	"snakepit/rules/spampede"
)

// place is a row and a column.
type place [2]int

func placeOf(c rules.Cell) place { return place{c.Row, c.Col} }

func placesOf(cells iter.Seq[rules.Cell]) []place {
	places := []place{} // a list even when it is empty, so that a program need not check
	for c := range cells {
		places = append(places, placeOf(c))
	}
	return places
}

// gridState is a board of Snake Pit or Spampede.
type gridState struct {
	Map    []string     `json:"map"`
	Food   []place      `json:"food"`
	Snakes []snakeBody  `json:"snakes"` // the seats', and then any others
	Pickup *pickupState `json:"pickup,omitempty"`
	*arcadeThings
	*partyThings
}

type snakeBody struct {
	Body     []place `json:"body"` // empty once it is out
	Heading  string  `json:"heading"`
	Growing  int     `json:"growing,omitempty"` // steps for which its tail will stay
	Width    int     `json:"width,omitempty"`
	Shield   bool    `json:"shield,omitempty"`
	Ghost    int     `json:"ghost,omitempty"`
	Scissors int     `json:"scissors,omitempty"`
}

type pickupState struct {
	Kind  string `json:"kind"`
	At    place  `json:"at"`
	Beats int    `json:"beats"`
}

type segments interface {
	Len() int
	At(int) rules.Segment
}

func cellsOf(body segments) iter.Seq[rules.Cell] {
	return func(yield func(rules.Cell) bool) {
		for i := 0; i < body.Len() && yield(body.At(i).Cell); {
			i++
		}
	}
}

func cellsIn(set *rules.CellSet) iter.Seq[rules.Cell] {
	return func(yield func(rules.Cell) bool) {
		for i := 0; i < set.Len() && yield(set.At(i)); {
			i++
		}
	}
}

func bodyOf(body segments, heading rules.Dir) snakeBody {
	return snakeBody{Body: placesOf(cellsOf(body)), Heading: directionWord(heading)}
}

func drawMap(rows, cols int, tileAt func(rules.Cell) rules.Tile) []string {
	text, row := make([]string, rows), make([]byte, cols)
	for r := range text {
		for c := range row {
			row[c] = byte(tileAt(rules.Cell{Row: r, Col: c}))
		}
		text[r] = string(row)
	}
	return text
}

// ground is a tile without whatever stood on it at the start.
func ground(tile rules.Tile) rules.Tile {
	if tile == rules.Wall || tile.IsPortal() {
		return tile
	}
	return rules.Floor
}

// snakeState is Classic's room. Its walls lie outside it, so it is given a border, and every map reads alike.
func snakeState(game *snake.Game) *gridState {
	rows, cols := game.Maze().Rows()+2, game.Maze().Cols()+2
	inside := func(places []place) []place {
		for i, p := range places {
			places[i] = place{p[0] + 1, p[1] + 1}
		}
		return places
	}
	s := &gridState{Food: inside(placesOf(cellsIn(game.Apples())))}
	s.Map = drawMap(rows, cols, func(c rules.Cell) rules.Tile {
		if c.Row%(rows-1) == 0 || c.Col%(cols-1) == 0 {
			return rules.Wall
		}
		return rules.Floor
	})
	for i, one := range slices.Concat(game.Players(), game.Rivals()) {
		body := bodyOf(one.Body(), one.Heading())
		if body.Body, body.Growing = inside(body.Body), one.Owed(); i > 0 && !one.Alive() {
			body.Body = []place{}
		}
		s.Snakes = append(s.Snakes, body)
	}
	if game.Options().Wide {
		first, last := game.Footprint(0, game.Players()[0].Body().Head().Cell)
		s.Snakes[0].Width = last.Row - first.Row + 1
	}
	return s
}

func spampedeState(game *spampede.Game) *gridState {
	level, body := game.Level(), bodyOf(game.Body(), game.Heading())
	body.Growing = game.Owed()
	return &gridState{
		Map:  drawMap(level.Rows, level.Cols, func(c rules.Cell) rules.Tile { return ground(level.At(c)) }),
		Food: placesOf(cellsIn(game.Spam())), Snakes: []snakeBody{body},
	}
}

type partyThings struct {
	Round   int     `json:"round"`
	Teams   []int   `json:"teams"`
	Closing []place `json:"closing"`
}

func partyState(game *party.Game) *gridState {
	arena := game.Arena()
	s := &gridState{Food: placesOf(game.Apples().All()), partyThings: &partyThings{game.Round(), game.Options().Teams, placesOf(game.Closing().All())}}
	s.Map = drawMap(arena.Rows, arena.Cols, func(c rules.Cell) rules.Tile {
		if game.Walls().Has(c) {
			return rules.Wall
		}
		return ground(arena.At(c))
	})
	for _, one := range game.Snakes() {
		body := bodyOf(one.Body, one.Heading)
		if body.Shield, body.Ghost, body.Scissors = one.Shield, one.GhostLeft, one.ScissorsLeft; !one.Alive {
			body.Body = []place{}
		}
		s.Snakes = append(s.Snakes, body)
	}
	if p := game.Pickup(); p.Left > 0 {
		kind := [...]string{party.Shield: "shield", party.Ghost: "ghost", party.Scissors: "scissors"}[p.Power]
		s.Pickup = &pickupState{kind, placeOf(p.Cell), p.Left}
	}
	return s
}
