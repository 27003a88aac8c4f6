package sdlview

import (
	"fmt"
	"os"
	"testing"

	"snakepit/internal/cli/launch"
)

func slowed(o *launch.Options) { o.Settings.SlowAssist = true }

func TestSlowAssistIsWarnedOfBeforeAContest(t *testing.T) {
	r := start(t, inAClass(t, weekOne+"\nslow_assist = ['someone-else']"), slowed)
	press := r.keyboard()
	r.pick(press, "Contest")
	r.expect("will not rank")
	r.look("contest-slow-warning")
	r.pick(press, "Play")
	r.expect("will not rank")
	r.look("contest-slow-run")
	if m := r.match(); m.Setup.MayRank() || m.Standing().Steps > 0 {
		t.Errorf("after %d steps, playing %+v", m.Standing().Steps, m.Setup)
	}
}

func TestAGrantedSlowRunRanksAndIsMarked(t *testing.T) {
	class := func(o *launch.Options) {
		inAClass(t, fmt.Sprintf("%s\nslow_assist = [%d]", weekOne, os.Geteuid()))(o)
		o.Lab.(*classLab).tables[o.Machine.Contests[0].Table()][2].Slowed = true
	}
	r := start(t, class, slowed)
	press := r.keyboard()
	r.pick(press, "Contest")
	r.awaitNetwork("Grace")
	r.expect("SLOW", "Your runs rank here")
	r.look("contest-slow-granted")
	r.pick(press, "Play")
	r.wantContest(0)
	r.expectNo("will not rank")
	r.close()

	r = start(t, class, projecting(""))
	r.sitThrough("SLOW")
	r.look("board-slow")
}
