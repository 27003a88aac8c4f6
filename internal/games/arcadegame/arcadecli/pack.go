package arcadecli

import (
	"fmt"
	"path/filepath"
	"strings"

	"snakepit/internal/cli/command"
	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/rules"
)

// PackFlag is --pack.
type PackFlag struct {
	Name string `name:"pack" placeholder:"DIR|NAME" help:"Arcade: play a folder of levels, a pack in My levels or on this machine, originals or coils."`
}

// AfterApply turns a pack's name into its folder. The parser calls it.
func (f *PackFlag) AfterApply(w command.World) error {
	if f.Name == "" || strings.EqualFold(f.Name, arcadegame.Originals) || store.IsFolder(f.Name) {
		return nil
	}
	_, dirs, _ := store.LevelFiles(store.UserHome().LevelsDir()) // a folder that cannot be read has no packs
	machine, _ := w.LoadMachine()                                // the window and doctor report its faults
	if machine.Levels != "" {
		files, packs, _ := store.LevelFiles(machine.Levels)
		dirs = append(dirs, packs...)
		if len(files) > 0 {
			dirs = append(dirs, machine.Levels)
		}
	}
	names := []string{arcadegame.Originals, arcadegame.Coils}
	for _, dir := range dirs {
		if strings.EqualFold(filepath.Base(dir), f.Name) {
			f.Name = dir
			return nil
		}
		names = append(names, store.PackName(dir))
	}
	if f.isCoils() {
		return nil
	}
	return fmt.Errorf("there is no pack %q: give a folder, or one of: %s", f.Name, strings.Join(names, ", "))
}

// isCoils reports whether the flag names the built-in Coils. A player's own pack of that name comes first.
func (f PackFlag) isCoils() bool {
	return strings.EqualFold(f.Name, arcadegame.Coils) && !store.IsFolder(f.Name)
}

// Levels reads the folder that the flag names, or the Coils.
func (f PackFlag) Levels() (_ []*rules.Level, warnings []error, _ error) {
	if f.isCoils() {
		return arcadegame.CoilsPack().Levels, nil, nil
	}
	return store.LoadPack(f.Name)
}

// Load reads the levels that --pack names.
func (f PackFlag) Load(game match.GameID) (_ arcadegame.Pack, warnings []error, _ error) {
	if f.Name == "" {
		return arcadegame.MainPack(game), nil, nil
	}
	if strings.EqualFold(f.Name, arcadegame.Originals) {
		return arcadegame.OriginalPack(game), nil, nil
	}
	if f.isCoils() && game == snakegame.ID {
		return arcadegame.CoilsPack(), nil, nil
	}
	list, warnings, err := f.Levels()
	list = store.Suiting(arcadegame.Audience(game), list)
	if err == nil && len(list) == 0 {
		err = fmt.Errorf("%s: none of its levels is for %s", f.Name, games.Title(game))
	}
	return arcadegame.Pack{Game: game, Name: match.CleanName(store.PackName(f.Name)), Levels: list}, warnings, err
}
