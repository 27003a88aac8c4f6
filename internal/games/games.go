// Package games lists the games, and answers for any of them. All that is one
// game's own and needs no window is in a folder below.
package games

import (
	"fmt"
	"slices"
	"strings"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/partygame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
)

// listing is one game, and every kind of match that it has.
type listing struct {
	id    match.GameID
	title string
	kinds []match.Traits
}

// listings are in the order that menus and tables have. A game is registered here, and nowhere else.
var listings = []listing{
	{snakegame.ID, "Snake Pit", slices.Concat(snakegame.Kinds(), arcadegame.Kinds(snakegame.ID), partygame.Kinds(), firstedition.Kinds(snakegame.ID))},
	{spampedegame.ID, "Spampede", slices.Concat(spampedegame.Kinds(), arcadegame.Kinds(spampedegame.ID), firstedition.Kinds(spampedegame.ID))},
	{dotsgame.ID, "Dots", dotsgame.Kinds()},
}

// All lists the games.
func All() (ids []match.GameID) {
	for _, game := range listings {
		ids = append(ids, game.id)
	}
	return ids
}

func placeOf(id match.GameID) int {
	return slices.IndexFunc(listings, func(game listing) bool { return game.id == id })
}

// Check refuses a name that is no game's.
func Check(id match.GameID) error {
	if placeOf(id) >= 0 {
		return nil
	}
	var names []string
	for _, game := range listings {
		names = append(names, string(game.id))
	}
	return fmt.Errorf("unknown game %q: choose from %s", id, strings.Join(names, ", "))
}

// Title is a game's name as players know it.
func Title(id match.GameID) string { return listings[placeOf(id)].title }

// Find looks up the traits of a kind that a file names.
func Find(kind match.Kind) (match.Traits, error) {
	if err := Check(kind.Game); err != nil {
		return match.Traits{}, err
	}
	for _, traits := range listings[placeOf(kind.Game)].kinds {
		if traits.Kind == kind {
			return traits, nil
		}
	}
	return match.Traits{}, fmt.Errorf("%s has no %s mode in rules %d", Title(kind.Game), kind.Mode, kind.Edition)
}

// TraitsOf gives the traits of a kind that some options have.
func TraitsOf(kind match.Kind) match.Traits {
	traits, err := Find(kind)
	if err != nil {
		panic(err) // the game has been left out of listings
	}
	return traits
}
