package screens

import (
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// noteChoice remembers an entry for the title to offer next time. A kiosk has no one player.
func (a *arcade) noteChoice(game play.Game, entry play.Entry) {
	if chosen := (records.Pastime{Game: game.About().ID, Entry: entry.Label}); !entry.Aside && !a.st.Settings.Kiosk && chosen != a.pastime {
		a.pastime = chosen
		a.Records.NoteLast(chosen)
	}
}

// findEntry looks among the games on offer.
func (a *arcade) findEntry(p records.Pastime) (play.Game, play.Entry, bool) {
	if game := a.views[p.Game]; a.st.Settings.Allows(p.Game) == nil {
		for _, entry := range game.Entries() {
			if entry.Label == p.Entry {
				return game, entry, true
			}
		}
	}
	return nil, play.Entry{}, false
}

// setOffer makes a button go straight into play: back to what the player was doing, or else to the first game.
func (a *arcade) setOffer(item *ui.Item) {
	game, entry, returning := a.findEntry(a.pastime)
	if item.Label = "Continue"; !returning {
		game, entry, item.Label = a.games[0], a.games[0].Entries()[0], "Play"
	}
	item.About = game.About().ID.Title() + ": " + entry.Label
	if returning {
		item.About = "Back to " + item.About + "."
	} else {
		item.About += ". " + game.About().Tagline
	}
	item.Do = func() {
		a.noteChoice(game, entry)
		if entry.Resume != nil {
			entry.Resume()
		} else {
			entry.Open()
		}
	}
}

// dailyOffer is the button for today's Daily, if its game is on offer.
func (a *arcade) dailyOffer() []*ui.Item {
	_, daily, offered := a.findEntry(records.Pastime{Game: match.Snake, Entry: "Daily"})
	if !offered {
		return nil
	}
	return []*ui.Item{ui.Button("Today's Daily", a.opener(daily)).Explained("Three minutes on a new board every day.")}
}
