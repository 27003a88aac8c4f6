package sdlview

import (
	"fmt"
	"testing"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/records"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/sdlview/internal/gfx"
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

func TestAGamepadPagesTheContestsTable(t *testing.T) {
	r := start(t, amongThirty(t, weekOne))
	press := r.plug(virtualpad.Gamepad).press
	r.pick(press, "Contest")
	r.awaitNetwork("12 to 21 of 30")
	press(down, right, right)
	r.expect("21 to 30 of 30", "Student 30")
	press(left, left)
	r.expect("1 to 10 of 30", "Student 01")
	press(up, down, down)
	r.expect("3 to 12 of 30")
}

func TestTheWheelScrollsTheContestsTableOneWayAllOverIt(t *testing.T) {
	r := start(t, amongThirty(t, weekOne))
	r.pick(r.keyboard(), "Contest")
	r.awaitNetwork("12 to 21 of 30")
	turn := func(at gfx.Point, notches int, y int32) {
		r.st.Input.Pointer = at
		for range notches {
			r.scroll(y)
		}
	}
	row, pager := gfx.Point{X: 600, Y: 200}, gfx.Point{X: 600, Y: 480}
	turn(row, 2, -1)
	r.expect("14 to 23 of 30")
	turn(pager, 8, -1)
	r.expect("21 to 30 of 30")
	turn(row, 21, 1)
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
