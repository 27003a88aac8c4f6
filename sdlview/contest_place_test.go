package sdlview

import (
	"fmt"
	"testing"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/records"
)

// amongThirty runs a contest in which the player is the seventeenth of thirty.
func amongThirty(t testing.TB, contest string) func(*launch.Options) {
	return func(o *launch.Options) {
		withContests(t, "", 0, contest)(o)
		c := o.Machine.Contests[0]
		row := classRows(t, c.Setup(), 1)[0]
		var rows []records.Score
		for place := 1; place <= 30; place++ {
			row.Name, row.Account, row.Points, row.Own = fmt.Sprintf("Student %02d", place), fmt.Sprint("cs60-", place), 90000-1000*place, place == 17
			rows = append(rows, row)
		}
		o.Lab = &classLab{tables: records.Tables{c.Table(): rows}}
	}
}

func TestTheContestScreenOpensOnYourRowAndReachesAll(t *testing.T) {
	r := start(t, amongThirty(t, weekOne))
	press := r.keyboard()
	r.pick(press, "Contest")
	r.awaitNetwork("You are #17 of 30")
	r.expect("Student 17", "Student 16 is just ahead", "12 to 21 of 30")
	r.look("contest-thirty")
	r.click("12 to 21 of 30")
	r.expect("Student 30")
	for range 30 {
		press(up)
	}
	r.expect("Student 01")
}

func TestAClassicContestCountsDownAndEndsOnYourPlace(t *testing.T) {
	r := start(t, amongThirty(t, classicWeek), func(o *launch.Options) { o.Play = new(o.Machine.Contests[0].Setup()) })
	r.pass(time.Second)
	if steps := r.match().Standing().Steps; steps != 0 {
		t.Errorf("%d steps in the countdown", steps)
	}
	r.until("the end", func() bool { return r.match().Standing().Over() })
	r.passResult(r.keyboard())
	r.awaitNetwork("You are #17 of 30")
	r.expect("Student 16 is just ahead")
	r.expectNo("High score")
	r.look("contest-place")
}
