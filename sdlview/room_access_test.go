package sdlview

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/room"
	"snakepit/internal/words"
)

// speak gives the window a language that has only some sentences, each followed by its translation.
func (r liveRig) speak(pairs ...string) {
	r.t.Helper()
	onlyInEnglish(r.t)
	text := `msgid ""` + "\n" + `msgstr "Language: de\nContent-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"` + "\n"
	for i := 0; i < len(pairs); i += 2 {
		text += fmt.Sprintf("\nmsgid %q\nmsgstr %q\n", pairs[i], pairs[i+1])
	}
	catalogue, err := words.Parse("de.po", []byte(text))
	if err != nil {
		r.t.Fatal(err)
	}
	r.st.Catalogue = catalogue
}

func hostingRoom(plan room.Plan) func(*launch.Options) {
	return func(o *launch.Options) {
		o.HostRoom = &launch.HostRoom{Invitation: room.Invitation{Address: "127.0.0.1:0", Name: "Teacher", Code: roomCode, Home: o.Home, Plan: plan}}
	}
}

// stillRows keeps names from sliding over each other as they are looked at.
func stillRows(o *launch.Options) { o.Settings.ReducedMotion = true }

func usedToSlowAssist(o *launch.Options) { o.Settings.SlowAssist = true }

func TestAGuestWordsWhatAnEnglishHostSends(t *testing.T) {
	host := openRoom(t)
	host.SetClosed(true)
	r := startLive(t, joining(host.Addresses()[0]))
	r.speak(room.DoorClosed.Error(), "Die Tür ist zu.", room.Removed.Error(), "Du wurdest entfernt.", "You are in, %s!", "Du bist drin, %s!",
		"Round %d of %d. Try as often as you like: your best counts.", "Runde %d von %d.")
	r.see("Die Tür ist zu.")
	host.SetClosed(false)
	r.keyboard()(confirm)
	r.see("Du bist drin, Pat!")
	if err := host.Start(cupOf(2, time.Minute)); err != nil {
		t.Fatal(err)
	}
	r.see("Runde 1 von 2.")
	host.Remove(r.guest().You)
	r.see("Du wurdest entfernt.")
}

func TestAHostKeepsItsLanguageToItself(t *testing.T) {
	r := startLive(t, hostingRoom(cupOf(1, time.Second)))
	r.speak("Waiting for the first player", "Noch ist niemand da", room.WrongCode.Error(), "Falscher Code.")
	r.see("Noch ist niemand da")
	call := computerCall(t, r.guest().Call.Address, "Eve")
	call.Code = "0000"
	eve := attend(t, call)
	r.until("Eve to be refused", eve.finished)
	if !strings.HasPrefix(eve.err.Error(), "That is not the room's code.") {
		t.Errorf("Eve was told: %v", eve.err)
	}
}

func TestTheHostGrantsSlowAssistAndTheBigScreenShowsIt(t *testing.T) {
	r := startLive(t, stillRows, hostingRoom(cupOf(3, 4*time.Second)))
	press := r.keyboard()
	r.see("Waiting for the first player")
	r.look("room-empty")
	state := &r.guest().State
	for _, name := range []string{"Ada", "Bob", "Dot", "Eve", "Ada Boa Coil Eve"} {
		attend(t, computerCall(t, r.guest().Call.Address, name))
		r.until(name, func() bool { return seatOf(*state, name).ID != 0 })
	}
	r.choose(press, "Event")
	r.look("room-event")
	press(confirm)
	r.look("room-event-pit")
	press(confirm, back)
	r.choose(press, "Room")
	r.look("room-menu")
	r.choose(press, "Players")
	r.look("room-players")
	r.choose(press, "Ada Boa Coil Eve", "Slow assist")
	r.until("the grant", func() bool { return seatOf(*state, "Ada Boa Coil Eve").SlowAssist })
	r.look("room-player")
	press(back)
	r.until("the notice to go", func() bool { return !r.shows("From the next round") })
	r.expect("½ Slow assist")
	r.look("room-lobby")

	r.choose(press, "Start")
	r.see("Round 1 of 3")
	r.look("room-card")
	r.reach(room.Playing, 1)
	r.until("a score", func() bool { return r.guest().Round.Entry(1).Best.Score > 0 })
	r.look("room-wall")
	r.see("Extra time for Slow assist")
	r.expect("½ Slow assist")
	r.look("room-wall-extra-time")
	press(pause)
	r.choose(press, "End the event here", "End it")
	r.see("Ended after round 1 of 3")
	r.expect("½ Slow assist")
	r.look("room-results")
	r.reach(room.Podium, 1)
	r.pass(3 * time.Second)
	r.expect("½ Slow assist")
	r.look("room-podium")
}

