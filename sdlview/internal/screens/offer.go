package screens

import (
	"fmt"

	"snakepit/internal/games"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// findEntry looks among the games on offer.
func (a *arcade) findEntry(id match.GameID, key records.EntryKey) (play.Entry, bool) {
	for _, game := range a.games {
		for _, entry := range game.Entries() {
			if game.About().ID == id && entry.Key == key {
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
		item.Label, item.About = "Continue", fmt.Sprintf("Back to %s: %s.", games.Title(last.Game), entry.Label)
	} else {
		game := a.games[0]
		entry, last.Pack = game.Entries()[0], ""
		item.Label, item.About = "Play", fmt.Sprintf("%s: %s. %s", games.Title(game.About().ID), entry.Label, game.About().Tagline)
	}
	item.Do = entry.Open
	if entry.Continue != nil {
		item.Do = func() { entry.Continue(last.Pack) }
	}
}

// dailyOffer is the button for today's Daily, if its game is on offer.
func (a *arcade) dailyOffer() []*ui.Item {
	daily, offered := a.findEntry(snakegame.ID, records.KeyOf(match.Daily))
	if !offered {
		return nil
	}
	return []*ui.Item{ui.Button("Today's Daily", a.opener(daily)).Explained("Three minutes on a new board every day.")}
}
