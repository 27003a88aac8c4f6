// Package lessons holds the positions that teach Dots, and judges a player's lines in them.
package lessons

import (
	_ "embed" // for lessons.txt
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakepit/rules/dots"
)

//go:embed lessons.txt
var source string

// The seats of a lesson.
const (
	Player = iota
	Computer
)

// Lesson is a position in which the player moves and wins.
type Lesson struct {
	ID    string // what the settings remember it by
	Topic string
	Title string
	Task  string // said before
	Moral string // said after
	Board dots.Board
	Drawn []dots.Line // in order: none closes a box, and the last is the computer's
	// Turns is how many of the player's turns make the point. With 0, it takes the whole game.
	Turns int
}

// All lists the lessons in teaching order.
func All() []Lesson {
	all, err := parse(source)
	if err != nil {
		panic(err) // the text is a constant
	}
	return all
}

// Next is the place of the first lesson not done, looking from a place onward
// and then from the start. It is -1 if all are done.
func Next(all []Lesson, done []string, from int) int {
	for i := range all {
		if at := (from + i) % len(all); !slices.Contains(done, all[at].ID) {
			return at
		}
	}
	return -1
}

// First is the seat that drew the first line, which leaves the player to move.
func (l Lesson) First() int { return len(l.Drawn) % 2 }

// Made reports whether a game that began with the lesson's lines has made its point.
func (l Lesson) Made(game *dots.Game) bool {
	// A turn of the player's has ended wherever the next move after one of their lines is the computer's.
	turns, next := 0, game.Turn()
	for _, line := range slices.Backward(game.History()[len(l.Drawn):]) {
		if game.DrawnBy(line) == Player && next == Computer {
			turns++
		}
		next = game.DrawnBy(line)
	}
	return game.Standing().Over() || (l.Turns > 0 && turns >= l.Turns)
}

func parse(text string) (all []Lesson, _ error) {
	topic := ""
	for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(text, "\r", "")), "\n\n") {
		if strings.HasPrefix(block, "#") {
			continue
		}
		if name, found := strings.CutPrefix(block, "topic: "); found {
			topic = name
			continue
		}
		l := Lesson{Topic: topic}
		if err := l.read(strings.Split(block, "\n")); err != nil {
			return nil, fmt.Errorf("lesson %d: %w", len(all)+1, err)
		}
		all = append(all, l)
	}
	return all, nil
}

func (l *Lesson) read(rows []string) (err error) {
	for i, row := range rows {
		if strings.HasPrefix(row, "+") {
			return l.readDiagram(rows[i:])
		}
		key, value, _ := strings.Cut(row, ": ")
		switch key {
		case "id":
			l.ID = value
		case "title":
			l.Title = value
		case "task":
			l.Task = value
		case "moral":
			l.Moral = value
		case "turns":
			if l.Turns, err = strconv.Atoi(value); err != nil {
				return err
			}
		default:
			return fmt.Errorf("unknown key %q", key)
		}
	}
	return errors.New("no diagram")
}

func (l *Lesson) readDiagram(rows []string) error {
	l.Board = dots.Board{Rows: len(rows) / 2, Cols: len(rows[0]) / 2}
	var last []dots.Line
	for line := range l.Board.Lines() {
		dot, vertical := l.Board.Place(line)
		y, x := 2*dot.Row, 2*dot.Col+1
		if vertical {
			y, x = y+1, x-1
		}
		switch {
		case y >= len(rows):
			return errors.New("the diagram has no bottom row")
		case x >= len(rows[y]) || rows[y][x] == ' ' || rows[y][x] == '.': // not drawn
		case rows[y][x] == '=' || rows[y][x] == '!': // the computer's last line
			last = append(last, line)
		default:
			l.Drawn = append(l.Drawn, line)
		}
	}
	l.Drawn = append(l.Drawn, last...)
	return l.Board.Check()
}
