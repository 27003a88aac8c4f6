package editor

import (
	"path/filepath"
	"slices"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/rules"
)

// entry is a row of the list: a level's file, or a folder, which is a pack.
type entry struct {
	store.OwnLevel
	isPack   bool
	pack     []*rules.Level // those that suit the game
	readOnly bool           // it is the machine's
	builtIn  bool           // it is the Originals, which have no folder
}

// originals is the pack of the first edition's levels. It has no folder, so its title serves as its path.
func originals(game match.GameID, title string) entry {
	return entry{OwnLevel: store.OwnLevel{Path: title}, isPack: true, builtIn: true, pack: arcadegame.OriginalPack(game).Levels}
}

func (e entry) label() string {
	if e.Level != nil {
		return e.Level.Name
	}
	return textfile.Printable(filepath.Base(e.Path))
}

// author is a pack's, if all its levels have the same one.
func (e entry) author() string {
	if len(e.pack) == 0 || slices.ContainsFunc(e.pack, func(l *rules.Level) bool { return l.Author != e.pack[0].Author }) {
		return ""
	}
	return e.pack[0].Author
}

// shelf is a folder as one game sees it.
type shelf struct {
	dir      string
	game     rules.Audience
	readOnly bool
}

// entries lists the packs, and then the levels.
func (s shelf) entries() ([]entry, error) {
	list, folders, err := store.ReadLevels(s.dir)
	entries := s.packs(folders)
	for _, own := range list {
		if own.Level == nil || own.Level.Game.Includes(s.game) {
			entries = append(entries, entry{OwnLevel: own, readOnly: s.readOnly})
		}
	}
	return entries, err
}

// asPacks lists only packs. Any loose levels make one more, named after the folder.
func (s shelf) asPacks() ([]entry, error) {
	files, folders, err := store.LevelFiles(s.dir)
	if len(files) > 0 {
		folders = slices.Insert(folders, 0, s.dir)
	}
	return s.packs(folders), err
}

func (s shelf) packs(folders []string) (entries []entry) {
	for _, dir := range folders {
		list, _, fault := store.LoadPack(dir)
		list = store.Suiting(s.game, list)
		if fault != nil || len(list) > 0 {
			entries = append(entries, entry{OwnLevel: store.OwnLevel{Path: dir, Fault: fault}, isPack: true, pack: list, readOnly: s.readOnly})
		}
	}
	return entries
}
