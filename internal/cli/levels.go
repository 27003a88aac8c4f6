package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"

	"snakepit/internal/cli/command"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/levels"
)

type levelsCommand struct {
	Check levelsCheckCommand `cmd:"" help:"Check level files, and name each fault."`
}

type levelsCheckCommand struct {
	Files []string `arg:"" name:"file" help:"Level files, or folders of them."`
	JSON  bool     `name:"json" help:"Print one JSON object for each good file."`
}

// filesIn is a file itself, or the level files of a folder and of the packs in it.
func filesIn(path string) ([]string, error) {
	if !store.IsFolder(path) {
		return []string{path}, nil
	}
	files, packs, err := store.LevelFiles(path)
	if err == nil && len(files) > 0 && !isMyLevels(path) {
		err = store.CheckPackSize(path, len(files))
	}
	faults := []error{err}
	for _, pack := range packs {
		more, _, err := store.LevelFiles(pack)
		if err == nil && len(more) > 0 {
			err = store.CheckPackSize(pack, len(more))
		}
		files = append(files, more...)
		faults = append(faults, err)
	}
	err = errors.Join(faults...)
	if err == nil && len(files) == 0 {
		err = store.CheckPackSize(path, 0)
	}
	return files, err
}

// isMyLevels reports whether a folder is the player's own. Its levels are played one by one, so a pack's limit does not apply.
func isMyLevels(path string) bool {
	given, _ := os.Stat(path) // SameFile is false if either is missing
	mine, _ := os.Stat(store.UserHome().LevelsDir())
	return os.SameFile(given, mine)
}

func (c *levelsCheckCommand) Run(w World) (failure error) {
	var files []string
	for _, path := range c.Files {
		found, err := filesIn(path)
		files = append(files, found...)
		if err != nil {
			w.Warn(err)
			failure = command.ErrReported
		}
	}
	for _, file := range files {
		level, warnings, err := levels.Review(file)
		w.Warn(warnings...)
		switch {
		case err != nil:
			w.Warn(err)
			failure = command.ErrReported
			continue
		case c.JSON:
			err = command.PrintJSON(w, struct {
				File   string `json:"file"`
				Name   string `json:"name"`
				Author string `json:"author,omitempty"`
				Rows   int    `json:"rows"`
				Cols   int    `json:"cols"`
				Hash   string `json:"hash"`
			}{file, level.Name, level.Author, level.Rows, level.Cols, level.Hash().String()})
		default:
			title := strconv.Quote(level.Name)
			if level.Author != "" {
				title += " by " + level.Author
			}
			_, err = fmt.Fprintf(w.Stdout, "%s: ok, %s, %d rows by %d columns\n", textfile.Printable(file), title, level.Rows, level.Cols)
		}
		if err != nil {
			return err
		}
	}
	return failure
}
