package dotsnet

import (
	"encoding/json"
	"fmt"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/network"
	"snakepit/internal/store/textfile"
	"snakepit/rules/dots"
)

// version rises with any change that an older program would misread.
const version = 1

type messageType string

const (
	typeHello   messageType = "hello"   // guest: asks for the seat, or for it back
	typeTable   messageType = "table"   // host: the whole game
	typeDraw    messageType = "draw"    // guest: proposes a move
	typeRefused messageType = "refused" // host: that move was not played
	typeRestart messageType = "restart" // either: wants a new game
	typeDecline messageType = "decline" // either: does not
	typePing    messageType = "ping"    // either: is still there
	typeBye     messageType = "bye"     // either: ends the game or the call, and says why
)

// message is one line on the wire. Each type uses a few of the fields.
type message struct {
	Version int         `json:"v"`
	Type    messageType `json:"type"`

	Name    string `json:"name,omitempty"`
	Token   string `json:"token,omitempty"`
	Resume  bool   `json:"resume,omitempty"`
	Restart bool   `json:"restart,omitempty"`

	Round int       `json:"round,omitempty"`
	Index int       `json:"index,omitempty"` // how many moves come before Line
	Line  dots.Line `json:"line,omitempty"`

	Rows  int           `json:"rows,omitempty"`
	Cols  int           `json:"cols,omitempty"`
	Names [seats]string `json:"names,omitzero"`
	First int           `json:"first,omitempty"`
	Moves []dots.Line   `json:"moves,omitempty"`

	Text string `json:"text,omitempty"`
}

type peer = network.Conn[message]

type arrival = network.Arrival[message]

func bye(why string) message { return message{Type: typeBye, Text: why} }

func tableMessage(t Table) message {
	return message{Type: typeTable, Rows: t.Board.Rows, Cols: t.Board.Cols, Names: t.Names, First: t.First, Round: t.Round, Moves: t.Moves}
}

func (m message) table() Table {
	return Table{
		Board: dots.Board{Rows: m.Rows, Cols: m.Cols},
		Names: [seats]string{seatName(m.Names[hostSeat], hostSeat), seatName(m.Names[guestSeat], guestSeat)},
		First: m.First, Round: m.Round, Moves: m.Moves,
	}
}

// breach is a peer's breach of the protocol, as a sentence for both players.
// Unlike a failure of the network, it is not cured by connecting again.
type breach string

func (b breach) Error() string { return string(b) }

func encode(m message) ([]byte, error) {
	m.Version = version
	line, err := json.Marshal(m)
	return append(line, '\n'), err
}

func decode(line []byte) (message, error) {
	// The version is read alone, as another version's fields may have other types.
	var head struct {
		Version int `json:"v"`
	}
	if json.Unmarshal(line, &head) != nil || head.Version == 0 {
		return message{}, breach(sayGarbage)
	}
	if head.Version != version {
		return message{}, breach(fmt.Sprintf(sayVersion, version, head.Version))
	}
	var m message
	if json.Unmarshal(line, &m) != nil {
		return message{}, breach(sayGarbage)
	}
	m.Name, m.Text = match.CleanName(m.Name), cleanText(m.Text)
	return m, nil
}

func cleanText(text string) string {
	runes := []rune(strings.TrimSpace(textfile.Printable(text)))
	return string(runes[:min(len(runes), maxText)])
}
