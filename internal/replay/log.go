package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"snakepit/internal/match"
)

const (
	maxSteps = 10_000_000
	// Other commands cost as much to check as steps, so they are limited too. A real game has few for each step.
	maxCommands     = 5 * maxSteps
	commandsPerStep = 16
	commandsToSpare = 100_000
	// A century, which keeps the clock of a match from overflowing.
	maxMilliseconds = 100 * 365 * 24 * 60 * 60 * 1000
)

var (
	errTooManySteps    = errors.New("a replay may have at most 10 million steps")
	errTooManyCommands = errors.New("it has far more commands than steps, which no game could have")
)

// formatLog writes each run as COMMAND[+DELAY][*COUNT], with spaces between.
func formatLog(log []match.Run) string {
	var text []byte
	for i, run := range log {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendUint(text, uint64(run.Command), 10)
		if run.Delay > 0 {
			text = strconv.AppendUint(append(text, '+'), uint64(run.Delay), 10)
		}
		if run.Count > 1 {
			text = strconv.AppendUint(append(text, '*'), uint64(run.Count), 10)
		}
	}
	return string(text)
}

// countWords sizes a log before it is read. Counting spaces would let a file of spaces claim a lot of memory.
func countWords(text string) (words int) {
	for i := range len(text) {
		if text[i] > ' ' && (i == 0 || text[i-1] == ' ') {
			words++
		}
	}
	return words
}

func parseLog(text string) ([]match.Run, error) {
	log := make([]match.Run, 0, countWords(text))
	var steps, commands, milliseconds uint64
	for word := range strings.FieldsSeq(text) {
		rest, countText, repeated := strings.Cut(word, "*")
		commandText, delayText, delayed := strings.Cut(rest, "+")
		command, err := strconv.ParseUint(commandText, 10, 16)
		delay, count := uint64(0), uint64(1)
		if delayed && err == nil {
			delay, err = strconv.ParseUint(delayText, 10, 32)
		}
		if repeated && err == nil {
			count, err = strconv.ParseUint(countText, 10, 63)
		}
		if err != nil || count == 0 {
			return nil, fmt.Errorf("entry %d of the commands, %.24q, is not COMMAND[+DELAY][*COUNT]", len(log)+1, word)
		}
		commands += count
		if match.Command(command) == match.Tick {
			steps += count
		}
		if steps > maxSteps {
			return nil, errTooManySteps
		}
		if commands > min(commandsPerStep*steps+commandsToSpare, maxCommands) {
			return nil, errTooManyCommands
		}
		milliseconds += count * delay
		if milliseconds > maxMilliseconds {
			return nil, errors.New("a replay may last at most 100 years")
		}
		log = append(log, match.Run{Command: match.Command(command), Delay: uint32(delay), Count: uint32(count)})
	}
	return log, nil
}
