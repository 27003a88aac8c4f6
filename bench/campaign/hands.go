package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"snakepit/bench/internal/hands"
	"snakepit/bench/internal/target"
	"snakepit/internal/goldruns"
	"snakepit/rules/arcade"
)

const handsTries = 100

func (r *row) gold() int {
	_, gold := arcade.Targets(r.level)
	return gold
}

func (r *row) practise() {
	var err error
	r.hands, err = hands.Practise(r.options, r.gold(), handsTries)
	target.Check(err)
	fmt.Fprintf(os.Stderr, "%s: %d of %d, after try %d\n", r.title(), r.hands.Score(), r.gold(), r.hands.Tries)
}

func (r *row) handsEarnGold() bool { return r.hands.Score() >= r.gold() }

func printHands(rows []*row) {
	fmt.Println("| Level | Gold | The hands' best | Tries | Seconds | Catches | Met |")
	fmt.Println("|---" + strings.Repeat("|--:", 5) + "|---|")
	for _, r := range rows {
		var tally arcade.Tally
		if r.hands.Best != nil {
			tally = r.hands.Best.Game.(*arcade.Game).Tally()
		}
		fmt.Printf("| %s | %d | %d | %d | %.1f | %d | %s |\n",
			r.title(), r.gold(), r.hands.Score(), r.hands.Tries, float64(tally.Time)/1000, tally.Catches, target.Verdict(r.handsEarnGold()))
	}
	fmt.Println("\n" + target.Heading)
	atLeast(fmt.Sprintf("Levels where a person's hands earn gold within %d tries", handsTries), rows, len(rows), (*row).handsEarnGold)
}

// record puts the hands' run in a file of gold runs, in place of the level's old one.
func (r *row) record(path string) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(string(old))), func(line string) bool {
		return strings.HasPrefix(line, goldruns.Key(r.options)+" ")
	})
	lines = append(lines, goldruns.Line(r.options, hands.Seed, r.hands.Commands))
	slices.Sort(lines)
	return os.WriteFile(path, []byte(strings.Join(lines, "")), 0o644)
}
