package hands

import (
	"strings"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

func TestAGateThatFacesTheSnakeIsNoWayOut(t *testing.T) {
	for gate, want := range map[string]bool{"}": true, "{": false} {
		wall := strings.Repeat("#", 24)
		text := "name: Pocket\ngame: snake\ngrowth: 1\nfood: 0\n\n" +
			wall + "\n#@>@@@@@.." + gate + "............#\n" + strings.Repeat(wall+"\n", 6)
		level, err := levels.Parse("pocket", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		game, err := arcade.New(arcade.Options{Game: rules.ForSnake, Levels: []*rules.Level{level}})
		if err != nil {
			t.Fatal(err)
		}
		b := &board{game: *game}
		for b.playing() && b.game.Eaten() < 5 {
			b.beat(nil, asAimed)
		}
		if got := new(surveyor).hasRoom(&b.game); got != want {
			t.Errorf("before %s, hasRoom is %t", gate, got)
		}
	}
}
