// These files write the second release's fixtures. They build only in that release's tree: see testdata/record.
package release

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/seat"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/party"
)

var (
	out = os.Getenv("FIXTURES")
	day = time.Date(2026, 12, 1, 12, 0, 0, 0, time.UTC)
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func parse(text string) []*rules.Level {
	return []*rules.Level{must(levels.Parse("own", []byte(text)))}
}

// style is how a game is played.
type style struct {
	bot   match.Player // plays every seat; with Human, nobody steers
	slips int          // one tick in this many has a random command
	ram   string       // what to crash into, given the chance; in Party, only with a shield
	ticks int          // at most
	last  []match.Command
}

// played is a match, the digest of its states, and what happened in it.
type played struct {
	*match.Match
	trace   Trace
	reached facts
}

func start(setup match.Setup) *played {
	p := &played{Match: must(match.New(setup)), trace: Trace{write: writeEitherEdition}, reached: facts{}}
	p.note()
	return p
}

func (p *played) note() {
	p.trace.Note(p.Game)
	p.reached.observe(p.Match)
}

// give passes over a command that the rules refuse.
func (p *played) give(c match.Command) {
	at := p.Elapsed()
	if c == match.Tick || p.Clocked == nil {
		at += 80 * time.Millisecond
	}
	if p.Apply(c, at) == nil {
		p.note()
	}
}

func play(setup match.Setup, s style) *played {
	p, random := start(setup), rand.New(rand.NewPCG(setup.Seed, 0))
	var seats []seat.Seat
	for i := range setup.Players {
		if s.bot != match.Human {
			seats = append(seats, seat.Computer(i, s.bot)(p.Match))
		}
	}

	for tick := 0; tick < s.ticks && !p.Standing().Over(); tick++ {
		if p.Clocked == nil {
			p.give(must(seats[p.Mover()].Ask(context.Background(), nil))[0])
			continue
		}
		if p.Clocked.Rest() == 0 {
			ramming := p.ram(s.ram)
			if !ramming {
				p.steer(seats, s.ram != "")
			}
			if !ramming && s.slips > 0 && random.IntN(s.slips) == 0 {
				p.give(p.slip(random))
			}
		}
		p.give(match.Tick)
	}
	for _, c := range s.last {
		p.give(c)
	}
	return p
}

func (p *played) steer(seats []seat.Seat, wasteShields bool) {
	g, isParty := p.Game.(*party.Game)
	for i, s := range seats {
		if isParty && wasteShields && g.Snakes()[i].Shield {
			continue
		}
		commands, _ := s.Ask(context.Background(), nil) // one that gives up goes straight on
		for _, c := range commands {
			p.give(c)
		}
	}
}

func (p *played) slip(random *rand.Rand) match.Command {
	if _, isParty := p.Game.(*party.Game); !isParty {
		return match.Command(1 + random.IntN(int(arcade.DashOff)))
	}
	who := random.IntN(len(p.Setup.Players))
	if random.IntN(2) == 0 {
		return match.Command(party.Dash(who, true))
	}
	return match.Command(party.Turn(who, rules.Dir(random.IntN(4))))
}

// ram turns toward an obstacle, if it is beside the head.
func (p *played) ram(obstacle string) bool {
	g, isArcade := p.Game.(*arcade.Game)
	for d := range rules.DirCount {
		if isArcade && obstacle != "" && d != g.Body().At(0).Behind && obstacleAt(g, d) == obstacle {
			if d != g.Heading() {
				p.give(match.Command(arcade.Turn(d)))
			}
			return true
		}
	}
	return false
}

// follow plays the commands of one of the release's own gold-medal runs.
func follow(name string) *played {
	r := must(replay.Load("../../levels/testdata/gold/" + name + ".replay"))
	r.Setup.Players, r.Setup.Practice = []match.Player{match.Human}, false
	p := start(r.Setup)
	for _, run := range r.Log {
		for range run.Count {
			p.give(run.Command)
		}
	}
	return p
}

// seek tries seeds until a game reaches all that is wanted of it.
func seek(setup match.Setup, s style, wanted ...string) *played {
	var missing []string
	for range 400 {
		setup.Seed++
		p := play(setup, s)
		missing = slices.DeleteFunc(slices.Clone(wanted), func(fact string) bool { return p.reached[fact] })
		if len(missing) == 0 {
			return p
		}
	}
	panic(fmt.Sprintf("no seed reaches %q; the last lacks %q", wanted, missing))
}
