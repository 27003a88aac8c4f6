package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
)

// botWord, as the first argument, makes this program a bot. The second says which.
const botWord = "as-bot"

type botKind string

const (
	random    botKind = "random"
	lookAhead botKind = "look-ahead"
)

// message is the part of the protocol that these bots read.
type message struct {
	Type, Game    string
	You           int
	Moves         []string
	Rows, Cols    int
	Map           []string
	Food, Closing []cell
	Snakes        []struct {
		Body    []cell
		Growing int
	}
}

func beBot(kind botKind) error {
	chance := rand.New(rand.NewPCG(1, 0)) // fixed, so that the figures repeat
	input := json.NewDecoder(os.Stdin)
	for {
		var turn message
		err := input.Decode(&turn)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case turn.Type != "turn":
		case kind == random:
			fmt.Println(turn.Moves[chance.IntN(len(turn.Moves))])
		case turn.Game == "dots":
			fmt.Println(draw(turn))
		default:
			fmt.Println(steer(turn))
		}
	}
}
