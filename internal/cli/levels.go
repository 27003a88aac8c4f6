package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/internal/textfile"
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
		files, faults = append(files, more...), append(faults, err)
	}
	err = errors.Join(faults...)
	if err == nil && len(files) == 0 {
		err = store.CheckPackSize(path, 0)
	}
	return files, err
}

// isMyLevels knows the one folder that is no pack: its levels are played one by one.
func isMyLevels(path string) bool {
	given, _ := os.Stat(path) // a folder that is missing is the same as no other
	mine, _ := os.Stat(store.UserHome().LevelsDir())
	return os.SameFile(given, mine)
}

func (c *levelsCheckCommand) Run(w World) (failure error) {
	var files []string
	for _, path := range c.Files {
		found, err := filesIn(path)
		files = append(files, found...)
		if err != nil {
			w.warn(err)
			failure = errReported
		}
	}
	for _, file := range files {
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
				File   string `json:"file"`
				Name   string `json:"name"`
				Author string `json:"author,omitempty"`
				Rows   int    `json:"rows"`
				Cols   int    `json:"cols"`
				Hash   string `json:"hash"`
			}{file, level.Name, level.Author, level.Rows, level.Cols, level.Hash().String()})
		default:
			title := strings.TrimSuffix(fmt.Sprintf("%q by %s", level.Name, level.Author), " by ")
			_, err = fmt.Fprintf(w.Stdout, "%s: ok, %s, %d rows by %d columns\n", textfile.Printable(file), title, level.Rows, level.Cols)
		}
		if err != nil {
			return err
		}
	}
	return failure
}

// AfterApply, which kong calls, turns a pack's name into its folder.
func (f *levelFlags) AfterApply(w World) error {
	if f.Pack == "" || strings.EqualFold(f.Pack, arcadegame.Originals) || store.IsFolder(f.Pack) {
		return nil
	}
	_, dirs, _ := store.LevelFiles(store.UserHome().LevelsDir()) // a folder that cannot be read has no packs
	// The window and doctor report the machine's faults.
	if machine, _ := settings.LoadMachine(w.MachineFile, os.Getenv(trialVariable), w.CheckControls); machine.Levels != "" {
		files, packs, _ := store.LevelFiles(machine.Levels)
		dirs = append(dirs, packs...)
		if len(files) > 0 {
			dirs = append(dirs, machine.Levels)
		}
	}
	names := []string{arcadegame.Originals}
	for _, dir := range dirs {
		if strings.EqualFold(filepath.Base(dir), f.Pack) {
			f.Pack = dir
			return nil
		}
		names = append(names, store.PackName(dir))
	}
	return fmt.Errorf("there is no pack %q: give a folder, or one of: %s", f.Pack, strings.Join(names, ", "))
}

// pack reads the levels that --pack names.
func (f levelFlags) pack(game match.GameID) (_ arcadegame.Pack, warnings []error, _ error) {
	if f.Pack == "" {
		return arcadegame.MainPack(game), nil, nil
	}
	if strings.EqualFold(f.Pack, arcadegame.Originals) {
		return arcadegame.OriginalPack(game), nil, nil
	}
	list, warnings, err := store.LoadPack(f.Pack)
	list = store.Suiting(arcadegame.Audience(game), list)
	if err == nil && len(list) == 0 {
		err = fmt.Errorf("%s: none of its levels is for %s", f.Pack, games.Title(game))
	}
	return arcadegame.Pack{Game: game, Name: match.CleanName(store.PackName(f.Pack)), Levels: list}, warnings, err
}
