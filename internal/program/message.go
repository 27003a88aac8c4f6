package program

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/dots"
	"snakepit/rules/party"
	"snakepit/rules/snake"
	"snakepit/rules/spampede"
)

// message is one line to a program. docs/bots.md describes it to those who write one.
type message struct {
	Type   messageType    `json:"type"`
	Game   match.GameID   `json:"game"`
	Mode   match.Mode     `json:"mode"`
	You    int            `json:"you"`
	Scores []int          `json:"scores"`
	Moves  []string       `json:"moves,omitempty"`  // in a turn
	Result *rules.Outcome `json:"result,omitempty"` // at the end
	*gridState
	*dotsState
}

type messageType string

const (
	start messageType = "start"
	turn  messageType = "turn"
	end   messageType = "end"
)

// describe tells a seat how its match stands.
func describe(kind messageType, m *match.Match, seat int) message {
	said := message{Type: kind, Game: m.Setup.Kind().Game, Mode: m.Setup.Kind().Mode, You: seat}
	seats := m.Result().Seats
	for _, result := range seats {
		said.Scores = append(said.Scores, result.Score)
	}
	switch game := m.Game.(type) {
	case *dots.Game:
		said.dotsState = dotsStateOf(game)
	case *arcade.Game:
		said.gridState = arcadeState(game)
	case *party.Game:
		said.gridState = partyState(game)
	case *snake.Game:
		said.gridState = snakeState(game)
	case *spampede.Game:
		said.gridState = spampedeState(game)
	}
	switch kind {
	case turn:
		said.Moves = legalMoves(m, seat)
	case end:
		said.Result = &seats[seat].Outcome
	}
	return said
}

type dotsState struct {
	Rows  int      `json:"rows"`
	Cols  int      `json:"cols"`
	Lines []string `json:"lines"` // in the order drawn
	Boxes [][]int  `json:"boxes"` // each one's owner, or -1
}

func dotsStateOf(game *dots.Game) *dotsState {
	board := game.Board()
	s := &dotsState{Rows: board.Rows, Cols: board.Cols, Lines: []string{}, Boxes: make([][]int, board.Rows)}
	for _, line := range game.History() {
		s.Lines = append(s.Lines, board.Name(line))
	}
	for box := range board.Boxes() {
		row := int(box) / board.Cols
		s.Boxes[row] = append(s.Boxes[row], game.Owner(box))
	}
	return s
}
