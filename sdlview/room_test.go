package sdlview

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/room"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

func (r liveRig) giveCode(press hands, code string) {
	r.t.Helper()
	for _, digit := range code {
		r.choose(press, string(digit))
	}
}

func TestTheBigScreenRunsACupFromAPad(t *testing.T) {
	r := startLive(t, hostingRoom(cupOf(2, 3*time.Second)))
	press := r.plug(virtualpad.Gamepad).press
	r.see("Waiting for the first player")
	address, state := r.guest().Call.Address, &r.guest().State
	r.expect(roomCode, address)
	press(confirm)
	r.expect("Nobody has joined yet.")

	calls, guests := map[string]room.Call{}, map[string]*attendee{}
	for _, name := range []string{"Rex", "Ann", "Bob", "Dot"} {
		calls[name] = computerCall(t, address, name)
		guests[name] = attend(t, calls[name])
		r.until(name, func() bool { return seatOf(*state, name).ID != 0 })
	}
	r.see("Players: 4")
	r.checkDrawOnlyReads()
	r.choose(press, "Start")
	r.see("Round 1 of 2")
	r.reach(room.Playing, 1)
	guests["Lee"] = attend(t, computerCall(t, address, "Lee"))
	r.expect("Rex", "Ann", "Bob", "Dot")
	press(pause)
	r.choose(press, "Players", "Rex", "Remove")
	r.expect("Remove Rex, and their points?")
	r.choose(press, "Remove")
	r.until("Rex to be sent away", guests["Rex"].finished)
	if err := guests["Rex"].err; !errors.Is(err, room.Removed) {
		t.Errorf("Rex was told: %v", err)
	}
	delete(guests, "Rex")

	r.reach(room.TimeUp, 1)
	r.expectNo("Rex")
	r.expectNo("Lee")
	guests["Dot"].leave()
	r.see("After round 1 of 2")
	dropped := seatOf(*state, "Dot")
	if late := seatOf(*state, "Lee"); !dropped.Away || dropped.Points == 0 || late.ID == 0 || late.InRound {
		t.Fatalf("after the first round, the room has %+v", state.Players)
	}
	again := calls["Dot"]
	again.Code = "" // the seat is enough
	guests["Dot"] = attend(t, again)

	r.reach(room.TimeUp, 2)
	r.expect("Ann", "Bob", "Dot", "Lee")
	r.checkDrawOnlyReads()
	r.reach(room.Podium, 2)
	if back := seatOf(*state, "Dot"); back.ID != dropped.ID || back.Points != dropped.Points+back.Gained {
		t.Errorf("%+v came back as %+v", dropped, back)
	}
	for name, guest := range guests {
		r.until(name+" to finish", guest.finished)
		if guest.err != nil {
			t.Fatalf("%s: %v", name, guest.err)
		}
		own, seen := seatOf(guest.guest.State, name), seatOf(*state, name)
		if own.Score == 0 || own.Score != seen.Score || own.Points != seen.Points {
			t.Errorf("%s has %+v, and the big screen %+v", name, own, seen)
		}
	}
	r.pass(3 * time.Second)
	r.expect("Ann", "Bob", "Dot", "Lee", fmt.Sprint("Points: ", state.Standings()[0].Points))
	r.checkDrawOnlyReads()
	press(confirm)
	r.see("Next: a Cup.")
}

func TestANewcomerJoinsPlaysDropsAndIsRemovedWithAPad(t *testing.T) {
	host := openRoom(t)
	rooms := &nearby{address: host.Addresses()[0]}
	r := startLive(t, rooms.option)
	press := r.plug(virtualpad.Gamepad).press
	r.see("Room open!")
	press(confirm, confirm)
	r.see(room.NeedsCode.Error())
	r.giveCode(press, roomCode)
	r.see("You are in, ")
	r.until("the search to stop", rooms.quiet)
	attend(t, computerCall(t, rooms.address, "Ann"))
	r.see("Players: 2")

	if err := host.Start(cupOf(1, 10*time.Second)); err != nil {
		t.Fatal(err)
	}
	r.see("Round 1 of 1.")
	r.checkDrawOnlyReads()
	r.reach(room.Playing, 1)
	g := r.guest()
	press(right)
	r.until("the host to count a score", func() bool { return g.Round.Entry(g.You).Best.Score > 0 })
	press(pause)
	r.choose(press, "Leave the room")
	seat, score := g.You, g.Best.Score

	r.choose(press, "Join Teacher") // with no code this time
	g = r.guest()
	r.until("the seat, and its score", func() bool { return g.Round != nil && g.You == seat && g.Round.Entry(seat).Best.Score == score })
	r.see("BEST")
	r.clickAt(gfx.Whole().Centre())
	r.click("Back to the room")
	host.Finish()
	r.see("You came")
	r.expect(fmt.Sprintf("You came #%d, with %d.", g.Me().Place, score))
	r.checkDrawOnlyReads()
	host.Next()
	r.reach(room.Podium, 1)
	r.pass(3 * time.Second)
	r.expect("You are #")

	host.Remove(seat)
	r.see(room.Removed.Error())
	r.expectNo("Try again")
	press(back)
	r.expect("Rooms nearby")
}

