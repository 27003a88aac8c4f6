package arcade

import (
	"testing"

	"snakepit/rules"
)

// arena has the head beside the first of two lairs, ready to go round it.
func arena(boss, key string) string {
	return "boss:" + boss + `
		################
		#..............#
		#.>` + key + `...........#
		#..G......G....#
		#..............#
		#..............#
		#..............#
		#ooo...........#
		################`
}

const lap = "eeessswwwn" // which closes the last side of the lair

// hold keeps the snake where it is until the boss does something.
func (r *rig) hold(act Act) {
	r.t.Helper()
	r.motion.Left = 1000
	r.until(func() bool { return r.Boss().Act == act })
}

func TestACoilHurtsABossAndFreesItsFood(t *testing.T) {
	r := snake(t, arena("toad", ".")).play("+" + lap)
	want(t, "health with a gap", r.Boss().Health, 3)
	r.play("n").shows(`
		################
		#..............#
		#.ssss.........#
		#.H..s.........#
		#.s..s.........#
		#.ssss.........#
		#..............#
		#..@...........#
		################`)
	want(t, "health, points and food left", [...]int{r.Boss().Health, r.Tally().Points, r.Left()}, [...]int{2, bossPoints, 3})
	r.hold(Sitting)
	want(t, "lair", r.Boss().Corner, rules.Cell{Row: 3, Col: 10})
}

func TestThreeHitsAndTheFoodClearABossLevel(t *testing.T) {
	r := snake(t, arena("toad", "."))
	for hit := range BossHealth {
		r.startLife()
		r.play("+" + lap + "n")
		want(t, "food freed", r.Food().Len(), hit+1)
	}
	want(t, "alive", r.Boss().Alive(), false)
	want(t, "outcome", r.play("wssssee").Standing().Outcome, rules.Win)
}

func TestEachBossWarnsBeforeItStrikes(t *testing.T) {
	for boss, c := range map[string]struct {
		walk   string
		danger Area
	}{
		"toad":   {"s", Area{rules.Cell{Row: 3, Col: -4}, 2, 7}},
		"sphinx": {"eeeees", Area{rules.Cell{Row: 3, Col: 3}, 2, 9}},
		"core":   {"s", Area{rules.Cell{Row: 3}, 2, 16}},
	} {
		r := snake(t, arena(boss, ".")).play(c.walk)
		r.hold(Warning)
		want(t, boss+"'s aim", r.Boss().Danger[0], c.danger)
		want(t, boss+"'s warning", r.until(r.stopped) >= 14, true)
		want(t, boss+"'s victims", r.count(Died), 1)

		r = snake(t, arena(boss, ".")).play("n")
		r.hold(Warning)
		r.motion.Left = 1
		r.play("w").motion.Left = 1000
		r.until(func() bool { return r.count(BossStruck) > 0 })
		want(t, boss+"'s victims out of its way", r.count(Died), 0)
	}
}

func TestOnlyAKeyLetsTheSphinxBeHurt(t *testing.T) {
	r := snake(t, arena("sphinx", "k")).play("+e")
	want(t, "act", r.Boss().Act, Stunned)
	r.play(lap[1:] + "n")
	want(t, "health and keys put back", [...]int{r.Boss().Health, r.LooseKeys().Len()}, [...]int{2, 1})

	r = snake(t, arena("sphinx", "k")).play("+ssseeennnw")
	r.looseKeys = Cells{}
	r.play("w")
	want(t, "health and shrugs", [...]int{r.Boss().Health, r.count(BossShrugged)}, [...]int{3, 1})
}

func TestACoreNearItsEndLetsOutAHunter(t *testing.T) {
	if r := snake(t, arena("core", ".")).play("+" + lap + "n"); len(r.Creatures()) > 0 {
		t.Error("the first hit let one out")
	}
	r := snake(t, arena("core", "."))
	r.boss.Health = 2
	r.play("+" + lap + "n")
	if all := r.Creatures(); len(all) != 1 || all[0].Kind != Hunter || all[0].At(0).Col != 10 {
		t.Errorf("got\n%s", r.picture())
	}
}

func TestABossDoesNotLandOnTheSnake(t *testing.T) {
	r := snake(t, arena("toad", ".")).play("+eeeeeeeesseees")
	r.hold(Crouching)
	r.hold(Leaping)
	for range 50 {
		r.give(Tick)
	}
	want(t, "landings", r.count(BossLanded), 0)
}
