package room

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/party"
)

func usualPit(rounds int) Plan { return Plan{Event: Pit, Rounds: rounds, RoundTime: 3 * time.Second} }

// enterPit starts a Pit, and waits until every guest's snake is moving.
func (r *rig) enterPit(plan Plan) {
	r.Helper()
	if err := r.host.Start(plan); err != nil {
		r.Fatal(err)
	}
	for _, g := range r.guests {
		r.until("a snake moves", func() bool { return g.Snake != nil && g.Snake.Heat.Game.Beats() > 0 })
	}
}

func (r *rig) now() time.Duration { return time.Since(r.began) }

func TestATurnShowsAtOnceAndLandsWhereItWasSeen(t *testing.T) {
	r := newRig(t, Invitation{})
	g := r.join(Call{Name: "Ada"})
	r.enterPit(usualPit(1))
	s := g.Snake
	// Just after a step, so that a loaded machine has all of the next to deliver the turn.
	r.until("a step has begun", func() bool { return s.Len() > 1 && s.Glide < 0.2 })
	turn := s.Next.Right()
	if _, open := s.Heat.Game.Next(s.At(0).Cell, turn); !open {
		turn = turn.Opposite()
	}
	g.Steer(turn, r.now())
	corner := s.At(0).Cell
	if s.Next != turn {
		t.Fatalf("the snake is to go %v, not %v", s.Next, turn)
	}
	body := s.confirmed().Body
	r.until("the host has the turn", func() bool { return body.Head().Ahead == turn })
	for i := 1; ; i++ {
		if body.At(i).Behind != turn.Opposite() {
			if body.At(i).Cell != corner {
				t.Errorf("it turned at %v, and was seen at %v", body.At(i).Cell, corner)
			}
			break
		}
	}
}

func TestAGuessNeverKills(t *testing.T) {
	options := partygame.Pit(2, 1)
	m, err := match.New(match.Setup{Options: options, Players: make([]match.Player, 2)})
	if err != nil {
		t.Fatal(err)
	}
	s := &Snake{Heat: &Heat{Match: m, Game: m.Game.(*party.Game)}}
	stopped := false
	for s.Alive() {
		s.guess(m.Elapsed() + time.Hour)
		stopped = stopped || len(s.path) < maxGuess/2
		if !s.Alive() || s.Heat.Game.Walls().Has(s.At(0).Cell) {
			t.Fatalf("the guess has the snake dead, or in the wall at %v", s.At(0).Cell)
		}
		if err := applyAtPace(m, match.Tick); err != nil {
			t.Fatal(err)
		}
	}
	if !stopped {
		t.Error("the guess never came to a wall")
	}
}

func TestAGuestThatDiffersIsMendedAndNobodyElseStops(t *testing.T) {
	r := newRig(t, Invitation{})
	odd, other := r.joinBot("Odd"), r.joinBot("Other")
	r.enterPit(usualPit(1))
	_ = odd.Snake.Heat.Match.Apply(match.Tick, 0) // which the host never gave
	spoilt := odd.Round
	r.until("it is mended", func() bool { return odd.Round != spoilt })
	from := other.Snake.Heat.Game.Beats()
	r.until("more sums are compared", func() bool { return other.Snake.Heat.Game.Beats() > from+40 })
	if odd.Mends != 1 || other.Mends != 0 || odd.Ended {
		t.Errorf("the mends are %d and %d, and the trouble %q", odd.Mends, other.Mends, odd.Trouble)
	}
}

func TestASilentGuestIsPlayedByAComputerUntilItSpeaks(t *testing.T) {
	r := newRig(t, Invitation{})
	frozen := r.seatMock("Frozen")
	g := r.joinBot("Ada")
	r.enterPit(usualPit(1))
	heat, seat := g.Round.SeatOf(frozen.id)
	turnedAt := -1
	heat.Match.Listen(func(c match.Command) {
		if _, isOwn := readOrder(seat, 0, int(c)); isOwn {
			turnedAt = heat.Game.Beats()
		}
	})
	r.until("its snake is steered", func() bool { return turnedAt >= 0 })
	if silent := match.Milliseconds(turnedAt * heat.Game.Beat()); silent < pitSilence-200*time.Millisecond {
		t.Errorf("it was taken over after %v", silent)
	}
	frozen.say(message{Type: typePlay, Deal: g.deal, Commands: []int{int(party.Turn(1-seat, rules.North))}})
	if why := frozen.await(typeBye).Reason; why != Illegal {
		t.Errorf("steering another's snake gave %q", why)
	}
}

func TestALargeRoomPlaysHeatsAndThenAFinal(t *testing.T) {
	replays := t.TempDir()
	r := newRig(t, Invitation{Replays: replays})
	first := r.join(Call{Name: "Ada"})
	second := r.join(first.Companion("Bob"))
	for range 18 {
		r.seatMock("Mock")
	}
	sizes := func() (all []int) {
		for _, heat := range first.Round.Heats {
			all = append(all, len(heat.Seats))
		}
		return all
	}
	r.enterPit(usualPit(1))
	if mine, _ := first.Round.SeatOf(first.You); !slices.Equal(sizes(), []int{10, 10}) || !slices.Contains(mine.Seats, second.You) {
		t.Fatalf("the heats have %v seats, and Ada's %v", sizes(), mine.Seats)
	}
	r.onHost(func(h *Host) { // the last four seats do worst
		for i := range h.State.Players[:16] {
			h.State.Players[i].Points = 1000
		}
	})
	r.skipTo(Results)
	r.skipTo(Ready)
	if !first.State.IsFinal() || !slices.Equal(sizes(), []int{16, 4}) || slices.Max(first.Round.Heats[0].Seats) != 16 {
		t.Errorf("the final round has %v seats, led by %v", sizes(), first.Round.Heats[0].Seats)
	}
	r.host.Close()
	files, _ := filepath.Glob(replays + "/*heat*.replay")
	var names []string
	for _, file := range files {
		run, err := replay.Load(file)
		if err == nil {
			_, err = run.Verify()
		}
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, run.Setup.Names...)
	}
	if len(names) != 20 || !slices.Contains(names, "Bob") {
		t.Errorf("the replays name %q", names)
	}
}

func TestTheLeadCoversTheJitterButNotALostPacket(t *testing.T) {
	var clock leadClock
	for i := range keptSamples {
		clock.note(time.Duration(20+i*7%41) * time.Millisecond)
	}
	clock.note(400 * time.Millisecond)
	if clock.target <= 60*time.Millisecond || clock.target > 120*time.Millisecond {
		t.Errorf("with 20 to 60 ms of delay the lead is %v", clock.target)
	}
	if clock.note(-time.Second); clock.target > -900*time.Millisecond {
		t.Errorf("after the host's stall the lead is %v", clock.target)
	}
}
