package sdlview

import (
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/input"
)

func partyOf(players ...match.Player) match.Setup {
	return match.Setup{Options: partygame.Usual(), Players: players}
}

func (r *rig) party() *party.Game { return r.match().Game.(*party.Game) }

func (r *rig) awaitPodium(texts ...string) {
	r.t.Helper()
	r.await("Matches won this evening")
	r.expect(texts...)
}

func oneRound(o *launch.Options) { o.Settings.PartyRounds = 1 }

// loseAllBut ends a round by steering every other pad's snake round into itself.
func (r *rig) loseAllBut(pads []gamepad, winner int) {
	for g := r.party(); g.Phase() == party.Running; r.step() {
		for seat, s := range g.Snakes() {
			if seat != winner && s.Alive {
				pads[seat].press(input.Action(s.Body.Head().Ahead.Right()))
			}
		}
	}
}

func TestFourPadsPlayAPartyARematchAndATeamMatch(t *testing.T) {
	r := start(t, seeded(1), oneRound)
	r.click("Snake Pit", "Party")
	pads := make([]gamepad, 4)
	for i := range pads {
		pads[i] = r.plug(virtualpad.Gamepad)
	}
	for _, pad := range pads {
		r.pass(100 * time.Millisecond)
		pad.press(confirm)
	}
	r.look("party-join")
	pads[3].press(confirm)
	r.look("party-match")
	pads[3].press(confirm)
	r.look("party-countdown")
	r.step()
	pads[2].do(pads[2].Unplug)
	r.expect("Plug P3's pad back in")
	if r.pass(5 * time.Second); r.match().Standing().Steps != 1 {
		t.Fatal("the game went on")
	}
	pads[2] = r.plug(virtualpad.Gamepad)
	r.expect("Paused")
	pads[2].press(confirm)
	r.step()
	r.loseAllBut(pads, 2)
	r.await("SLOW MOTION")
	r.look("party-slow-motion")
	r.awaitPodium("P3 wins", "P1 ★0", "P2 ★0", "P3 ★1", "P4 ★0")
	r.look("party-result")

	r.pass(2 * time.Second)
	pads[0].press(confirm)
	r.step()
	r.loseAllBut(pads, 0)
	r.awaitPodium("P1 ★1", "P2 ★0", "P3 ★1", "P4 ★0")

	r.pass(2 * time.Second)
	pads[0].press(back)
	r.expect("Gamepad 4", "Wins: 1")
	pads[0].press(confirm)
	r.focus(pads[0].press, "Teams")
	pads[0].press(right, right)
	r.expect(r.english(r.st.F("%s v %s", "P1+P3", "P2+P4")))
	r.choose(pads[0].press, "Start")
	r.look("party-teams")
	r.step()
	r.loseAllBut(pads, 0)
	r.awaitPodium("P1 ★2", "P2 ★0", "P3 ★2", "P4 ★0")
	r.look("party-team-result")

	// Whoever leaves takes their wins along, and the others move up. The teams stay as set.
	r.pass(2 * time.Second)
	pads[0].press(back)
	r.pass(time.Second)
	pads[0].press(back)
	r.expect("Press to join")
	r.key(sdl.SCANCODE_W)
	r.look("party-between")
	r.key(sdl.SCANCODE_RETURN, sdl.SCANCODE_RETURN)
	r.step()
	r.loseAllBut(pads[1:], 3)
	r.awaitPodium("P1 ★0", "P2 ★3", "P3 ★0", "P4 ★1")
}

func TestTheAttractModeShowsAParty(t *testing.T) {
	r := start(t, kiosk)
	for ; !r.shows("Length") && r.now < 10*time.Minute; r.settle() {
		r.now += 2 * time.Second
	}
	r.pass(3 * time.Second)
	r.expect("Round 1", "Dot", "Press any button")
	r.look("party-attract")
}

func TestKeyboardThirdsDressSteerAndDashApartInAParty(t *testing.T) {
	r, keys := start(t, seeded(1)), input.DefaultBindings().Keys
	r.click("Snake Pit", "Party")
	for set := range 3 {
		r.key(keys[up][set])
	}
	r.key(keys[right][0], keys[down][1])
	r.look("party-keyboards")
	r.key(sdl.SCANCODE_RETURN, sdl.SCANCODE_RETURN)
	// Going right, P1 passes over the colours that the others wear.
	want := []int{int(art.OutfitOf(3, 0)), int(art.OutfitOf(1, 2)), int(art.OutfitOf(2, 2))}
	if got := r.match().Setup.Options.(partygame.Options).Outfits; !slices.Equal(got, want) {
		t.Errorf("the outfits are %v, not %v", got, want)
	}
	r.step()
	for set := range 3 {
		dash, snakes := sdl.Keysym{Scancode: keys[input.Dash][set]}, r.party().Snakes()
		push(sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: dash})
		r.turn()
		r.step()
		for seat, s := range snakes {
			if s.Dashing != (seat == set) {
				t.Errorf("with dash key %d down, seat %d is %+v", set, seat, s)
			}
		}
		push(sdl.KeyboardEvent{Type: sdl.KEYUP, Keysym: dash})
		turn := snakes[set].Heading.Right()
		r.key(keys[turn][set])
		if r.step(); snakes[set].Heading != turn {
			t.Errorf("seat %d heads %v, not %v", set, snakes[set].Heading, turn)
		}
	}
}

func TestAPartyRoundRunsFastOnceOnlyComputersAreLeft(t *testing.T) {
	r := start(t, seeded(1), playing(partyOf(match.Human, match.Hard, match.Hard)))
	for r.party().Snakes()[0].Alive {
		r.step()
	}
	r.look("party")
	before := r.party().Time()
	if r.pass(time.Second); r.party().Time() < before+2000 {
		t.Errorf("a second brought %d ms of play", r.party().Time()-before)
	}
}
