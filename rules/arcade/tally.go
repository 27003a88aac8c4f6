package arcade

import (
	"cmp"

	"snakepit/rules"
)

const (
	cleanBonus = 500
	// Par is so many beats for each piece of food, and more for a boss. Each beat under it is worth points.
	parPerFood    = 7
	parToSpare    = 60
	parForBoss    = 300
	pointsPerBeat = 15
)

// Tally is the account of one level.
type Tally struct {
	Points     int // from food, bonuses and catches
	TimeBonus  int // once it is cleared
	CleanBonus int // for no crash

	Time, Beats               int // played; Time is in milliseconds
	Eaten, BestChain, Catches int
	Crashes                   int
}

// Total is the level's score.
func (t Tally) Total() int { return t.Points + t.TimeBonus + t.CleanBonus }

// Tally is the account of the current level.
func (g *Game) Tally() Tally { return g.tally }

func par(food int, hasBoss bool) int {
	if hasBoss {
		return parPerFood*food + parToSpare + parForBoss
	}
	return parPerFood*food + parToSpare
}

// TimeBonus is what clearing the level now would add for time.
func (g *Game) TimeBonus() int {
	return pointsPerBeat * max(par(g.tally.Eaten+g.Left(), len(g.board.lairs) > 0)-g.tally.Beats, 0)
}

func (g *Game) addBonuses() {
	g.tally.TimeBonus = g.TimeBonus()
	if g.tally.Crashes == 0 {
		g.tally.CleanBonus = cleanBonus
	}
}

// Medal is what clearing a level with some score earns.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	BronzeMedal
	SilverMedal
	GoldMedal
)

// Targets are the scores for silver and for gold. A level that names none gets
// them from its food: gold is nine tenths of one unbroken chain, at a fair pace.
func Targets(l *rules.Level) (silver, gold int) {
	food := l.FoodCount()
	ideal := cleanBonus + pointsPerBeat*(par(food, false)-5*food)
	for link := 1; link <= food; link++ {
		ideal += foodPoints * min(link, MaxMultiplier)
	}
	// Silver is seven tenths of gold. Both are rounded down to a hundred.
	gold = cmp.Or(l.Gold, max(ideal*9/1000*100, l.Silver))
	return cmp.Or(l.Silver, gold*7/1000*100), gold
}

// MedalFor is the medal for clearing a level with a score.
func MedalFor(l *rules.Level, score int) Medal {
	switch silver, gold := Targets(l); {
	case score < l.Bronze:
		return NoMedal
	case score >= gold:
		return GoldMedal
	case score >= silver:
		return SilverMedal
	}
	return BronzeMedal
}
