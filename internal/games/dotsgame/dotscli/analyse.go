package dotscli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"snakepit/internal/cli/command"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
	"snakepit/rules/dots"
)

const maxPositionBytes = 64 << 10

// Analyse is the analyse command.
type Analyse struct {
	File  string  `arg:"" optional:"" help:"Positions, one JSON object a line, or a replay. Standard input if absent or -."`
	Level *string `enum:"easy,medium,hard,expert" placeholder:"LEVEL" help:"Answer positions as this computer would in a game: easy, medium, hard or expert."`
}

// Run answers positions, or reviews a replay.
func (c *Analyse) Run(w command.World) error {
	name, in := "stdin", w.Stdin
	if c.File != "" && c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return textfile.About(c.File, err)
		}
		defer file.Close()
		name, in = c.File, file
	}
	text := bufio.NewReader(transform.NewReader(in, textfile.Decoder()))
	if !holdsReplay(text) {
		return c.answerPositions(w, name, text)
	}
	if c.Level != nil {
		return command.Usagef("--level is for positions, and %s is a replay", name)
	}
	return printReview(w, name, text)
}

func (c *Analyse) answerPositions(w command.World, name string, in io.Reader) (failure error) {
	lines, number := positionLines(in), 1
	for ; lines.Scan(); number++ {
		text := bytes.Trim(lines.Bytes(), " \t\x1a") // some Windows tools end a file with Ctrl+Z
		if len(text) == 0 {
			continue
		}
		if err := textfile.CheckText(string(text)); err != nil {
			return textfile.About(name, err)
		}
		if !utf8.Valid(text) {
			w.Warn(fmt.Errorf("%s: line %d: %s", name, number, textfile.StrayByte))
		}
		board, drawn, err := parsePosition(text)
		if err != nil {
			w.Warn(fmt.Errorf("%s: line %d: %w", name, number, err))
			failure = command.ErrReported
		} else if err := c.printAnalysis(w, board, drawn); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("%s: line %d: a position may be at most 64 KiB", name, number)
	}
	return cmp.Or(textfile.About(name, lines.Err()), failure)
}

// positionLines reads line by line, so that another program can ask as it goes.
func positionLines(in io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxPositionBytes)
	afterCR := false
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		// A line ends at CR without waiting to see whether LF follows.
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		if end := bytes.IndexAny(data[start:], "\r\n"); end >= 0 {
			afterCR = data[start+end] == '\r'
			return start + end + 1, data[start : start+end], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	})
	return lines
}

func parsePosition(text []byte) (dots.Board, []dots.Line, error) {
	var position struct {
		Rows, Cols *int
		Lines      *[]string
	}
	err := json.Unmarshal(text, &position)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !mistyped {
		return dots.Board{}, nil, fmt.Errorf("not JSON: %w", err)
	}
	if err != nil || position.Rows == nil || position.Cols == nil || position.Lines == nil {
		return dots.Board{}, nil, errors.New(`a position needs whole numbers "rows" and "cols", and a list of names "lines"`)
	}
	board := dots.Board{Rows: *position.Rows, Cols: *position.Cols}
	if err := board.Check(); err != nil {
		return board, nil, err
	}
	var drawn []dots.Line
	for _, name := range *position.Lines {
		line, err := board.Parse(name)
		if err != nil {
			return board, nil, err
		}
		if slices.Contains(drawn, line) {
			return board, nil, fmt.Errorf("%s is listed twice", board.Name(line))
		}
		drawn = append(drawn, line)
	}
	if len(drawn) == int(board.Lines()) {
		return board, nil, errors.New("every line is drawn, so there is no move")
	}
	return board, drawn, nil
}

func (c *Analyse) analyse(board dots.Board, drawn []dots.Line) (dotsbot.Analysis, error) {
	if c.Level == nil {
		return dotsbot.Analyse(context.Background(), board, drawn)
	}
	var player match.Player
	if err := player.UnmarshalText([]byte(*c.Level)); err != nil {
		return dotsbot.Analysis{}, err
	}
	return dotsbot.AnalyseAs(context.Background(), board, drawn, dotsgame.LevelOf(player), 0)
}

func (c *Analyse) printAnalysis(w command.World, board dots.Board, drawn []dots.Line) error {
	analysis, err := c.analyse(board, drawn)
	if err != nil {
		return err
	}
	return command.PrintJSON(w, struct {
		Move  string `json:"move"`
		Value int    `json:"value"`
		Exact bool   `json:"exact"`
	}{board.Name(analysis.Move), analysis.Value, analysis.Exact})
}
