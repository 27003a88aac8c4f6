package arcade

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
)

// randomLevel is any level that Parse accepts, from one cell up.
func randomLevel(random *rand.Rand) *rules.Level {
	const things = "###@@@oo$kKqQm~!rGGA}U{"
	for {
		rows, cols := 1+random.IntN(12), 1+random.IntN(14)
		l := room(rows, cols, random.IntN(2) == 0)
		put := func(tile rules.Tile) { l.Tiles[random.IntN(len(l.Tiles))] = tile }
		for range random.IntN(2 + len(l.Tiles)/4) {
			put(rules.Tile(things[random.IntN(len(things))]))
		}
		for range 2 * random.IntN(2) {
			put('1')
		}
		put(rules.HeadTile(rules.Dir(random.IntN(4))))
		l.Game, l.Interval, l.Growth, l.Food = rules.ForBoth, 50+random.IntN(200), 1+random.IntN(4), random.IntN(30)
		l.Rivals, l.Bonuses, l.Boss = random.IntN(4), rules.Bonus(random.IntN(8)), rules.Boss(random.IntN(3))
		if level, err := levels.Parse("random", []byte(levels.Format(l))); err == nil {
			return level
		}
	}
}

// randomCommand mostly keeps the snake alive, so that games get somewhere.
func randomCommand(g *Game, random *rand.Rand) Command {
	switch roll, d := random.IntN(400), rules.Dir(random.IntN(4)); {
	case roll == 0:
		return Restart
	case roll < 30:
		return Command(1 + random.IntN(int(DashOff)))
	case g.Safe(d) && (roll < 120 || !g.Safe(g.Heading())):
		return Turn(d)
	}
	return Tick
}

func faultIn(g *Game) error {
	var taken Cells
	for i := range g.body.Len() {
		link := g.body.At(i)
		if taken.Has(link.Cell) || g.Level().At(link.Cell) == rules.Wall || g.boss.covers(link.Cell) {
			return fmt.Errorf("segment %d is on something", i)
		}
		taken.add(spotOf(link.Cell))
	}
	if taken != g.body.cells || g.foodOut != g.food.Len() || g.owed < 0 || g.lives > MaxLives {
		return fmt.Errorf("the counts are wrong: %d food, %d owed, %d lives", g.foodOut, g.owed, g.lives)
	}
	for _, c := range g.Creatures() {
		for i := 0; i < c.Len() && !c.Gone; i++ {
			if at := c.At(i).Cell; g.body.Covers(at) || g.Level().At(at) == rules.Wall {
				return fmt.Errorf("a creature is in the body or a wall at %v", at)
			}
		}
	}
	return nil
}

func sameGame(a, b *Game) bool {
	bare := func(g Game) Game {
		g.events, g.body.links, g.body.tail = nil, g.body.links[g.body.tail:], 0
		return g
	}
	trailA, _ := a.body.Trail()
	trailB, _ := b.body.Trail()
	return trailA == trailB && reflect.DeepEqual(bare(*a), bare(*b))
}

func TestRandomGamesStaySoundAndCopiesPlayAlike(t *testing.T) {
	var twin Game
	for seed := range uint64(1200) {
		random := rand.New(rand.NewPCG(seed, 0))
		r := open(t, Options{Game: rules.ForSnake + rules.Audience(seed%2), Seed: seed, Lives: MaxLives, Levels: []*rules.Level{randomLevel(random), randomLevel(random)}})
		for i := 0; i < 600 && r.Phase() != Over; i++ {
			if i%50 == 0 {
				twin.CopyFrom(r.Game)
			}
			c := randomCommand(r.Game, random)
			_, _ = r.Apply(c), twin.Apply(c) // a snake refuses to reverse
			if err := faultIn(r.Game); err != nil {
				t.Fatalf("seed %d, command %d: %v\n%s\n%s", seed, i, err, r.picture(), levels.Format(r.Level()))
			}
			if i%50 == 49 && (!sameGame(r.Game, &twin) || !slices.Equal(r.Events(), twin.Events())) {
				t.Fatalf("seed %d: the copy has gone its own way by command %d", seed, i)
			}
		}
	}
}

// The computer players imagine millions of beats, so these must make no garbage.
func TestCopyingAndBeatsAllocateNothing(t *testing.T) {
	r := snake(t, "rivals:3 food:9 "+arena("core", "@")).play("+" + lap)
	r.give(Turn(rules.North))
	var twin Game
	twin.CopyFrom(r.Game)
	allocations := testing.AllocsPerRun(20, func() {
		twin.CopyFrom(r.Game)
		for range 100 {
			_ = twin.Apply(Tick) // the game may end
		}
	})
	want(t, "the boss's health", twin.Boss().Health, 2)
	want(t, "allocations", allocations, 0)
}
