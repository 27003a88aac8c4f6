package party

import (
	"math/rand/v2"
	"slices"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
)

// randomArena is a small level of any tiles, with no outer wall, or nil if it is no level.
func randomArena(random *rand.Rand, seats int) *rules.Level {
	const tiles = "..............................##@@}AkK$m~"
	rows, cols := 1+random.IntN(9), 1+random.IntN(9)
	text := make([]byte, rows*cols)
	for i := range text {
		text[i] = tiles[random.IntN(len(tiles))]
	}
	for range seats + 1 {
		text[random.IntN(len(text))] = "><^v"[random.IntN(4)]
	}
	for range 2 * random.IntN(2) {
		text[random.IntN(len(text))] = '1'
	}
	file := []byte([]string{"interval: 50\ngrowth: 10\n", "interval: 1000\ngrowth: 1\n", "food: 1\n"}[random.IntN(3)])
	for row := range slices.Chunk(text, cols) {
		file = append(append(file, row...), '\n')
	}
	arena, err := levels.Parse("random", file)
	if err != nil || len(arena.Starts()) < seats {
		return nil
	}
	return arena
}

// wander steers at random, but mostly clear of a crash.
func wander(g *Game, s *Snake, random *rand.Rand) (d rules.Dir) {
	for range 6 {
		d = rules.Dir(random.IntN(4))
		if to, open := g.Next(s.Body.Head().Cell, d); open && (!g.bodies.Has(to) || random.IntN(8) == 0) {
			break
		}
	}
	return d
}

func checkOccupancy(t *testing.T, g *Game, seed uint64) {
	t.Helper()
	var bodies Cells
	lying := make([][PitSeats]uint8, len(g.lying))
	for seat, s := range g.snakes {
		for i := 0; s.Alive && i < s.Body.Len(); i++ {
			bodies.Add(s.Body.At(i).Cell)
			lying[g.maze.Index(s.Body.At(i).Cell)][seat]++
		}
		if s.Alive && g.walls.Has(s.Body.Head().Cell) {
			t.Fatalf("seed %d: seat %d lives in a wall", seed, seat)
		}
	}
	if bodies != g.bodies || !slices.Equal(lying, g.lying) {
		t.Fatalf("seed %d: at beat %d the board does not match the bodies", seed, g.beats)
	}
}

// Each seed plays one round twice, with the seats shuffled, and with powers far more often than they come.
func TestAnyRoundEndsAndSeatsDecideNothing(t *testing.T) {
	arenas, seen := levels.Arenas(), map[EventKind]bool{}
	for seed := range uint64(6000) {
		random := rand.New(rand.NewPCG(seed, 0))
		seats, arena := MinSeats+random.IntN(3), arenas[random.IntN(len(arenas))]
		if seed%20 != 0 {
			if arena = randomArena(random, seats); arena == nil {
				continue
			}
		}
		o := Options{Seed: seed, Arenas: []*rules.Level{arena}, Teams: alone(seats), Rounds: 1}
		g, twin, to := must(New(o)), must(New(o)), random.Perm(seats)
		for reseat(twin, to); g.Phase() == Running; {
			for seat, s := range g.snakes {
				d, held, other := wander(g, s, random), random.IntN(6) == 0, twin.snakes[to[seat]]
				if power := Power(random.IntN(30)); power < powerCount {
					give(s, power)
					give(other, power)
				}
				apply(t, g, Turn(seat, d), Dash(seat, held))
				apply(t, twin, Turn(to[seat], d), Dash(to[seat], held))
			}
			apply(t, g, Tick)
			apply(t, twin, Tick)
			checkOccupancy(t, g, seed)
			for seat, s := range g.snakes {
				if other := twin.snakes[to[seat]]; s.Alive != other.Alive || s.Length() != other.Length() || g.apples != twin.apples {
					t.Fatalf("seed %d, beat %d: %+v in seat %d is %+v in seat %d", seed, g.beats, s, seat, other, to[seat])
				}
			}
			for _, e := range g.Events() {
				seen[e.Kind] = true
			}
			if g.Time() > 60_000 {
				t.Fatalf("seed %d: the round goes on", seed)
			}
		}
	}
	for kind := Ate; kind <= WallsClosed; kind++ {
		if !seen[kind] {
			t.Errorf("no round had event %d", kind)
		}
	}
}

func give(s *Snake, power Power) {
	switch power {
	case Shield:
		s.Shield = true
	case Ghost:
		s.GhostLeft = PowerBeats / 4
	case Scissors:
		s.ScissorsLeft = PowerBeats
	}
}

func apply(t testing.TB, g *Game, commands ...Command) {
	for _, c := range commands {
		if err := g.Apply(c); err != nil {
			t.Fatal(err)
		}
	}
}

// BenchmarkBeat fails if a beat allocates. Setting up a round may.
func BenchmarkBeat(b *testing.B) {
	b.Run("party", func(b *testing.B) {
		benchmarkBeat(b, Options{Arenas: levels.Arenas(), Teams: alone(MaxSeats), Rounds: 1})
	})
	b.Run("pit", func(b *testing.B) {
		benchmarkBeat(b, Options{Pit: true, Arenas: levels.PitArenas()[6:], Teams: alone(PitSeats), Rounds: 1})
	})
}

func benchmarkBeat(b *testing.B, o Options) {
	g, random := must(New(o)), rand.New(rand.NewPCG(1, 0))
	beat := func() {
		for seat, s := range g.snakes {
			apply(b, g, Turn(seat, wander(g, s, random)))
		}
		apply(b, g, Tick)
		g.Digest()
	}
	for b.Loop() {
		// AllocsPerRun runs its function once beforehand, so a round may end in either.
		allocations := testing.AllocsPerRun(1, func() {
			if g.Phase() == Running {
				beat()
			}
		})
		if allocations > 0 {
			b.Fatalf("beat %d allocated %v times", g.beats, allocations)
		}
		if g.Phase() != Running {
			g.wins = [PitSeats]int{}
			g.startRound()
		}
	}
}
