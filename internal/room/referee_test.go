package room

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/rules/arcade"
)

func TestABadGuestTroublesNobodyAndGainsNothing(t *testing.T) {
	r := newRig(t, Invitation{})
	cases := []struct {
		want     Reason
		text     string
		commands []int
	}{
		{want: Junk, text: "GET / HTTP/1.1\n"},
		{want: Junk, text: strings.Repeat("x", 2*maxGuestLine)},
		{want: Flood, text: strings.Repeat(`{"type":"ping"}`+"\n", 10*messageBurst)},
		{want: Flood, commands: slices.Repeat([]int{newTry}, 5*tryBurst)},
		{want: Flood, commands: append([]int{newTry}, slices.Repeat([]int{int(arcade.DashOn), int(arcade.DashOff)}, commandsToSpare)...)},
		{want: Illegal, commands: []int{newTry, int(arcade.Restart)}},
		{want: Illegal, commands: []int{newTry, -2}},
		{want: Illegal, commands: []int{newTry, 1 << 16}},
		{want: Illegal, commands: []int{newTry, int(match.Forfeit(0))}},
	}
	honest := r.joinBot("Honest")
	var mocks []*mock
	for range cases {
		mocks = append(mocks, r.seatMock("Bad"))
	}
	liar := r.seatMock("Liar")
	frozen, _ := r.knock(message{Name: "Frozen"})
	r.play(corridorCup(t, 1))
	liar.say(message{Type: typeState, State: &State{Phase: Podium, Players: []Player{{ID: liar.id, Points: 99}}}})
	liar.say(message{Type: typeFeed, Feed: [][]int{append([]int{liar.id}, straightOn(9)...)}})
	liar.say(message{Type: typePlay, Deal: -1, Commands: straightOn(4)})
	for i, c := range cases {
		_ = mocks[i].write(c.text)
		r.send(mocks[i], c.commands)
		if got := mocks[i].await(typeBye).Reason; got != c.want {
			t.Errorf("case %d got %q, want %q", i, string(got), string(c.want))
		}
	}
	r.until("the honest guest scores, and the frozen one is missed", func() bool { return r.counted(honest.You) > 0 && r.seat(frozen.id).Away })
	r.skipTo(Results)
	for _, p := range honest.State.Players {
		if (p.Points > 0) != (p.ID == honest.You) {
			t.Errorf("the host has %+v", p)
		}
	}
	if honest.Trouble != "" {
		t.Error(honest.Trouble)
	}
}

func TestAFastGuestIsStoppedAtTheHostsClock(t *testing.T) {
	r := newRig(t, Invitation{})
	fast := r.seatMock("Fast")
	r.play(corridorCup(t, 1))
	r.send(fast, straightOn(70))
	if why := fast.await(typeStop).Reason; why != TooFast {
		t.Fatalf("got %q", string(why))
	}
	r.onHost(func(h *Host) {
		live := h.round.Entry(fast.id).Live
		if allowed := time.Since(h.referee.began) + aheadAllowed + live.Clocked.Interval(); live.Elapsed() > allowed {
			t.Errorf("it played %v of an allowed %v", live.Elapsed(), allowed)
		}
	})
}

func TestASlowGuestsTryCountsNoFurther(t *testing.T) {
	r := newRig(t, Invitation{})
	slow := r.seatMock("Slow")
	r.play(corridorCup(t, 1))
	r.send(slow, straightOn(4))
	r.until("it scores", func() bool { return r.counted(slow.id) > 0 })
	before := r.counted(slow.id)
	r.onHost(func(h *Host) { // as after a pause of ten seconds
		h.referee.began = h.referee.began.Add(-10 * time.Second)
		h.referee.clocks[slow.id].lifeBegan = h.referee.began
	})
	r.send(slow, make([]int, 20))
	if why := slow.await(typeStop).Reason; why != TooSlow || r.counted(slow.id) != before {
		t.Errorf("got %q, and a score of %d after %d", string(why), r.counted(slow.id), before)
	}
}

func TestTheClocksRules(t *testing.T) {
	round, err := newRound(1, storedSetup(corridorCup(t, 1).Playlist[0], 0))
	if err != nil {
		t.Fatal(err)
	}
	live := round.Fresh()
	stall := func(length time.Duration) func(time.Duration) time.Duration {
		return func(due time.Duration) time.Duration {
			if due > time.Second {
				return max(due, time.Second+length)
			}
			return due
		}
	}
	for name, c := range map[string]struct {
		arrives func(due time.Duration) time.Duration
		want    Reason
	}{
		"on time":            {func(due time.Duration) time.Duration { return due }, ""},
		"a late start":       {func(due time.Duration) time.Duration { return due + 20*time.Second }, ""},
		"a network's stall":  {stall(3 * time.Second), ""},
		"a pause, made good": {stall(10 * time.Second), TooSlow},
		"a twentieth fast":   {func(due time.Duration) time.Duration { return due * 19 / 20 }, TooFast},
		"a twentieth slow":   {func(due time.Duration) time.Duration { return due * 21 / 20 }, TooSlow},
	} {
		var clock playerClock
		var got Reason
		began := time.Now()
		for due := time.Duration(0); due < time.Minute && got == ""; due += live.Clocked.Interval() {
			got = clock.allow(live, tick, c.arrives(due), began.Add(c.arrives(due)))
		}
		if got != c.want {
			t.Errorf("%s got %q, want %q", name, string(got), string(c.want))
		}
	}
}
