package arcade

import (
	"testing"

	"snakepit/rules"
)

func TestADashStepsOnEveryBeat(t *testing.T) {
	r := snake(t, "#>.........@#")
	r.play("....").shows("#ssH.......@#")
	r.play("+....").shows("#....ssH...@#")
	r.play("-....").shows("#......ssH.@#")
	want(t, "dashes", r.count(DashBegan), 1)
}

func TestATurnIntoTheNeckIsIgnored(t *testing.T) { snake(t, "#>...@#").play("ew").shows("#ssH.@#") }

const corner = "interval:100 ##### #>..# #...# #@..# #####"

func TestGraceHoldsACrashAndATurnEscapesIt(t *testing.T) {
	r := snake(t, corner).play("eee..")
	r.shows("##### #ssH# #...# #@..# #####")
	want(t, "straining", r.Straining(), true)
	r.play("s").shows("##### #.ss# #..H# #@..# #####")
	want(t, "escapes", r.count(Escaped), 1)
	want(t, "lives", r.Lives(), 3)
}

func TestACrashCostsALifeAndLeavesTheFood(t *testing.T) {
	r := snake(t, "interval:100 #@>@.#").play("eee")
	want(t, "grace", 50*r.until(r.stopped), 150)
	r.play(".").shows("#@H..#")
	want(t, "lives", r.Lives(), 2)
	r.until(func() bool { return r.Phase() == Over })
	want(t, "standing", r.Standing(), rules.Standing{Outcome: rules.Lose, Score: 10, Steps: 6})
	want(t, "a command after the end", r.Apply(Restart), rules.ErrOver)
}

func TestTheHeadMayFollowTheTailUnlessItIsGrowing(t *testing.T) {
	snake(t, "growth:1 ###### #>@.@# #....# ######").play("eswne").shows("###### #sH.@# #ss..# ######")
	r := snake(t, "growth:2 ###### #>@.@# #....# ######").play("eswn")
	want(t, "straining", r.Straining(), true)
}

func TestADeadEndWaitsForAReverse(t *testing.T) {
	const passage = "interval:100 ######## #@.>...# ########"
	r := campaign(t, rules.ForSpampede, passage).play("eeee")
	want(t, "beats of grace", r.until(r.stopped), 450/50)
	r = campaign(t, rules.ForSpampede, passage).play("eeee.....R")
	r.shows("######## #@..Hss# ########")
	r.play("..").shows("######## #@.Hss.# ########")
	want(t, "a snake's reverse", snake(t, passage).Apply(Reverse), rules.ErrBadCommand)
}

func TestAReverseFindsAFreeWayOrWaits(t *testing.T) {
	campaign(t, rules.ForSpampede, "###### #>...# #.##@# ######").play("eeR..").shows("###### #ss..# #H##@# ######")
	r := campaign(t, rules.ForSpampede, "###### #>..@# ######").play("eeR" + "..............................")
	r.shows("###### #Hss@# ######")
	want(t, "waiting", r.Waiting(), true)
	want(t, "outcome", r.play("R..").Standing().Outcome, rules.Win)
}

func TestGatesDoorsPortalsAndEdges(t *testing.T) {
	for _, c := range []struct{ name, before, script, after string }{
		{"with a gate", "#>.}..@#", "eee", "#.ssH.@#"},
		{"against a gate", "###### #>.{.# #...@# ######", "ee", "###### #sH..# #...@# ######"},
		{"a locked door", "###### #>.K.# #k..@# ######", "ee", "###### #sH..# #...@# ######"},
		{"the right key", "#>kK..@#", "eee", "#.ssH.@#"},
		{"the wrong key", "###### #>kQ.# #...@# ######", "ee", "###### #sH..# #...@# ######"},
		{"a portal", "#>1#1..@#", "e", "#s.#.H.@#"},
		{"an edge", "..@.>.", "ee", "H.@.ss"},
	} {
		t.Run(c.name, func(t *testing.T) { snake(t, c.before).play(c.script).shows(c.after) })
	}
}
