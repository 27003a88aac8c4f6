package main

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"snakepit/bench/internal/target"
	"snakepit/internal/games/partygame"
	"snakepit/internal/games/partygame/partybot"
	"snakepit/rules"
	"snakepit/rules/party"
)

// mover chooses a snake's next step, and style makes one for a seat.
type (
	mover func() (heading rules.Dir, dash bool)
	style func(g *party.Game, seat int) mover
)

func computer(level partybot.Level) style {
	return func(g *party.Game, seat int) mover { return partybot.New(g, seat, level, g.Options().Seed).Move }
}

// pitRounds sums up some Pits of one round each.
type pitRounds struct {
	seconds []float64 // sorted
	points  []float64 // by seat
	out     float64   // the mean seconds that a snake is dead in a round
	beats   int
}

// playPits plays one round for each seed, with a style in each seat.
func playPits(count int, styles []style) pitRounds {
	arenas := partygame.Pit(len(styles), 1).Arenas
	sum := pitRounds{points: make([]float64, len(styles))}
	teams := make([]int, len(styles))
	for seat := range teams {
		teams[seat] = seat
	}
	for seed := range count {
		g, err := party.New(party.Options{Pit: true, Seed: uint64(seed), Arenas: arenas, Teams: teams, Rounds: 1})
		target.Check(err)
		deadBeats := playPit(g, styles)
		sum.seconds = append(sum.seconds, float64(g.Time())/1000)
		sum.beats += g.Beats()
		sum.out += float64(deadBeats*g.Beat()) / 1000 / float64(count*len(styles))
		for seat, s := range g.Snakes() {
			sum.points[seat] += float64(s.Points)
		}
	}
	slices.Sort(sum.seconds)
	return sum
}

func playPit(g *party.Game, styles []style) (deadBeats int) {
	var movers []mover
	for seat, style := range styles {
		movers = append(movers, style(g, seat))
	}
	var commands []party.Command
	for g.Phase() == party.Running {
		commands = commands[:0]
		for seat, move := range movers {
			if g.StepIsDue(seat) {
				heading, dash := move()
				commands = append(commands, party.Turn(seat, heading), party.Dash(seat, dash))
			} else if !g.Snakes()[seat].Alive {
				deadBeats++
			}
		}
		for _, c := range append(commands, party.Tick) {
			target.Check(g.Apply(c))
		}
	}
	return deadBeats
}

func mean(figures []float64) (mean float64) {
	for _, figure := range figures {
		mean += figure / float64(len(figures))
	}
	return mean
}

func crowd(seats int, s style) []style { return slices.Repeat([]style{s}, seats) }

// trial seats some of one style among others. Its figure is their points, as a percentage of the others'.
type trial struct {
	what        string
	tried, rest style
	half        bool // the tried style has half of the seats, not just one
	least, most float64
}

func (t trial) run(seats int) float64 {
	tried, rounds := 1, 200
	if t.half {
		tried, rounds = seats/2, 60
	}
	styles := append(crowd(tried, t.tried), crowd(seats-tried, t.rest)...)
	points := playPits(rounds, styles).points
	return math.Round(100 * mean(points[:tried]) / mean(points[tried:]))
}

func printPit(seats int) {
	easy, medium, hard := computer(partybot.Easy), computer(partybot.Medium), computer(partybot.Hard)
	trials := []trial{
		{"Points of `hard`, as a percentage of those of `medium`", hard, medium, true, 110, 1000},
		{"Of `medium`, against `easy`", medium, easy, true, 110, 1000},
		{"Of one that hides, against `medium`", hider, medium, false, 0, 90},
		{"Of one that dies as soon as it is not safe", quitter, medium, false, 0, 90},
		{"Of one that dies once, to be safe as the walls close", lateQuitter, medium, false, 0, 90},
		{"Of one that rams any head", rammer, medium, false, 0, 90},
		{"Of one that waits where a snake came back", camper, medium, false, 0, 90},
	}
	figures := make([]float64, len(trials))
	var running sync.WaitGroup
	for i, t := range trials {
		running.Go(func() { figures[i] = t.run(seats) })
	}
	all := playPits(300, crowd(seats, medium))
	running.Wait()

	target.PrintRange(fmt.Sprintf("A Pit of %d `medium`, 300 rounds: the median round, s", seats), all.seconds[len(all.seconds)/2], 30, 60)
	target.PrintRange("The longest, s", slices.Max(all.seconds), 0, 90)
	target.PrintRange("Seconds of a round that a snake spends dead", all.out, 0, 15)
	target.PrintRange("The least mean points of a seat, as a percentage of the average", 100*slices.Min(all.points)/mean(all.points), 80, 120)
	target.PrintRange("The most", 100*slices.Max(all.points)/mean(all.points), 80, 120)
	for i, t := range trials {
		target.PrintRange(t.what, figures[i], t.least, t.most)
	}
}

func printPits() {
	for _, seats := range []int{6, 10, party.PitSeats} {
		printPit(seats)
	}
	began := time.Now()
	beats := playPits(6, crowd(party.PitSeats, computer(partybot.Hard))).beats
	steps := float64(beats) / 2 // a step takes two beats
	target.PrintRange("Milliseconds that a step of 16 `hard` takes on one core", 1000*time.Since(began).Seconds()/steps, 0, 10)
}
