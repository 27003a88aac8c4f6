// Package ladder is what a player climbs in Arcade: the count of their medals,
// the prizes that it opens, and what a run lost on the way to the next medal.
package ladder

import (
	"sync"

	"snakepit/internal/goldruns"
	"snakepit/internal/match"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// Medal is the best medal that a player has on a level, and whether it took help to win it. The table is that level's.
func Medal(u session.User, level *rules.Level, table match.Table) (medal arcade.Medal, assisted bool) {
	medalFor := func(points int) arcade.Medal {
		if points == 0 {
			return arcade.NoMedal
		}
		return arcade.MedalFor(level, points)
	}
	best := u.Cleared(table)
	return medalFor(best.Any), medalFor(best.Any) > medalFor(best.Unaided)
}

// counted is the levels whose medals count, by their tables: those that have a gold run.
var counted = sync.OnceValue(func() map[match.Table]*rules.Level {
	levels := map[match.Table]*rules.Level{}
	for _, alone := range goldruns.Levels() {
		levels[alone.Table()] = alone.Levels[0]
	}
	return levels
})

// Counts reports whether the medals of a table's level count on the ladder.
func Counts(table match.Table) bool { return counted()[table] != nil }

// Medals is a height on the ladder. A level has three to win, and a gold brings the silver and the bronze with it.
type Medals int

// Of counts a player's medals.
func Of(u session.User) (count Medals) {
	for table, level := range counted() {
		medal, _ := Medal(u, level, table)
		count += Medals(medal)
	}
	return count
}

// All is the top of the ladder.
func All() Medals { return Medals(len(counted())) * Medals(arcade.GoldMedal) }

// Prize is what some number of medals opens: one of the Coils, or else a pattern.
type Prize struct {
	At      Medals
	Coil    int // from 1
	Pattern settings.Pattern
}

// prizes are at least three apart, so that one level never opens two.
func prizes() []Prize {
	return []Prize{
		{At: 3, Pattern: settings.BeePattern},
		{At: 8, Coil: 1},
		{At: 13, Pattern: settings.RacerPattern},
		{At: 18, Coil: 2},
		{At: 24, Pattern: settings.LeopardPattern},
		{At: 30, Coil: 3},
		{At: 37, Pattern: settings.FrostPattern},
		{At: 44, Coil: 4},
		{At: 52, Pattern: settings.ChequerPattern},
		{At: 60, Coil: 5},
		{At: 69, Pattern: settings.CandyPattern},
		{At: 78, Coil: 6},
		{At: 92, Pattern: settings.NeonPattern},
		{At: 108, Pattern: settings.GildedPattern},
	}
}

// Next is the first prize that is still shut, if any is.
func (m Medals) Next() (Prize, bool) {
	for _, prize := range prizes() {
		if prize.At > m {
			return prize, true
		}
	}
	return Prize{}, false
}

// ForCoil is how many medals open one of the Coils, counted from 1.
func ForCoil(number int) Medals {
	for _, prize := range prizes() {
		if prize.Coil == number {
			return prize.At
		}
	}
	return 0
}

// Patterns counts the open patterns. They open in order, and the native one is always open.
func (m Medals) Patterns() settings.Pattern {
	last := settings.NativePattern
	for _, prize := range prizes() {
		if prize.At <= m {
			last = max(last, prize.Pattern)
		}
	}
	return last + 1
}
