package screens

import (
	"slices"

	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/store"
	"snakepit/rules"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// findEntry finds an entry of a game's menu, if that game is on offer.
func (a *arcade) findEntry(id match.GameID, key records.EntryKey) (play.Entry, bool) {
	if game, known := a.views[id]; known && a.st.Settings.Allows(id) == nil {
		for _, entry := range game.Entries() {
			if entry.Key == key {
				return entry, true
			}
		}
	}
	return play.Entry{}, false
}

// setOffer makes a button go straight into play: back to what was played last, or else to the first game.
func (a *arcade) setOffer(item *ui.Item) {
	last := a.Records.Last()
	entry, returning := a.findEntry(last.Game, last.Entry)
	if returning {
		// Translators: a game's name, and one of its modes or packs.
		item.Label, item.About = a.st.T("Continue"), a.st.F("Back to %s: %s.", games.Title(last.Game), entry.Label)
	} else {
		game := a.games[0]
		entry, last.Pack = game.Entries()[0], ""
		// Translators: a game's name, one of its modes, and a sentence about the game.
		item.Label, item.About = a.st.T("Play"), a.st.F("%s: %s. %s", games.Title(game.About().ID), entry.Label, game.About().Tagline)
	}
	item.Do = entry.Open
	if entry.Continue == nil {
		return
	}
	item.Do = func() { entry.Continue(last.Pack) }
	if last.Pack == "" {
		return
	}
	item.About = a.st.F("Back to %s: %s.", games.Title(last.Game), arcadegame.PackVariant(a.st.Catalogue, match.CleanName(last.Pack)))
	if last.Pack != arcadegame.Originals {
		item.Do = func() { a.continuePack(a.views[last.Game], last.Pack) }
	}
}

// continuePack opens a game's menu, and over it the latest run of a pack from My levels, or failing that, its grid.
func (a *arcade) continuePack(game play.Game, name string) {
	menu := a.gameMenu(game)
	a.st.Push(menu)
	run := match.Solo(arcadegame.Campaign{Game: game.About().ID, Pack: name}, match.Human)
	a.FindRuns(run, func(saves []*records.Save) {
		switch {
		case a.st.Top() != menu: // the player has moved on
		case len(saves) > 0:
			a.Open(game, a.Resume(saves[0]), nil)
		default:
			a.openPack(game, name, menu)
		}
	})
}

// openPack shows a pack's grid, unless the player has left the screen under it by the time the pack is found.
func (a *arcade) openPack(game play.Game, name string, over ui.Screen) {
	about, own, machines := game.About(), a.home.LevelsDir(), a.st.Machine.Levels
	a.Jobs.Go(func() func() { // the machine's folder may hang, so not in the disk's queue
		levels := packAmong(foldersIn(own), name, about.Look.Audience)
		if len(levels) == 0 && machines != "" {
			levels = packAmong(append(foldersIn(machines), machines), name, about.Look.Audience)
		}
		return func() {
			switch {
			case a.st.Top() != over:
			case len(levels) > 0:
				a.st.Push(about.Look.Grid(arcadegame.Pack{Game: about.ID, Name: name, Levels: levels}))
			case name == arcadegame.Coils: // which are on the game's own grid
				a.st.Push(about.Look.Grid(arcadegame.MainPack(about.ID)))
			}
		}
	})
}

func foldersIn(dir string) []string {
	_, folders, _ := store.LevelFiles(dir) // My levels reports a folder that cannot be read
	return folders
}

// packAmong is the levels of the pack with a name, if it is there and has no fault.
func packAmong(folders []string, name string, game rules.Audience) []*rules.Level {
	i := slices.IndexFunc(folders, func(dir string) bool { return match.CleanName(store.PackName(dir)) == name })
	if i < 0 {
		return nil
	}
	levels, _, err := store.LoadPack(folders[i])
	if err != nil {
		return nil
	}
	return store.Suiting(game, levels)
}
