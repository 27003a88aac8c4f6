//go:build linux

package main

import (
	"testing"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/party"
)

func TestATurnLandsOnlyFromItsOwnCell(t *testing.T) {
	const never = -1
	for _, c := range []struct {
		name            string
		seenAt, givenAt int // steps from the start
		want            tally
	}{
		{"in time", 1, 1, tally{Landed: 1}},
		{"early", 1, 0, tally{Missed: 1}},
		{"late", 1, 2, tally{Missed: 1}},
		{"lost", 1, never, tally{Missed: 1}},
		{"beyond a wall", 100, never, tally{Died: 1}},
	} {
		m, err := match.New(match.Setup{Options: partygame.Pit(2, 1), Players: make([]match.Player, 2)})
		if err != nil {
			t.Fatal(err)
		}
		game := m.Game.(*party.Game)
		snake := game.Snakes()[0]
		var got tally
		j := newJudge(game, 0, &got)
		m.Listen(j.hear)
		var route []move
		at, turn := snake.Body.Head().Cell, snake.Heading.Right()
		for range c.seenAt {
			route = append(route, move{at, snake.Heading})
			at = stepOn(game, at, snake.Heading)
		}
		j.expect(append(route, move{at, turn}))
		for beat := 0; len(j.open) > 0; beat++ {
			commands := []match.Command{match.Tick}
			if beat == 2*c.givenAt {
				commands = []match.Command{match.Command(party.Turn(0, turn)), match.Tick}
			}
			for _, command := range commands {
				if err := m.Apply(command, m.Elapsed()); err != nil {
					t.Fatal(err)
				}
			}
		}
		if got != c.want {
			t.Errorf("a turn that is %s counts as %+v, not %+v", c.name, got, c.want)
		}
	}
}

// stepOn stays put at a wall.
func stepOn(game *party.Game, at rules.Cell, way rules.Dir) rules.Cell {
	if next, open := game.Next(at, way); open {
		return next
	}
	return at
}
