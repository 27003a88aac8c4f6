package room

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakepit/internal/match"
)

func TestEachRefusalHasItsOwnReason(t *testing.T) {
	r := newRig(t, Invitation{Code: "1234"})
	refused := func(want Reason, call Call) {
		t.Helper()
		if g := r.join(call); !g.Ended || g.Trouble != want {
			t.Errorf("got %q, want %q", string(g.Trouble), string(want))
		}
	}
	refused(NeedsCode, Call{})
	refused(WrongCode, Call{Code: "4321"})
	refused(Unreachable, Call{Address: serve(t, func(net.Conn) {})})
	refused(OtherVersion, Call{Address: mockHost(t, `{"v":2,"type":"bye","reason":{"new":1}}`)})
	if _, why := r.knock(message{Version: version + 1, Code: "1234"}); why != OtherVersion {
		t.Errorf("another version got %q", string(why))
	}
	r.host.SetClosed(true)
	refused(DoorClosed, Call{Code: "1234"})
	r.host.SetClosed(false)
	for i := range MaxPlayers + MaxWatchers { // all from one address
		if _, why := r.knock(message{Code: "1234", Watch: i < MaxWatchers}); why != "" {
			t.Fatalf("guest %d: %v", i, why)
		}
	}
	refused(Full, Call{Code: "1234"})
	refused(Full, Call{Code: "1234", Watch: true})

	seen := map[string]bool{}
	for _, sentence := range sentences {
		if seen[sentence] {
			t.Errorf("two reasons say %q", sentence)
		}
		seen[sentence] = true
	}
}

func TestAGuesserLearnsNothingAfterAFewCodes(t *testing.T) {
	r := newRig(t, Invitation{Code: "1234"})
	for i := range wrongCodeBurst {
		if _, why := r.knock(message{Code: fmt.Sprintf("%04d", i)}); why != WrongCode {
			t.Fatalf("guess %d got %q", i, string(why))
		}
	}
	for _, code := range []string{"9999", "1234"} {
		if _, why := r.knock(message{Code: code}); why != TooManyCodes {
			t.Errorf("%s got %q", code, string(why))
		}
	}
}

func TestManyAddressesGuessNoFaster(t *testing.T) {
	h := &Host{door: newDoor()}
	h.code.Store(new("none"))
	answered := 0
	for guess := range 10_000 {
		if h.checkCode(fmt.Sprint("machine", guess/10), fmt.Sprintf("%04d", guess)) == WrongCode {
			answered++
		}
	}
	if answered < allWrongBurst || answered > 2*allWrongBurst {
		t.Errorf("%d guesses were answered", answered)
	}
}

func TestIdleCallersLockNobodyOut(t *testing.T) {
	r := newRig(t, Invitation{})
	for range maxCallers + 10 {
		r.dial()
	}
	slow := r.dial()
	slow.say(message{Type: typePing})
	slow.say(message{Version: version, Type: typeHello})
	if answer := slow.await(typeWelcome); answer.You == 0 {
		t.Errorf("a guest that pinged before its hello got %+v", answer)
	}
}

func TestAClosedDoorOpensOnlyForThoseWhoWereIn(t *testing.T) {
	r := newRig(t, Invitation{})
	player, _ := r.knock(message{})
	watcher, _ := r.knock(message{Watch: true})
	r.host.SetClosed(true)
	r.until("the door is closed", func() bool { return r.state().Closed })
	if back, why := r.knock(message{Token: player.token, Resume: true}); why != "" || back.id != player.id {
		t.Errorf("a player got seat %d and %q", back.id, string(why))
	}
	if why := player.await(typeBye).Reason; why != Replaced {
		t.Errorf("the old connection got %q", string(why))
	}
	if _, why := r.knock(message{Token: watcher.token, Watch: true, Resume: true}); why != "" {
		t.Errorf("a watcher got %q", string(why))
	}
	for _, stranger := range []message{{Resume: true}, {Resume: true, Watch: true}, {Resume: true, Token: watcher.token}} {
		if _, why := r.knock(stranger); why != DoorClosed {
			t.Errorf("%+v got %q", stranger, string(why))
		}
	}
}