func TestAPadSteersInThePitAndASecondPersonJoins(t *testing.T) {
	host := openRoom(t)
	r := startLive(t, joining(host.Addresses()[0]))
	press := r.plug(virtualpad.Gamepad).press
	r.see("You are in, Pat!")
	g := r.guest()
	r.choose(press, "Add a player")
	r.expect("One more can share")
	r.key(sdl.SCANCODE_UP)
	r.expect("Their name")
	r.key(sdl.SCANCODE_RETURN)
	r.until("the second person", func() bool { return seatOf(g.State, r.st.F("Player %d", 2)).With == g.You })

	if err := host.Start(room.Plan{Event: room.Pit, Rounds: 1, RoundTime: time.Second}); err != nil {
		t.Fatal(err)
	}
	r.until("the snake to move", func() bool { return g.Snake != nil && g.Snake.Heat.Game.Beats() > 0 })
	own := g.Snake
	if !slices.Contains(own.Heat.Seats, seatOf(g.State, r.st.F("Player %d", 2)).ID) {
		t.Errorf("the heat seats %v", own.Heat.Seats)
	}
	known, turn := own.Heat.Game.Snakes()[own.Seat], own.Next.Right()
	foreseen := false
	own.Heat.Match.Listen(func(c match.Command) {
		foreseen = foreseen || (c == match.Command(party.Turn(own.Seat, turn)) && own.Next == turn)
	})
	press([...]input.Action{rules.North: up, rules.East: right, rules.South: down, rules.West: left}[turn])
	r.until("the host's word", func() bool { return known.Heading == turn })
	if !foreseen {
		t.Error("the head turned only on the host's word")
	}
	r.checkDrawOnlyReads()
}

func TestARoomThatOpensLaterIsThreePressesAway(t *testing.T) {
	rooms := &nearby{address: openRoom(t).Addresses()[0]}
	r := startLive(t, rooms.option)
	press := r.plug(virtualpad.Gamepad).press
	press(left) // before the search has begun
	r.see("Room open!")
	press(confirm, confirm)
	r.see(room.NeedsCode.Error())

	r.giveCode(press, "1111")
	r.see(room.WrongCode.Error())
	r.look("room-wrong-code")
	r.write(roomCode)
	r.see("You are in, ")
}

// arriveLate joins a room in which Ann has begun to play.
func arriveLate(t *testing.T, plan room.Plan) liveRig {
	t.Helper()
	host := openRoom(t)
	began := make(chan struct{})
	call := computerCall(t, host.Addresses()[0], "Ann")
	done := make(chan struct{})
	go func() {
		defer close(done)
		asked := false
		_, _ = room.Attend(t.Context(), call, func(g *room.Guest) { // it ends with the test
			if g.Joined && !asked {
				asked = host.Start(plan) == nil
				close(began)
			}
		})
	}()
	t.Cleanup(func() { <-done })
	<-began
	return startLive(t, joining(call.Address))
}

func TestALatecomerWatchesTheWall(t *testing.T) {
	r := arriveLate(t, cupOf(2, 5*time.Second))
	r.see("You are in the next round.")
	r.see("Ann")
	if r.guest().Try != nil {
		t.Error("the latecomer has a board")
	}
}

func TestAVanishedHostIsNoticedAndCalledAgain(t *testing.T) {
	host := openRoom(t)
	wire := newCable(t, host.Addresses()[0])
	r := startLive(t, joining(wire.address))
	r.see("You are in, Pat!")
	if err := host.Start(cupOf(1, 15*time.Second)); err != nil {
		t.Fatal(err)
	}
	r.reach(room.Ready, 1)
	g := r.guest()
	seat := g.You
	wire.out.Store(true)
	r.see(room.HostLost.Error())
	r.look("room-host-lost")
	wire.out.Store(false)
	r.until("the round", func() bool { return g.Trouble == "" && g.CanPlay(r.now) })
	if r.expectNo(room.HostLost.Error()); g.You != seat {
		t.Errorf("seat %d came back as %d", seat, g.You)
	}
	host.Close()
	r.see(room.Left.Error())
	r.expect("Try again")
	r.click("Back")
	r.expect("Play together")
}

