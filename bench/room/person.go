//go:build linux

package main

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/internal/store"
	"snakepit/rules"
)

// personWord stands for the player of a guest that steers in the Pit as a person does.
const personWord = "person"

// heatLog is what one guest saw of a Pit.
type heatLog struct {
	Turns   tally
	Mends   int
	Digests []uint64 // of every heat of every round, as it ended
	Beats   []int64  // when each beat of its own heat came, in Unix nanoseconds
}

// person looks at a guest's screen once in each step, at a random moment, and may then press a key.
type person struct {
	*room.Guest
	log    heatLog
	judge  *judge
	lookAt time.Duration
}

// attendPit is room.Attend with an alarm for the person. It prints each phase, and its log with the last.
func attendPit(address, name string) error {
	woken := make(chan struct{}, 1)
	queue := jobs.New(func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	})
	p := person{Guest: room.Join(room.Call{Address: address, Name: name, Code: code, Home: store.UserHome(), Patience: 20 * time.Second}, queue)}
	defer queue.Settle()
	defer p.Close()
	var told room.Phase
	began, alarm := time.Now(), time.NewTimer(0)
	for told != room.Podium {
		queue.Finish()
		now := time.Since(began)
		wakeAt := p.Update(now)
		p.followHeat()
		if now >= p.lookAt {
			p.look(now)
		}
		if p.State.Phase != told {
			told = p.State.Phase
			if err := json.NewEncoder(os.Stdout).Encode(p.news()); err != nil {
				return err
			}
		} else if p.Ended {
			return p.Trouble
		}
		alarm.Reset(min(wakeAt, p.lookAt) - time.Since(began))
		select {
		case <-woken:
		case <-alarm.C:
		}
	}
	return nil
}

func (p *person) news() news {
	line := news{Phase: p.State.Phase, Round: p.State.Round}
	switch line.Phase {
	case room.TimeUp:
		for _, heat := range p.Round.Heats {
			p.log.Digests = append(p.log.Digests, heat.Game.Digest())
		}
	case room.Podium:
		p.log.Mends, line.Pit = p.Mends, &p.log
	}
	return line
}

// followHeat gives each new heat a judge, which hears the host's commands.
func (p *person) followHeat() {
	s := p.Snake
	if s == nil || (p.judge != nil && p.judge.game == s.Heat.Game) {
		return
	}
	if p.judge != nil {
		p.log.Turns.Missed += len(p.judge.open) // the connection was lost with them
	}
	j := newJudge(s.Heat.Game, s.Seat, &p.log.Turns)
	p.judge = j
	s.Heat.Match.Listen(func(c match.Command) {
		j.hear(c)
		if c == match.Tick {
			p.log.Beats = append(p.log.Beats, time.Now().UnixNano())
		}
	})
}

func (p *person) look(now time.Duration) {
	s := p.Snake
	if s == nil || p.State.Phase != room.Playing {
		p.lookAt = now + 100*time.Millisecond
		return
	}
	step := 2 * s.Heat.Match.Clocked.Interval()
	p.lookAt = now + time.Duration((1-s.Glide+rand.Float64())*float64(step))
	if !s.Alive() || s.Next != s.At(0).Ahead { // a second turn in one step is meant for the next cell
		return
	}
	if way := chooseWay(s); way != s.Next {
		p.judge.expect(routeOnScreen(s, way))
		p.Steer(way, now)
	}
}

// chooseWay takes the longest clear run. Of equal runs it keeps straight on, but for one time in four.
func chooseWay(s *room.Snake) rules.Dir {
	ways := []rules.Dir{s.Next, s.Next.Right(), s.Next.Right().Opposite()}
	if rand.N(2) == 0 {
		slices.Reverse(ways[1:])
	}
	if rand.N(4) == 0 {
		slices.Reverse(ways)
	}
	return slices.MaxFunc(ways, func(a, b rules.Dir) int { return clearRun(s, a) - clearRun(s, b) })
}

func clearRun(s *room.Snake, way rules.Dir) (cells int) {
	const sight = 3
	game, at := s.Heat.Game, s.At(0).Cell
	for ; cells < sight; cells++ {
		next, open := game.Next(at, way)
		if !open || game.Bodies().Has(next) || game.Closing().Has(next) {
			break
		}
		at = next
	}
	return cells
}

// routeOnScreen is the steps that the screen shows and the host has not yet confirmed, and then the turn.
func routeOnScreen(s *room.Snake, turn rules.Dir) []move {
	route := []move{{s.At(0).Cell, turn}}
	for known := s.Heat.Game.Snakes()[s.Seat].Body.Head().Cell; route[0].from != known; {
		behind := s.At(len(route))
		route = slices.Insert(route, 0, move{behind.Cell, behind.Ahead})
	}
	return route
}