func TestRenamingAndRemoving(t *testing.T) {
	r := newRig(t, Invitation{})
	ada, twin, rude := r.join(Call{Name: "Ada"}), r.join(Call{Name: "ADA"}), r.join(Call{Name: "\x1b[2J\nx"})
	if twin.Me().Name != "ADA 2" || strings.ContainsAny(rude.Me().Name, "\x1b\n") {
		t.Errorf("the names are %+v", r.state().Players)
	}
	r.host.Rename(rude.You, "Kind")
	r.until("the host's name sticks", func() bool { return rude.Me().Name == "Kind" })
	rude.Rename("Rude")
	rude.Close() // which the host hears after the name
	twin.Rename("Bo")
	r.until("both are heard", func() bool { return r.seat(rude.You).Away && twin.Me().Name == "Bo" })
	if name := r.seat(rude.You).Name; name != "Kind" {
		t.Errorf("the host's choice became %q", name)
	}

	r.host.Remove(twin.You)
	r.until("the twin is gone", func() bool { return twin.Ended && ada.State.Player(twin.You) == nil })
	twin.queue.Settle()
	if again := r.join(twin.Call); twin.Trouble != Removed || again.Trouble != Removed {
		t.Errorf("got %q, and then %q", string(twin.Trouble), string(again.Trouble))
	}
}

func TestANameThatCannotBeSeenBecomesPlayer(t *testing.T) {
	r := newRig(t, Invitation{})
	for _, name := range []string{"", "\u200b\u200d", "\u3164", "\u00a0\u0301"} {
		g := r.join(Call{Name: name})
		if got := g.Me().Name; got != "Player" {
			t.Errorf("%+q became %+q", name, got)
		}
		r.host.Remove(g.You)
	}
}

func TestASeatComesBackUnderItsNewName(t *testing.T) {
	r := newRig(t, Invitation{})
	g := r.join(Call{Name: "Ada"})
	g.Rename("Bo")
	g.Close()
	g.queue.Settle()
	r.until("it has gone", func() bool { return r.seat(g.You).Away })
	back := r.join(Call{Name: "Bo", Home: g.Call.Home})
	if me := back.Me(); me.ID != g.You || me.Name != "Bo" || me.Renamed {
		t.Errorf("seat %d came back as %+v", g.You, me)
	}
	r.host.Rename(back.You, "Cy")
	r.until("it knows that the host has named it", func() bool { return back.Me().Renamed })
}

func TestACompanionWhoComesBackAloneHasAMachineOfTheirOwn(t *testing.T) {
	r := newRig(t, Invitation{})
	ada := r.join(Call{Name: "Ada"})
	bob := r.join(ada.Companion("Bob"))
	if with := bob.Me().With; with != ada.You {
		t.Fatalf("Bob is with seat %d", with)
	}
	bob.Close()
	bob.queue.Settle()
	r.until("Bob has gone", func() bool { return r.seat(bob.You).Away })
	alone := r.join(Call{Name: "Bob", Home: bob.Call.Home})
	r.play(corridorCup(t, 1))
	if me := alone.Me(); me.ID != bob.You || !me.InRound {
		t.Errorf("in a Cup, Bob is %+v", me)
	}
}

func TestARoomOfTheLongestNamesFitsALine(t *testing.T) {
	for _, letter := range []string{"<", "👨‍👩‍👧‍👦", "<" + strings.Repeat("\u0301", 20), "<" + strings.Repeat("\u0301", 500)} {
		name := match.CleanName(strings.Repeat(letter, 100))
		state := State{Host: name}
		for id := range maxSeats {
			state.Players = append(state.Players, Player{
				ID: 1e6 + id, Name: name + " 80", Computer: true, With: 1e6, Renamed: true, Away: true, InRound: true,
				OutAfter: 20, Score: 1e7, Place: 40, Gained: 45, Points: 900, Evening: 1e5,
			})
		}
		news, _ := encode(message{Type: typeState, State: &state})
		hello, _ := encode(message{Type: typeHello, Name: name, Token: newToken(), Code: newToken()})
		if len(news) > maxHostLine || len(hello) > maxGuestLine {
			t.Errorf("names of %d bytes make lines of %d and %d", len(name), len(news), len(hello))
		}
	}
}

func TestALoopbackHostHasNoSocketForMulticast(t *testing.T) {
	r := newRig(t, Invitation{})
	r.onHost((*Host).announce)
	table, err := os.ReadFile("/proc/self/net/udp")
	if err != nil {
		t.Skip("this system does not list its sockets")
	}
	files, _ := filepath.Glob("/proc/self/fd/*")
	for _, file := range files {
		target, _ := os.Readlink(file)
		inode, isSocket := strings.CutPrefix(strings.TrimSuffix(target, "]"), "socket:[")
		if isSocket && strings.Contains(string(table), " "+inode+" ") {
			t.Errorf("%s is a UDP socket", file)
		}
	}
}
