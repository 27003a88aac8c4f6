package main

import (
	"fmt"
	"slices"

	"snakepit/bench/internal/target"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/rules/arcade"
)

func easyClears(rows []*row) (percent float64) {
	for _, r := range rows {
		percent += 100 * r.easyClears / float64(len(rows))
	}
	return percent
}

func atLeast(what string, rows []*row, least int, holds func(*row) bool) {
	failing := slices.DeleteFunc(slices.Clone(rows), holds)
	target.PrintRange(what, float64(len(rows)-len(failing)), float64(least), float64(len(rows)))
}

func printTargets(rows []*row) {
	bonus := slices.IndexFunc(rows, func(r *row) bool { return r.options.Pack == arcadegame.Coils })
	all, coils := rows[:bonus], rows[bonus:]
	split := slices.IndexFunc(all, func(r *row) bool { return r.options.Game == spampedegame.ID })
	snake, spampede := all[:split], all[split:]
	world := len(snake) / 3 // the levels in each
	skilled := func(r *row) bool { return won(r.medium) && r.skill() >= 1.4 }
	var steps []float64
	for _, r := range snake {
		steps = append(steps, r.stepsPerFood())
	}
	fmt.Println("\n" + target.Heading)
	atLeast("Levels that hard clears in 10 to 45 s", all, len(all), func(r *row) bool { return won(r.hard) && r.seconds() >= 10 && r.seconds() <= 45 })
	atLeast("Levels where gold is above medium, and at most 90% of hard", all, len(all), func(r *row) bool {
		_, gold := arcade.Targets(r.level)
		return gold > r.medium.Standing().Score && 10*gold <= 9*r.hard.Standing().Score
	})
	atLeast("Snake Pit levels where hard scores 1.4× medium", snake, 24, skilled)
	atLeast("Spampede levels where hard scores 1.4× medium", spampede, 9, skilled)
	target.PrintRange("Snake Pit's median steps an apple", median(steps), 1, 4)
	atLeast("Snake Pit levels where the snake covers a fifth of the floor", snake, len(snake)/2, func(r *row) bool { return r.cover() >= 0.2 })
	target.PrintRange("Percent of tries that easy clears in the Garden", easyClears(snake[:world]), 80, 100)
	target.PrintRange("In the Temple", easyClears(snake[world:2*world]), 60, 99)
	target.PrintRange("In the Circuit", easyClears(snake[2*world:]), 10, 60)
	atLeast("Levels that easy clears at least once", all, len(all), func(r *row) bool { return r.easyClears > 0 })
	atLeast("Coils that medium, which never dashes, clears in 20 to 60 s", coils, len(coils), func(r *row) bool {
		return won(r.medium) && r.mediumSeconds() >= 20 && r.mediumSeconds() <= 60
	})
}
