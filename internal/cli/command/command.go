// Package command is what commands are made of: the world that they reach, their errors and output, and the flags that they share.
package command

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"snakepit/internal/cli/launch"
	"snakepit/internal/settings"
	"snakepit/internal/store/textfile"
)

// World is what the commands can reach.
type World struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	MachineFile    string // the admin's settings
	CheckControls  settings.Check
	OpenWindow     func(launch.Options) error
}

// UsageError is a mistake in the arguments that the parser could not see.
type UsageError struct{ error }

// Usagef words a UsageError.
func Usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

// ErrReported is a failure whose causes have been printed already.
var ErrReported = errors.New("reported")

// Warn prints each line of some errors on stderr.
func (w World) Warn(errs ...error) {
	for _, err := range errs {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintln(w.Stderr, "snakepit:", textfile.Printable(line))
		}
	}
}

// PrintJSON prints each object on a line of its own.
func PrintJSON[T any](w World, objects ...T) error {
	encoder := json.NewEncoder(w.Stdout)
	encoder.SetEscapeHTML(false)
	for _, object := range objects {
		if err := encoder.Encode(object); err != nil {
			return err
		}
	}
	return nil
}

// PrintCSV prints a header, whose names are parted by commas, and a line for each row.
func PrintCSV[T any](w World, header string, rows []T, cells func(T) []any) error {
	lines := [][]string{strings.Split(header, ",")}
	for _, row := range rows {
		var line []string
		for _, cell := range cells(row) {
			line = append(line, fmt.Sprint(cell))
		}
		lines = append(lines, line)
	}
	return csv.NewWriter(w.Stdout).WriteAll(lines)
}

// AsText stops a spreadsheet from running a cell as a formula.
func AsText(cell string) string {
	if strings.IndexAny(cell, "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

// Override sets a setting to a flag's value, if the flag was given.
func Override[T any](setting, flag *T) {
	if flag != nil {
		*setting = *flag
	}
}
