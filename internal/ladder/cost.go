package ladder

import (
	"snakepit/internal/replay"
	"snakepit/rules/arcade"
)

// Cause is a way to lose points in a level that was cleared.
type Cause uint8

// The causes.
const (
	Crashes  Cause = iota
	Gaps           // the chain broke where a dash would have kept it
	Detours        // the chain broke on a way that was too long even to dash
	Uncoiled       // creatures were bitten or left
	Bonuses        // were left to fade
	Walking        // time went on steps that were not dashed
	LongWay        // time went on more steps than were needed
	causeCount
)

// Cost is what one cause lost, as nearly as it can be told.
type Cost struct {
	Cause  Cause
	Times  int // that it happened; 0 for Walking and LongWay
	Points int
}

// What the rules pay, before any chain.
const (
	cleanPoints = 500
	beatPoints  = 15
	catchPoints = 100
)

// Costliest finds the cause that lost the most points in the recording of one cleared level.
// It compares the run with the level's gold run, or with an ideal one if gold is nil, and
// counts only what the run lost beyond that. It reports false if nothing is worth naming.
func Costliest(run, gold *replay.Replay) (Cost, bool) {
	const worthNaming = 50
	mine := accountOf(run)
	model := mine.ideal()
	if gold != nil {
		model = accountOf(gold)
	}
	costs := mine.costs
	for _, cause := range [...]Cause{Crashes, Gaps, Detours} {
		costs[cause].Points -= model.costs[cause].Points
	}
	if missed := model.tally.Catches - mine.tally.Catches; missed > 0 {
		costs[Uncoiled] = Cost{Times: missed, Points: model.caught - mine.caught}
	}
	if costs[Bonuses].Times > 0 {
		costs[Bonuses].Points = model.bonuses - mine.bonuses
	}
	// A walked step takes one beat more than a dashed one. The rest of the time lost was in the route.
	late := max(model.tally.TimeBonus-mine.tally.TimeBonus, 0)
	undashed := mine.walked - model.walked*mine.steps/max(model.steps, 1)
	costs[Walking].Points = min(late, beatPoints*max(undashed, 0))
	route := LongWay
	if mine.tally.Crashes > 0 { // which sent the snake back to its start
		route = Crashes
	}
	costs[route].Points += late - costs[Walking].Points
	var worst Cost
	for cause, cost := range costs {
		if cost.Points > worst.Points {
			worst = Cost{Cause(cause), cost.Times, cost.Points}
		}
	}
	if gold != nil { // no cause can have cost more than the whole gap to the gold run
		worst.Points = min(worst.Points, model.tally.Total()-mine.tally.Total())
	}
	return worst, worst.Points >= worthNaming
}

// account is what happened in a level.
type account struct {
	costs           [causeCount]Cost
	tally           arcade.Tally
	steps, walked   int
	caught, bonuses int // points, as if the chain had never broken
	mice            int

	links      int   // bites and catches in the whole level
	chain      int   // bites and catches in the current chain
	reach      int   // the steps that a dash covers before the chain runs out
	linkedAt   int   // the step of the last link
	lastBreak  Cause // why the chain last broke; it is charged until the multiplier is back
	hasCrashed bool  // since the last link
}

func accountOf(run *replay.Replay) (a account) {
	cursor, err := run.Cursor()
	if err != nil {
		return a
	}
	game := cursor.Match.Game.(*arcade.Game)
	for !cursor.Ended() && cursor.Step() == nil {
		a.record(game)
	}
	a.tally = game.Tally()
	if a.tally.Crashes > 0 {
		a.costs[Crashes].Points += cleanPoints
	}
	for _, creature := range game.Creatures() {
		if creature.Kind == arcade.Mouse {
			a.mice++
		}
	}
	return a
}

// ideal stands in for a gold run: no break, no crash, every mouse coiled, and half of the walking dashed.
func (a account) ideal() account {
	missed := max(a.mice-a.tally.Catches, 0)
	a.costs = [causeCount]Cost{}
	a.tally.Catches += missed
	a.caught += missed * catchPoints * min(a.links, arcade.MaxMultiplier)
	a.tally.TimeBonus += beatPoints * (a.walked / 2)
	a.walked -= a.walked / 2
	return a
}

// record adds what the last command did.
func (a *account) record(game *arcade.Game) {
	if steps := game.Standing().Steps; steps > a.steps {
		a.steps = steps
		a.walked += max(game.Motion().Beats-1, 0)
	}
	for _, e := range game.Events() {
		switch e.Kind {
		case arcade.Died:
			a.costs[Crashes].Times++
			a.hasCrashed = true
		case arcade.BonusOffered:
			a.costs[Bonuses].Times++
		case arcade.Ate, arcade.TookKey, arcade.TookBonus, arcade.BitMouse, arcade.Caught, arcade.BossHit:
			a.link(e, game.Doubled() > 0)
		}
	}
	a.chain = game.Chain().Length
	a.reach = max(a.reach, game.Chain().Full)
}

// link adds a bite or a catch, and charges the last break with what it would have earned in an unbroken chain.
func (a *account) link(e arcade.Event, doubled bool) {
	if a.chain == 0 && a.links > 0 {
		a.blameBreak()
	}
	a.links++
	a.chain++
	a.linkedAt, a.hasCrashed = a.steps, false
	if e.Kind == arcade.BossHit { // which no chain multiplies
		return
	}
	unbroken := e.Points / min(a.chain, arcade.MaxMultiplier) * min(a.links, arcade.MaxMultiplier)
	a.costs[a.lastBreak].Points += unbroken - e.Points
	switch {
	case e.Kind == arcade.Caught:
		a.caught += unbroken
	case e.Kind == arcade.TookBonus:
		a.costs[Bonuses].Times--
		a.bonuses += unbroken
	case doubled:
		a.bonuses += unbroken / 2
	}
}

func (a *account) blameBreak() {
	switch {
	case a.hasCrashed:
		a.lastBreak = Crashes
		return
	case a.steps-a.linkedAt <= a.reach:
		a.lastBreak = Gaps
	default:
		a.lastBreak = Detours
	}
	a.costs[a.lastBreak].Times++
}
