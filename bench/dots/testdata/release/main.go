// Release answers bench/dots with the first release's players. It is built inside that release's tree.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"snakepit/internal/bot/dotsbot"
	"snakepit/rules/dots"
)

type question struct {
	Player  string
	Options dots.Options
	Lines   []dots.Line
	Seed    uint64
}

func answer(q question) (dots.Line, error) {
	if q.Player == "analyse" {
		analysis, err := dotsbot.Analyse(context.Background(), q.Options.Board, q.Lines)
		return analysis.Move, err
	}
	game, err := dots.New(q.Options)
	for i := 0; i < len(q.Lines) && err == nil; i++ {
		err = game.Apply(dots.Draw(q.Lines[i]))
	}
	if err != nil {
		return 0, err
	}
	return dotsbot.Move(context.Background(), game, dotsbot.Expert, q.Seed)
}

func main() {
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for q := (question{}); in.Decode(&q) == nil; q = (question{}) {
		line, err := answer(q)
		if err == nil {
			err = out.Encode(line)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
