package levels_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"snakepit/internal/replay"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/party"
	"snakepit/rules/snake"
	"snakepit/rules/spampede"
)

func TestAReplayOpensWhateverCheckSaysOfItsLevel(t *testing.T) {
	const file = `{"format":"snakepit-replay","version":2,"rules":2,"game":"snake","mode":"arcade","players":["human"],"level":1,"levels":[%q]}`
	for flaw, text := range map[string]string{
		"unpaired portal":    ">.1.",
		"faces a wall":       ">..#",
		"unreachable food":   "#>.#@#",
		"unreachable lair":   "#>#G.#\n#.#..#",
		"cramped lair":       ">..G",
		"unreachable key":    "boss: sphinx\n#>G.#k#\n#...###",
		"too many creatures": ">" + strings.Repeat("m", 30),
	} {
		if _, err := levels.Parse("f", []byte(text)); !strings.Contains(fmt.Sprint(err), flaw) {
			t.Errorf("%s: Parse gives %v", flaw, err)
		}
		if _, err := replay.Decode(fmt.Appendf(nil, file, text)); err != nil {
			t.Errorf("%s: %v", flaw, err)
		}
	}
}

func TestAStoredLevelNeedsAHeadAndNoThirdPortal(t *testing.T) {
	for text, want := range map[string]string{"..@": "f:1:1: no head", ">1.1.1": "f:1:6: a third portal '1'"} {
		if _, err := levels.ParseStored("f", []byte(text)); fmt.Sprint(err) != want {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

// anyLevel scatters tiles with no regard for Check, under a header that goes to the ends of each range.
func anyLevel(random *rules.Rand) *rules.Level {
	pick := func(values ...int) int { return values[random.Intn(len(values))] }
	l := &rules.Level{
		Rows: pick(1, 2, 3, 6, levels.MaxRows), Cols: pick(2, 3, 7, levels.MaxCols),
		Interval: pick(50, 1000), Growth: pick(1, 10), Food: pick(0, 1, levels.MaxRows*levels.MaxCols), Rivals: pick(0, 3),
		World: rules.World(random.Intn(5)), Bonuses: rules.Bonus(random.Intn(8)), Boss: rules.Boss(random.Intn(3)),
	}
	tiles := strings.Repeat(".", pick(0, 20, 200)) + "####@^>v<kKqQ$m~!rGoA}U{"
	for range l.Rows * l.Cols {
		l.Tiles = append(l.Tiles, rules.Tile(tiles[random.Intn(len(tiles))]))
	}
	for _, tile := range "00112>" {
		l.Tiles[random.Intn(len(l.Tiles))] = rules.Tile(tile)
	}
	return l
}

// playAtRandom gives steps and the first few commands. Those that are refused do no harm.
func playAtRandom[Command ~uint16](random *rules.Rand, apply func(Command) error) {
	for range 150 {
		_ = apply(Command(random.Intn(15)))
		_ = apply(0)
	}
}

// This fails if a rule is added to ParseStored, or if a game needs one that it lacks.
func TestAnyStoredMapIsReadBackAndCanBePlayed(t *testing.T) {
	random := rules.NewRand(1, rules.LevelHash{})
	for range 200 {
		want := anyLevel(&random)
		text := levels.Format(want)
		level, err := levels.ParseStored("f", []byte(text))
		if !reflect.DeepEqual(level, want) {
			t.Fatalf("%s\ncame back as %+v (%v)", text, level, err)
		}
		must := func(err error) {
			if err != nil {
				t.Fatalf("%s\n%v", text, err)
			}
		}
		own := []*rules.Level{level, level}
		for _, audience := range []rules.Audience{rules.ForSnake, rules.ForSpampede} {
			game, err := arcade.New(arcade.Options{Game: audience, Levels: own})
			must(err)
			playAtRandom(&random, game.Apply)
		}
		firstSnake, err := snake.New(snake.Options{Mode: snake.Arcade, Levels: own})
		must(err)
		playAtRandom(&random, firstSnake.Apply)
		firstSpampede, err := spampede.New(spampede.Options{Mode: spampede.Arcade, Levels: own})
		must(err)
		playAtRandom(&random, firstSpampede.Apply)
		if len(level.Starts()) < 2 {
			continue
		}
		firstParty, err := snake.New(snake.Options{Mode: snake.Party, Seats: 2, Levels: own})
		must(err)
		playAtRandom(&random, firstParty.Apply)
		secondParty, err := party.New(party.Options{Arenas: own, Teams: []int{0, 1}, Rounds: 3})
		must(err)
		playAtRandom(&random, secondParty.Apply)
	}
}
