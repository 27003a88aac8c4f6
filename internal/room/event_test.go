package room

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"snakepit/internal/match"
)

// awarded gives points for a round in which the players had some scores.
func awarded(s State, scores ...int) State {
	h := &Host{Evening: Evening{State: s}}
	round := &Round{entries: map[int]*Entry{}}
	for i, score := range scores {
		if h.State.Player(i+1) == nil {
			h.State.Players = append(h.State.Players, Player{ID: i + 1, InRound: true})
		}
		round.entries[i+1] = &Entry{Best: Try{Score: score}}
	}
	h.awardCup(round.Standings(nil, h.State.Players))
	return h.State
}

func column(s State, of func(Player) int) (values []int) {
	for _, p := range s.Players {
		values = append(values, of(p))
	}
	return values
}

func TestPointsAndKnockouts(t *testing.T) {
	for _, c := range []struct{ scores, points, out []int }{
		{[]int{50, 40, 30, 20, 10}, []int{10, 7, 4, 2, 1}, []int{0, 0, 0, 0, 1}},
		{[]int{50, 50, 30, 20, 20}, []int{10, 10, 4, 2, 2}, []int{0, 0, 0, 0, 0}},
		{[]int{0, 10, 20}, []int{0, 5, 8}, []int{1, 0, 0}},
		{[]int{0, 0, 0}, []int{0, 0, 0}, []int{0, 0, 0}},
		{[]int{20, 10}, []int{7, 4}, []int{0, 0}},
		{nil, nil, nil},
	} {
		s := awarded(State{Knockout: true, Round: 1, Rounds: 3}, c.scores...)
		points, out := column(s, func(p Player) int { return p.Points }), column(s, func(p Player) int { return p.OutAfter })
		if !slices.Equal(points, c.points) || !slices.Equal(out, c.out) {
			t.Errorf("%v gave points %v, and put out %v", c.scores, points, out)
		}
	}
}

func TestWhoeverIsOutPlaysOnlyForFun(t *testing.T) {
	s := awarded(State{Knockout: true, Round: 1, Rounds: 2}, 30, 20, 10)
	s.Round++
	h := &Host{Evening: Evening{State: awarded(s, 0, 20, 90), Tokens: map[string]int{}, LastID: 3}}
	h.newSeat(message{})
	var order, points []int
	for _, row := range h.State.Standings() {
		order, points = append(order, row.ID), append(points, row.Points)
	}
	if !slices.Equal(order, []int{2, 1, 3, 4}) || !slices.Equal(points, []int{12, 8, 2, 0}) {
		t.Errorf("the order is %v, with points %v", order, points)
	}
}

func TestPausesShrinkWithShortRounds(t *testing.T) {
	for roundTime, want := range map[time.Duration]time.Duration{
		ShortestRound: time.Second, 10 * time.Second: resultsTime / 3, UsualRoundTime: resultsTime, LongestRound: resultsTime,
	} {
		h := &Host{Evening: Evening{Plan: Plan{RoundTime: roundTime}}}
		if got := h.pause(resultsTime); got != want {
			t.Errorf("rounds of %v pause for %v, want %v", roundTime, got, want)
		}
	}
}

func TestALatecomerSeesTheHostsBoardsAndIsInTheNextRound(t *testing.T) {
	r := newRig(t, Invitation{})
	early := r.seatMock("Early")
	r.play(corridorCup(t, 2))
	r.onHost(func(h *Host) { h.referee.began = h.referee.began.Add(-10 * time.Second) })
	r.send(early, slices.Concat(straightOn(2), straightOn(12), straightOn(3), straightOn(4)))
	r.until("the tries are in", func() bool { return r.counted(early.id) > 0 })
	late := r.joinBot("Late")
	r.send(early, []int{tick, tick})
	r.until("it hears the rest", func() bool { return late.Round.Entry(early.id).Live.Log()[1].Count == 6 })
	r.onHost(func(h *Host) {
		want, got := h.round.Entry(early.id), late.Round.Entry(early.id)
		if !reflect.DeepEqual(got.Live.Game, want.Live.Game) || got.Best.compare(want.Best) != 0 || got.Tries != want.Tries {
			t.Errorf("the latecomer has %+v, and the host %+v", got, want)
		}
	})
	if late.Me().InRound || late.Try != nil {
		t.Error("the latecomer is in this round")
	}
	r.skipTo(Results)
	r.skipTo(Playing)
	r.until("the latecomer scores", func() bool { return r.counted(late.You) > 0 })
}

func TestAGuestSitsOutAGameThatIsTurnedOff(t *testing.T) {
	r := newRig(t, Invitation{})
	g := r.join(Call{Player: match.Entrant{Player: match.Medium}, Games: []match.GameID{"dots"}})
	var told error
	g.Report = func(err error) { told = err }
	r.play(corridorCup(t, 1))
	if g.Try != nil || !errors.Is(told, GameOff) {
		t.Errorf("it was told %v", told)
	}
}

func TestStandingsLeaveOutThoseWhoHadNoPart(t *testing.T) {
	s := State{Round: 1, Players: []Player{{ID: 1, Evening: 9}, {ID: 2, OutAfter: 1}, {ID: 3, InRound: true}, {ID: 4, Away: true, Points: 2}}}
	var ids []int
	for _, row := range s.Standings() {
		ids = append(ids, row.ID)
	}
	if !slices.Equal(ids, []int{4, 3, 2}) || len(s.EveningStandings()) != 4 {
		t.Errorf("the event ranks %v, and the evening %v", ids, s.EveningStandings())
	}
}

func TestAnEventCanBeEndedInItsCountdown(t *testing.T) {
	r := newRig(t, Invitation{})
	g := r.join(Call{Name: "Ada"})
	if err := r.host.Start(corridorCup(t, 3)); err != nil {
		t.Fatal(err)
	}
	r.host.Finish()
	r.until("time is up", func() bool { return g.State.Phase == TimeUp })
}
