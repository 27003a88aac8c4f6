package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakepit/bench/internal/hands"
	"snakepit/bench/internal/target"
	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// row is how the computers did on one level.
type row struct {
	options      arcadegame.Campaign
	level        *rules.Level
	hard, medium *match.Match
	hands        hands.Result
	easyClears   float64 // as a share of its tries
	easyScore    int     // the median of its clears
}

func (r *row) title() string {
	return fmt.Sprintf("%s %d. %s", cmp.Or(r.options.Pack, games.Title(r.options.Game)), r.options.Level, r.level.Name)
}

func (r *row) play(player match.Player, seed int) *match.Match {
	setup := match.Solo(r.options, player)
	setup.Seed = uint64(seed)
	m, err := match.New(setup)
	target.Check(err)
	target.Check(runner.Simulate(context.Background(), m, runner.MaxSteps))
	return m
}

func (r *row) measure(tries int) {
	r.hard, r.medium = r.play(match.Hard, 1), r.play(match.Medium, 1)
	var scores []int
	for seed := range tries {
		if m := r.play(match.Easy, seed); won(m) {
			scores = append(scores, m.Standing().Score)
		}
	}
	r.easyClears = float64(len(scores)) / float64(tries)
	if len(scores) > 0 {
		r.easyScore = median(scores)
	}
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func won(m *match.Match) bool { return m.Standing().Outcome == rules.Win }

func (r *row) game() *arcade.Game { return r.hard.Game.(*arcade.Game) }

func (r *row) seconds() float64 { return r.hard.Result().Time.Seconds() }

func (r *row) mediumSeconds() float64 { return r.medium.Result().Time.Seconds() }

func (r *row) skill() float64 {
	return float64(r.hard.Standing().Score) / float64(r.medium.Standing().Score)
}

func (r *row) stepsPerFood() float64 {
	return float64(r.hard.Standing().Steps) / float64(r.game().Eaten())
}

// cover is the share of the floor that hard's snake lies on at the end.
func (r *row) cover() float64 {
	return float64(r.game().Body().Len()) / float64(len(r.level.Tiles)-len(r.level.Cells(rules.Wall)))
}

func score(m *match.Match) string {
	if !won(m) {
		return fmt.Sprintf("**%s**", m.Standing().Outcome)
	}
	return strconv.Itoa(m.Standing().Score)
}

func printRows(rows []*row) {
	fmt.Println("| Level | Food | hard, s | hard | Gold | Silver | medium | medium, s | easy | hard ÷ medium | Steps a bite | Floor covered | Catches | easy clears |")
	fmt.Println("|---" + strings.Repeat("|--:", 13) + "|")
	for _, r := range rows {
		silver, gold := arcade.Targets(r.level)
		fmt.Printf("| %s | %d | %.1f | %s | %d | %d | %s | %.1f | %d | %.2f | %.1f | %.0f%% | %d | %.0f%% |\n",
			r.title(), r.level.FoodCount(), r.seconds(), score(r.hard), gold, silver,
			score(r.medium), r.mediumSeconds(), r.easyScore, r.skill(), r.stepsPerFood(), 100*r.cover(), r.game().Tally().Catches, 100*r.easyClears)
	}
}