func TestAGuestIsToldHowSlowAssistStands(t *testing.T) {
	host := openRoom(t)
	r := startLive(t, stillRows, usedToSlowAssist, joining(host.Addresses()[0]))
	press := r.keyboard()
	r.see("For Slow assist in a Cup, ask the host.")
	r.look("room-guest-lobby")
	r.choose(press, "Add a player")
	r.look("room-companion")
	press(back)
	g := r.guest()
	begin := func(plan room.Plan, warning, picture string) {
		t.Helper()
		if err := host.Start(plan); err != nil {
			t.Fatal(err)
		}
		r.see(warning)
		r.look(picture)
	}
	end := func() {
		t.Helper()
		host.Finish()
		r.reach(room.Results, 1)
		r.look("room-guest-results-" + string(g.State.Event))
		host.Next()
		r.reach(room.Podium, 1)
	}
	begin(cupOf(1, 10*time.Second), "Slow assist does not apply unless the host grants it.", "room-no-assist")
	end()
	host.SetSlowAssist(g.You, true)
	begin(cupOf(1, 10*time.Second), "You have Slow assist", "room-assist")
	r.reach(room.Playing, 1)
	press(right)
	r.see("YOU LEAD!")
	if left := g.OwnTimeEnds() - r.now; !g.Try.Slow || left < 10*time.Second {
		t.Errorf("slow: %v, with %v left", g.Try.Slow, left)
	}
	r.look("room-assist-play")
	end()
	begin(room.Plan{Event: room.Pit, Rounds: 1, RoundTime: 10 * time.Second}, "The Pit has no Slow assist", "room-pit-no-assist")
	host.Close()
	r.see(room.Left.Error())
	r.look("room-closed")
}

func TestAGuestWaitsOutAnothersExtraTime(t *testing.T) {
	host := openRoom(t)
	r := startLive(t, joining(host.Addresses()[0]))
	r.see("You are in, Pat!")
	attend(t, computerCall(t, host.Addresses()[0], "Eve"))
	r.see("Players: 2")
	host.SetSlowAssist(seatOf(r.guest().State, "Eve").ID, true)
	if err := host.Start(cupOf(1, 2*time.Second)); err != nil {
		t.Fatal(err)
	}
	r.see("Extra time for Slow assist")
	r.expect("Time!")
	r.look("room-waiting")
}

func TestACrowdFitsTheBigScreen(t *testing.T) {
	knockout := cupOf(2, 8*time.Second)
	knockout.Knockout = true // which has the longest summary
	for _, plan := range []room.Plan{knockout, {Event: room.Pit, Rounds: 2, RoundTime: 10 * time.Second}} {
		t.Run(string(plan.Event), func(t *testing.T) {
			r := startLive(t, stillRows, hostingRoom(plan), func(o *launch.Options) { o.HostRoom.SlowAssist = []string{"Ada"} })
			press, crowd := r.keyboard(), []string{"Ada"}
			for i := range room.MaxPlayers - 1 {
				crowd = append(crowd, fmt.Sprint("Bob ", i+1))
			}
			r.see("Waiting for the first player")
			g, name := r.guest(), "crowd-"+string(plan.Event)
			for _, player := range crowd {
				attend(t, computerCall(t, g.Call.Address, player))
			}
			r.until("the crowd", func() bool { return g.State.Present() == len(crowd) })
			r.pass(time.Second / 2)
			r.look(name + "-lobby")
			r.choose(press, "Start")
			r.reach(room.Playing, 1)
			if plan.Event == room.Cup {
				r.until("the places", func() bool { return g.Round.Entry(1).Best.Score > 30 })
			}
			r.crowded = plan.Event == room.Pit
			r.look(name + "-wall")
			r.crowded = false
			press(pause)
			r.choose(press, "End the event here", "End it")
			r.see("Ended after round 1 of 2")
			r.look(name + "-results")
		})
	}
}

func TestARoomThatDoesNotAnswerIsExplained(t *testing.T) {
	r := startLive(t, joining("127.0.0.1:0"))
	r.see("No room answers at that address.")
	r.look("room-unreachable")
}