func TestOddStatesFromAHostAreDrawn(t *testing.T) {
	lines := make(chan string, 3) // all that is sent before the loop turns, since the guest may not have called yet
	address := serve(t, func(guest net.Conn) {
		for {
			select {
			case line := <-lines:
				_, _ = io.WriteString(guest, line+"\n") // the test waits for it to arrive
			case <-t.Context().Done():
				return
			}
		}
	})
	board, err := (&replay.Replay{Setup: match.Solo(cupOf(1, 0).Playlist[0], match.Human)}).Encode()
	if err != nil {
		t.Fatal(err)
	}
	send := func(message map[string]any) {
		line, err := json.Marshal(message)
		if err != nil {
			t.Fatal(err)
		}
		lines <- string(line)
	}
	crowd := make([]room.Player, 2*room.MaxPlayers)
	for i := range crowd {
		crowd[i] = room.Player{ID: i + 1, Name: "WWWWWWWWWWWW", InRound: true, Points: i, Evening: i, OutAfter: i % 2}
	}
	r := startLive(t, joining(address))
	g, sent := r.guest(), 0
	for _, you := range []int{0, 1} {
		for _, players := range [][]room.Player{nil, crowd[:1], crowd, {{ID: 2}}, {{ID: 1, InRound: true, Away: true}}} {
			send(map[string]any{"v": 1, "type": "welcome", "you": you})
			send(map[string]any{"type": "round", "deal": math.MaxInt32 - sent, "setup": json.RawMessage(board)})
			for _, phase := range []room.Phase{room.Podium, room.Results, room.Playing, room.Ready, room.TimeUp, room.Lobby} {
				sent++
				name := fmt.Sprint("Host ", sent)
				send(map[string]any{"type": "state", "left": 9000, "state": room.State{Host: name, Phase: phase, Round: 1, Rounds: 1, Players: slices.Clone(players)}})
				r.until(name, func() bool { return g.State.Host == name })
				r.now += time.Second
				r.turn()
				if r.text() == "" || g.Ended {
					t.Fatalf("%s with %d players: %v: %q", phase, len(players), g.Trouble, r.text())
				}
			}
		}
	}
}

func TestTheTitleLooksForRoomsOnlyWhileItIsLookedAt(t *testing.T) {
	rooms := &nearby{address: "127.0.0.1:0"}
	r := startLive(t, rooms.option)
	press := r.keyboard()
	r.see("Room open!")
	r.expect("Teacher has opened a room.")
	r.look("title-room-open")
	r.choose(press, "How to play")
	r.until("the search to stop under another screen", rooms.quiet)
	press(back)
	r.pass(time.Second)
	r.see("Room open!")
	r.pass(30 * time.Second)
	r.until("the search to stop when left alone", rooms.quiet)
	r.expectNo("Room open!")

	r.choose(press, "Play together")
	r.see("Join Teacher")
	r.look("together")
	r.choose(press, "Dots across the network")
	r.until("the search to stop under another way to play", rooms.quiet)
	press(back)
	r.until("the search to go on", rooms.searching)
}

func TestTheAdminNamesTheLabsRoom(t *testing.T) {
	r := startLive(t, onMachine(t, fmt.Sprintf("room = %q", openRoom(t).Addresses()[0])))
	r.click("Play together", "Join the lab's room")
	r.see(room.NeedsCode.Error())
	for _, digit := range roomCode {
		r.click(string(digit))
	}
	r.see("You are in, ")
	r.click("Leave")
	r.expect("Rooms nearby")
}

func TestTheNetworkLockLeavesOnlyPlayAtThisMachine(t *testing.T) {
	r := start(t, onMachine(t, "room = '127.0.0.1:0'\nnetwork = false\nlocked = ['network']"), func(o *launch.Options) {
		rooms := &nearby{}
		rooms.option(o)
		t.Cleanup(func() {
			if rooms.began.Load() {
				t.Error("it looked for rooms")
			}
		})
	})
	r.pass(time.Second)
	r.click("Play together")
	r.pass(time.Second)
	r.expect("Network play is turned off on this machine.")
	for _, offer := range []string{"Host a room", "Join", "address"} {
		r.expectNo(offer)
	}
}
