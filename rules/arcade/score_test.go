package arcade

import (
	"strings"
	"testing"

	"snakepit/rules"
)

func TestAChainMultipliesUpToEight(t *testing.T) {
	r := snake(t, "#>@@@@@@@@@@.@#").play("eeeeeeeeee")
	want(t, "points", r.Tally().Points, 10*(1+2+3+4+5+6+7+8+8+8))
	want(t, "best chain", r.Tally().BestChain, 10)
}

func TestAChainLastsFourStepsOrEightDashed(t *testing.T) {
	for _, c := range []struct {
		dash         string
		steps, chain int
	}{{"", 4, 3}, {"", 5, 1}, {"+", 8, 3}, {"+", 9, 1}} {
		r := snake(t, "#>@@"+strings.Repeat(".", c.steps-1)+"@.@#").play(c.dash + strings.Repeat("e", 2+c.steps))
		if r.Chain().Length != c.chain || (r.count(ChainBroke) == 1) != (c.chain == 1) {
			t.Errorf("%+v: the chain is %+v", c, r.Chain())
		}
	}
}

func TestOnlyTheFirstReverseRefillsTheChain(t *testing.T) {
	r := campaign(t, rules.ForSpampede, "#@.......>@.......#").play("eeeR")
	want(t, "after one", r.Chain().Left, chainBeats)
	want(t, "after two", r.play("...R").Chain().Left, chainBeats-3)
}

func TestBonuses(t *testing.T) {
	// The first spot offers a golden apple after two bites, and the second the level's bonus after four.
	take := func(bonus string) *rig {
		return snake(t, "growth:2 bonus:"+bonus+" #>@@$@@$.@....@#").play("eeeeee")
	}
	const points = 10 + 20 + 3*goldenPoints + 40 + 50 + 60
	want(t, "points", take("life").Tally().Points, points)
	want(t, "lives", take("life").Lives(), 4)
	want(t, "lives after a restart", take("life").play("X").Lives(), 3)
	want(t, "doubled", take("double").play("ee").Tally().Points, points+60+2*70)
	take("shrink").shows("#..ssssH.@....@#")

	r := snake(t, "growth:1 ###### #>@.$# #...@# ######").play("e")
	want(t, "offer", r.Pickup().Cell, rules.Cell{Row: 1, Col: 4})
	r.play(strings.Repeat("swne", pickupBeats/8) + "ee")
	want(t, "bonuses taken once it has gone", r.count(TookBonus), 0)
}

func TestTheTallyPaysForTimeAndForNoCrash(t *testing.T) {
	r := snake(t, "#>@@#", "#>.@#").play("ee")
	want(t, "phase", r.Phase(), Cleared)
	want(t, "tally", r.Tally(), Tally{Points: 30, TimeBonus: 1065, CleanBonus: 500, Time: 240, Beats: 3, Eaten: 2, BestChain: 2})
	r.play(".n").until(r.stopped)
	r.play(".ee")
	want(t, "clean bonus after a crash", r.Tally().CleanBonus, 0)
	want(t, "standing", r.Standing(), rules.Standing{Outcome: rules.Win, Score: 1595 + r.Tally().Total(), Steps: 4})
}

func TestRestartKeepsEarlierLevelsAndLostLives(t *testing.T) {
	r := snake(t, "#>@#", "food:2 #......@>@...#").play("e.")
	board, score := r.picture(), r.Standing().Score
	r.until(r.stopped)
	r.play("X").shows(board)
	want(t, "score, lives, stage and food", [...]int{r.Standing().Score, r.Lives(), r.Stage(), r.Eaten()}, [...]int{score, 2, 1, 1})
	want(t, "tally", r.Tally(), Tally{})
}

func TestMedals(t *testing.T) {
	level := parse(t, "silver:100 gold:200 #>@#")
	for score, medal := range map[int]Medal{99: BronzeMedal, 100: SilverMedal, 199: SilverMedal, 200: GoldMedal} {
		want(t, "medal", MedalFor(level, score), medal)
	}
	silver, gold := Targets(parse(t, "food:10 #>.#"))
	want(t, "targets of a level that names none", [...]int{silver, gold}, [...]int{1300, 1900})
}
