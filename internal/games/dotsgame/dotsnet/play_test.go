package dotsnet

import (
	"reflect"
	"testing"

	"snakepit/rules/dots"
)

func TestAWholeGame(t *testing.T) {
	host, guest := startPair(t)
	game, err := Table{Board: board}.replay()
	must(t, err)
	for line := range board.Lines() {
		[]*end{host, guest}[game.Turn()].Draw(line)
		must(t, game.Apply(dots.Draw(line)))
		ours, theirs := host.expectMoves(game.History()...), guest.expectMoves(game.History()...)
		if !reflect.DeepEqual(ours, theirs) || ours.Names != [2]string{"Ann", "Bob"} {
			t.Fatalf("the host has %+v and the guest %+v", ours, theirs)
		}
		ours.Moves[0], theirs.Moves[0] = 99, 99 // each is a private copy
	}
	guest.Draw(0)
	guest.expectText(Refused, sayOver)
}

func TestAMoveJustBeforeCloseArrives(t *testing.T) {
	host, guest := startPair(t)
	host.Draw(3)
	host.Close()
	guest.expectMoves(3)
	guest.expectText(Closed, sayLeft)
}

func TestTheHostChoosesItsGuest(t *testing.T) {
	host := startHost(t, calm, false)
	guest := startGuest(t, calm, host.address())
	host.expectText(Knocked, "Bob")
	startGuest(t, calm, host.address()).expectText(Closed, sayBusy)
	host.Admit(false)
	guest.expectText(Closed, sayDeclined)

	guest = startGuest(t, calm, host.address())
	host.expect(Knocked)
	guest.Close()
	host.expect(KnockWithdrawn)

	guest = startGuest(t, calm, host.address())
	host.expect(Knocked)
	host.Admit(true)
	guest.expectMoves()
	startGuest(t, calm, host.address()).expectText(Closed, sayFull)
}

func TestRestartNeedsBoth(t *testing.T) {
	host, guest := startPair(t)
	for round, pair := range [][2]*end{{host, guest}, {guest, host}} {
		asker, other := pair[0], pair[1]
		asker.AskRestart()
		other.expect(RestartAsked)
		other.AnswerRestart(false)
		asker.expect(RestartDeclined)
		asker.AskRestart()
		other.expect(RestartAsked)
		other.AnswerRestart(true)
		for _, e := range pair {
			if table := e.expectMoves(); table.Round != round+1 || table.First != (round+1)%2 {
				t.Fatalf("restart %d gave %+v", round+1, table)
			}
		}
	}
}

func TestTheGuestSendsALostMoveAndWishAgain(t *testing.T) {
	address, answer := listen(t)
	guest := startGuest(t, calm, address)
	host := answer()
	first := host.expect(typeHello)
	host.say(tableMessage(Table{Board: board, First: guestSeat}))
	guest.expectMoves()
	guest.Draw(5)
	guest.AskRestart()
	host.expect(typeDraw)
	host.expect(typeRestart)
	host.write(`{"v":1,"type":"tab`)
	must(t, host.Close())
	guest.expect(Lost)

	host = answer()
	if hello := host.expect(typeHello); hello.Token != first.Token || !hello.Resume || !hello.Restart {
		t.Fatalf("resumed with %+v", hello)
	}
	if m := host.expect(typeDraw); m.Line != 5 {
		t.Fatalf("sent %+v again", m)
	}
	host.say(tableMessage(Table{Board: board, First: guestSeat, Moves: []dots.Line{5, 6}}))
	guest.expectMoves(5, 6)
}

func TestTheHostResumesBeforeAndAfterItNoticesACut(t *testing.T) {
	host, guest := seatPuppet(t, calm)
	resume := message{Type: typeHello, Token: token, Resume: true}
	must(t, guest.Close())
	host.expect(Lost)
	host.Draw(0)
	host.expectMoves(0)
	host.expect(Lost)

	stranger := call(t, host.address())
	stranger.say(message{Type: typeHello, Token: token + "x", Resume: true})
	stranger.expectText(typeBye, sayNoSuchGame)

	move := message{Type: typeDraw, Index: 1, Line: 1}
	guest = call(t, host.address())
	guest.say(resume)
	guest.say(move)
	host.expectMoves(0)
	host.expectMoves(0, 1)

	guest = call(t, host.address())
	guest.say(resume)
	guest.say(move)
	guest.say(message{Type: typeRestart})
	host.expectMoves(0, 1)
	host.expect(RestartAsked)
}

func TestACutGameIsGivenUp(t *testing.T) {
	times := calm
	times.resume = 1
	host, guest := seatPuppet(t, times)
	must(t, guest.Close())
	host.expect(Lost)
	host.expectText(Closed, sayGone)
}
