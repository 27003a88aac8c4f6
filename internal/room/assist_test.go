package room

import (
	"testing"
	"time"

	"snakepit/internal/match"
)

func TestSlowAssistHalvesThePaceAndDoublesTheTime(t *testing.T) {
	home := newHome(t)
	r := newRig(t, Invitation{Home: home, SlowAssist: []string{"ada"}})
	ada, bo := r.joinBot("Ada"), r.joinBot("Bo")
	plan := corridorCup(t, 1)
	plan.RoundTime = 2 * time.Second
	r.play(plan)
	r.until("only the extra time is left", func() bool { return bo.Halted() })
	if now := time.Since(r.began); bo.CanPlay(now) || !ada.CanPlay(now) {
		t.Error("the extra time is not Ada's alone")
	}
	r.until("the round is over", func() bool { return ada.State.Phase == Results })
	slow, usual := ada.Round.Entry(ada.You).Live.Elapsed(), ada.Round.Entry(bo.You).Live.Elapsed()
	if ada.Stopped != "" || slow < plan.RoundTime/2 || slow > plan.RoundTime || usual > plan.RoundTime {
		t.Errorf("Ada played %v and Bo %v; her try was stopped for %q", slow, usual, string(ada.Stopped))
	}
	r.host.Close()
	if e, err := LastEvening(home); e == nil || !e.State.Player(ada.You).Assisted || e.State.Player(bo.You).Assisted {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestASlowedComputerRestsTwiceAsLongBetweenTries(t *testing.T) {
	r := newRig(t, Invitation{SlowAssist: []string{"Ada"}})
	ada, bo := r.joinBot("Ada"), r.joinBot("Bo")
	r.play(corridorCup(t, 1))
	for g, want := range map[*Guest]time.Duration{ada: 2 * computerRest, bo: computerRest} {
		g.Stop()
		now := time.Since(r.began)
		if got := g.Update(now) - now; got != want {
			t.Errorf("%s rests for %v, not %v", g.Call.Name, got, want)
		}
	}
}

func TestTheClockHoldsEachToTheirOwnPace(t *testing.T) {
	round, err := newRound(1, storedSetup(corridorCup(t, 1).Playlist[0], 0))
	if err != nil {
		t.Fatal(err)
	}
	live := round.Fresh()
	for _, c := range []struct {
		granted, goesSlowly bool
		want                Reason
	}{{true, true, ""}, {true, false, TooFast}, {false, true, TooSlow}} {
		clock, began := playerClock{slow: c.granted}, time.Now()
		var got Reason
		for at := time.Duration(0); at < time.Minute && got == ""; at += Stretched(live.Clocked.Interval(), c.goesSlowly) {
			got = clock.allow(live, tick, at, began.Add(at))
		}
		if got != c.want {
			t.Errorf("%+v got %q", c, string(got))
		}
	}
}

func TestExtraTimeCountsOnlyForWhoeverHasSlowAssist(t *testing.T) {
	r := newRig(t, Invitation{SlowAssist: []string{"Ada"}})
	ada, bo := r.seatMock("Ada"), r.seatMock("Bo")
	r.play(corridorCup(t, 1))
	r.onHost(func(h *Host) { h.referee.began = h.referee.began.Add(-h.Plan.RoundTime * 3 / 2) })
	for _, m := range []*mock{ada, bo} {
		r.send(m, straightOn(4))
		m.say(message{Type: typeName, Name: "Done"})
		r.until("the host has heard it all", func() bool { return r.seat(m.id).Name[0] == 'D' })
	}
	if r.counted(ada.id) == 0 || r.counted(bo.id) != 0 {
		t.Errorf("Ada has %d, and Bo %d", r.counted(ada.id), r.counted(bo.id))
	}
}

func TestAGrantCountsFromTheNextRoundOfACup(t *testing.T) {
	r := newRig(t, Invitation{SlowAssist: []string{"Ada"}})
	ada, bo := r.join(Call{Name: "Ada"}), r.join(Call{Name: "Bo"})
	expect := func(when string, adaSlow, boSlow, assisted bool) {
		t.Helper()
		if a, b := r.seat(ada.You), r.seat(bo.You); a.Slow != adaSlow || b.Slow != boSlow || a.Assisted != assisted {
			t.Errorf("%s, the room has %+v and %+v", when, a, b)
		}
	}
	r.play(corridorCup(t, 2))
	r.host.SetSlowAssist(ada.You, false)
	r.host.SetSlowAssist(bo.You, true)
	r.host.Rename(ada.You, "ADA") // which must not bring the invitation's grant back
	expect("in the first round", true, false, true)
	r.skipTo(Results)
	r.skipTo(Playing)
	expect("in the second", false, true, true)
	r.skipTo(Podium)
	r.play(Plan{Event: Pit, Rounds: 1, RoundTime: time.Minute})
	expect("in the Pit", false, false, false)
}

func TestAGrantByNameCannotBeBorrowed(t *testing.T) {
	r := newRig(t, Invitation{SlowAssist: []string{"Ada"}})
	bo := r.seatMock("Bo")
	rename := func(name string, granted bool) {
		t.Helper()
		bo.say(message{Type: typeName, Name: name})
		r.until("the name has changed", func() bool { return r.seat(bo.id).Name == name })
		if p := r.seat(bo.id); p.SlowAssist != granted {
			t.Errorf("the room has %+v", p)
		}
	}
	rename("Ada", true)
	rename("Bo", false)
	r.host.SetSlowAssist(bo.id, true) // which is for the seat, whatever it is called
	r.until("it is granted", func() bool { return r.seat(bo.id).SlowAssist })
	rename("Bob", true)
}

func TestAnEventThatIsEndedEarlyKeepsItsLength(t *testing.T) {
	r := newRig(t, Invitation{})
	g := r.join(Call{Name: "Ada"})
	r.play(corridorCup(t, 3))
	r.host.Finish()
	r.skipTo(Podium)
	if s := g.State; s.Round != 1 || s.Rounds != 3 || !s.EndedEarly {
		t.Errorf("it ended as %+v", s)
	}
	r.play(corridorCup(t, 2))
	if !g.State.HasNextRound() {
		t.Errorf("the next event began as %+v", g.State)
	}
}

func TestSendingCommandsAllocatesNothing(t *testing.T) {
	g := &Guest{}
	allocations := testing.AllocsPerRun(100, func() {
		g.unsent = append(g.unsent, int(match.Tick))
		g.sendCommands()
		g.sendCommands()
	})
	if allocations != 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}
