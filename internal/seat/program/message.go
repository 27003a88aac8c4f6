package program

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/rules"
)

// message is what every line to a program says. The game's own state follows it. docs/bots.md describes both.
type message struct {
	Type   messageType    `json:"type"`
	Game   match.GameID   `json:"game"`
	Mode   match.Mode     `json:"mode"`
	You    int            `json:"you"`
	Scores []int          `json:"scores"`
	Moves  []string       `json:"moves,omitempty"`  // in a turn
	Result *rules.Outcome `json:"result,omitempty"` // at the end
}

type messageType string

const (
	start messageType = "start"
	turn  messageType = "turn"
	end   messageType = "end"
)

// describe is the line that tells a seat how its match stands.
func describe(kind messageType, m *match.Match, seat int, moves []string) []byte {
	said := message{Type: kind, Game: m.Setup.Kind().Game, Mode: m.Setup.Kind().Mode, You: seat, Moves: moves}
	seats := m.Result().Seats
	for _, result := range seats {
		said.Scores = append(said.Scores, result.Score)
	}
	if kind == end {
		said.Result = &seats[seat].Outcome
	}
	return append(match.JoinObjects(plainJSON(said), plainJSON(m.Rules.State())), '\n')
}

// plainJSON leaves the tiles < and > as they are.
func plainJSON(object any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(object) // it holds only numbers, words and lists
	return bytes.TrimSpace(text.Bytes())
}

// obey appends the commands that an answer stands for, or says what is wrong with it.
func obey(commands []match.Command, answer string, legal []string, m *match.Match, seat int) ([]match.Command, error) {
	words := strings.Fields(strings.ToLower(strings.TrimPrefix(answer, "\ufeff")))
	if len(words) > 0 && slices.Contains(legal, words[0]) {
		if more, ok := m.Rules.Obey(commands, seat, words); ok {
			return more, nil
		}
	}
	const shown = 5
	examples := strings.Join(legal[:min(len(legal), shown)], " ")
	if len(legal) > shown {
		examples += " and so on"
	}
	return commands, faultf(match.WrongAnswer, "it answered %.40q, which is not one of its moves (%s); anything else must go to stderr", answer, examples)
}
