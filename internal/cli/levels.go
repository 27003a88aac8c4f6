package cli

import (
	"fmt"

	"snakepit/internal/textfile"
	"snakepit/levels"
)

type levelsCommand struct {
	Check levelsCheckCommand `cmd:"" help:"Check level files, and name each fault."`
}

type levelsCheckCommand struct {
	Files []string `arg:"" name:"file" help:"Level files."`
	JSON  bool     `name:"json" help:"Print one JSON object for each good file."`
}

func (c *levelsCheckCommand) Run(w World) (failure error) {
	for _, file := range c.Files {
		level, warnings, err := levels.Review(file)
		for _, warning := range warnings {
			w.warn(warning)
		}
		switch {
		case err != nil:
			w.warn(err)
			failure = errReported
			continue
		case c.JSON:
			err = w.printJSON(struct {
				File string `json:"file"`
				Name string `json:"name"`
				Rows int    `json:"rows"`
				Cols int    `json:"cols"`
				Hash string `json:"hash"`
			}{file, level.Name, level.Rows, level.Cols, level.Hash().String()})
		default:
			_, err = fmt.Fprintf(w.Stdout, "%s: ok, %q, %d rows by %d columns\n", textfile.Printable(file), level.Name, level.Rows, level.Cols)
		}
		if err != nil {
			return err
		}
	}
	return failure
}
