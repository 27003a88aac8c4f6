package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"snakepit/bench/internal/target"
	"snakepit/internal/games/arcadegame/arcadebot"
	"snakepit/internal/games/search"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// The players, in the order of arcadebot's levels.
const (
	easy = iota
	medium
	hard
	playerCount
)

// day is one Daily, and what came of playing it.
type day struct {
	game    *arcade.Game // as it opens
	level   *rules.Level
	opening time.Duration
	tallies [playerCount]arcade.Tally

	apples, cutOff int      // laid; and of those, with no way to them from the head
	gaveUp         []string // the games that a computer gave up, which count with the score that they had
	buried         int      // beats with an apple under the body
}

func open(date match.Day) *day {
	began := time.Now()
	game, err := arcade.New(arcade.Options{Game: rules.ForSnake, Mode: arcade.Daily, Day: int(date), Twisted: true})
	target.Check(err)
	return &day{game: game, level: game.Level(), opening: time.Since(began)}
}

func (d *day) play() {
	for player := range playerCount {
		var game arcade.Game
		game.CopyFrom(d.game)
		bot := arcadebot.New(&game, arcadebot.Level(player), uint64(game.Options().Day))
		var before arcade.Cells
		for game.Phase() != arcade.Over {
			d.inspect(&game, &before)
			before = *game.Food()
			var commands []arcade.Command
			if game.Phase() == arcade.Running {
				var err error
				commands, err = bot.Commands(context.Background(), nil)
				if errors.Is(err, arcadebot.ErrGaveUp) {
					d.gaveUp = append(d.gaveUp, fmt.Sprintf("%s on %d (%s)", [...]string{"easy", "medium", "hard"}[player], game.Options().Day, d.level.Name))
					break
				}
				target.Check(err)
			}
			for _, c := range append(commands, arcade.Tick) {
				target.Check(game.Apply(c))
			}
		}
		d.tallies[player] = game.Tally()
	}
}

// inspect counts apples that lie under the body, and new ones that the head has no way to reach.
func (d *day) inspect(game *arcade.Game, before *arcade.Cells) {
	fresh, buried := map[rules.Cell]bool{}, false
	for c := range game.Food().All() {
		buried = buried || game.Body().Covers(c)
		if !before.Has(c) {
			fresh[c] = true
		}
	}
	if buried {
		d.buried++
	}
	if len(fresh) == 0 {
		return
	}
	d.apples += len(fresh)
	s := search.New(d.level.Rows, d.level.Cols, game.Next)
	s.Start(game.Body().At(0).Cell, search.AnyWay)
	for c := range s.Reached {
		delete(fresh, c)
	}
	d.cutOff += len(fresh)
}
