package room

import (
	"path/filepath"
	"slices"
	"strings"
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

func TestAGuestCannotRetireItsSnake(t *testing.T) {
	r := newRig(t, Invitation{})
	m := r.seatMock("Ada")
	r.play(usualPit(1))
	r.send(m, []int{int(party.Retire(0))})
	if why := m.await(typeBye).Reason; why != Illegal {
		t.Errorf("got %q", why)
	}
}

func TestAnyRoomCanBeDealt(t *testing.T) {
	names := []string{"Ada", strings.Repeat("👨‍👩‍👧‍👦", 30), "<" + strings.Repeat("\u0301", 500), "\x1b\xff", "a\u202e b "}
	for players := 1; players <= MaxPlayers; players += 3 {
		for _, sharing := range []int{1, 3, 4, MaxPlayers} {
			for _, rounds := range []int{1, 2} { // a final, or not
				h := &Host{Evening: Evening{State: State{Event: Pit, Round: 1, Rounds: rounds}}}
				for i := range players {
					p := Player{ID: i + 1, InRound: true, Points: i * 7 % 11}
					if i%sharing > 0 {
						p.With = p.ID - i%sharing
					}
					h.State.Players = append(h.State.Players, p)
					h.rename(p.ID, match.CleanName(names[i%len(names)]))
				}
				round, err := newPitRound(1, h.dealPit())
				if err != nil {
					t.Fatalf("%d players, %d at a machine: %v", players, sharing, err)
				}
				for _, p := range h.State.Players {
					heat, _ := round.SeatOf(p.ID)
					if (heat != nil) != p.InRound || (h.State.IsFinal() && (heat == round.Heats[0]) != (p.OutAfter == 0)) {
						t.Fatalf("%d players, %d at a machine: %+v is misplaced", players, sharing, p)
					}
				}
			}
		}
	}
}

func TestAFinalCountsDoubleWhoeverIsRemoved(t *testing.T) {
	r := newRig(t, Invitation{})
	for range party.PitSeats + 1 {
		r.seatMock("Mock")
	}
	r.play(usualPit(2))
	r.skipTo(Results)
	r.skipTo(Ready)
	var winner int
	r.onHost(func(h *Host) {
		h.remove(h.round.Heats[1].Seats[0])
		winner = h.round.Heats[0].Seats[0]
		h.round.Heats[0].Game.Snakes()[0].Points = 5
	})
	r.skipTo(Results)
	if p := r.seat(winner); p.Score != 5 || p.Gained != 10 {
		t.Errorf("got %+v", p)
	}
}

func TestAHostsStallSilencesNoGuest(t *testing.T) {
	r := newRig(t, Invitation{})
	m := r.seatMock("Ada")
	r.play(usualPit(1))
	r.onHost(func(h *Host) {
		h.pit.orders[m.id] = []order{{beat: 1000}}
		h.beatPit(h.pit.nextBeat().Add(2 * pitSilence))
		if len(h.pit.orders[m.id]) == 0 {
			t.Error("a computer took over")
		}
	})
}

func TestAGuestComesBackToItsHeatAndOutlivesTheHost(t *testing.T) {
	r := newRig(t, Invitation{})
	line := newCable(t, r.host)
	g := r.join(Call{Address: line.address, Name: "Ada", Player: match.Entrant{Player: match.Medium}})
	r.enterPit(Plan{Event: Pit, Rounds: 1, RoundTime: time.Second, Fill: UsualFill})
	before, from := g.Snake, g.Snake.Heat.Game.Beats()
	line.plugInto(r.host.Addresses()[0])
	r.until("it is back, and sums have been compared", func() bool { return g.Snake != before && g.Snake.Heat.Game.Beats() > from+30 })
	back := g.Snake
	if back.Seat != before.Seat || back.computer == nil || g.Mends != 0 {
		t.Fatalf("after %d mends, it is %+v", g.Mends, back)
	}
	line.plugInto(open(t, Invitation{}).Addresses()[0])
	r.until("it is in the new lobby", func() bool { return g.State.Phase == Lobby })
	if back.computer != nil {
		t.Error("its computer still runs")
	}
}

func TestAGuestWhoseSeatHasChangedKeepsNoEmptyRun(t *testing.T) {
	g := &Guest{ownPlay: ownPlay{keptScore: 5}}
	g.keepBest()
	if g.keptScore != 5 {
		t.Error("it kept a run that it does not have")
	}
}
