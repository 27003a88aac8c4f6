package dotscli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"snakepit/internal/cli/command"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/replay"
	"snakepit/internal/store/textfile"
	"snakepit/rules/dots"
)

// pastAnyReplay is more bytes than a replay may have. Reading stops there, and replay.Decode says that it is too long.
const pastAnyReplay = 17 << 20

// holdsReplay looks only at what has arrived, since positions may come one at a time.
func holdsReplay(in *bufio.Reader) bool {
	_, _ = in.Peek(1) // an error comes again with the next read
	start, _ := in.Peek(in.Buffered())
	return bytes.Contains(start, []byte(`"snakepit-replay"`))
}

func readDotsGame(in io.Reader) (*dots.Game, error) {
	data, err := io.ReadAll(io.LimitReader(in, pastAnyReplay))
	if err != nil {
		return nil, err
	}
	recording, err := replay.Decode(data)
	if err != nil {
		return nil, err
	}
	m, err := recording.Rerun()
	if err != nil {
		return nil, err
	}
	game, isDots := m.Game.(*dots.Game)
	if !isDots {
		return nil, errors.New("it is not a replay of Dots")
	}
	return game, nil
}

func printReview(w command.World, name string, in io.Reader) error {
	game, err := readDotsGame(in)
	if err != nil {
		return textfile.About(name, err)
	}
	type row struct {
		Seat  int    `json:"seat"`
		Line  string `json:"line"`
		Best  string `json:"best"`
		Loss  int    `json:"loss"`
		Exact bool   `json:"exact"`
		Rough bool   `json:"rough,omitempty"`
	}
	rows, board := make([]row, len(game.History())), game.Board()
	progress := command.NewProgress(w.Stderr, "Judged %d of %d lines", len(rows))
	err = dotsbot.Review(context.Background(), game, func(i int, j dotsbot.Judgement) {
		rows[i] = row{j.Seat, board.Name(j.Line), board.Name(j.Best), j.Loss, j.Exact, j.Rough}
		progress.Advance()
	})
	progress.Finish()
	if err != nil {
		return textfile.About(name, err)
	}
	return command.PrintJSON(w, rows...)
}
