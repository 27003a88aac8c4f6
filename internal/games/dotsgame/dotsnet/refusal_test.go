package dotsnet

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"snakepit/rules/dots"
)

func TestBadMessagesAreRefusedByBothSides(t *testing.T) {
	for text, want := range map[string]string{
		`{"v":2,"type":7}`:              fmt.Sprintf(sayVersion, 1, 2),
		"GET / HTTP/1.1":                sayGarbage,
		`{"v":1,"line":"x"}`:            sayGarbage,
		`{"v":1,"type":"dance"}`:        sayUnexpected,
		strings.Repeat("x", maxMessage): sayOversized,
	} {
		host, seated := seatPuppet(t, calm)
		caller := call(t, host.address())
		caller.write(text + "\n")
		caller.expectText(typeBye, want)
		host.Draw(0)
		host.expectMoves(0)
		seated.write(text + "\n")
		host.expectText(Closed, want)

		address, answer := listen(t)
		guest := startGuest(t, calm, address)
		answer().write(text + "\n")
		guest.expectText(Closed, want)
	}
}

func TestSilence(t *testing.T) {
	times := calm
	times.Silence = time.Second // which also limits dialling and writing
	call(t, startHost(t, times, true).address()).expectText(typeBye, saySilent)
	times.Linger = 0 // nobody is there to hear a goodbye
	address, _ := listen(t)
	startGuest(t, times, address).expectText(Closed, saySilent)
}

func TestAnIdleLinkSendsAHeartbeat(t *testing.T) {
	times := calm
	times.Heartbeat = time.Millisecond
	call(t, startHost(t, times, true).address()).expect(typePing)
}

func TestTheHostChecksEveryMove(t *testing.T) {
	host, guest := seatPuppet(t, calm)
	guest.say(message{Type: typeDraw, Line: 1})
	guest.expectText(typeRefused, sayOutOfTurn)
	host.Draw(0)
	guest.expect(typeTable)
	for line, want := range map[dots.Line]string{0: sayDrawn, -1: sayOffBoard, 1<<16 + 1: sayOffBoard, 1: sayStale} {
		guest.say(message{Type: typeDraw, Index: 7, Line: line})
		guest.expectText(typeRefused, want)
	}
	host.expectMoves(0)
	host.Draw(1)
	host.expectText(Refused, sayOutOfTurn)
}

func TestTheGuestChecksTheHost(t *testing.T) {
	for name, table := range map[string]Table{
		"rewritten":       {Board: board, Moves: []dots.Line{1}},
		"taken back":      {Board: board},
		"moved for guest": {Board: board, Moves: []dots.Line{0, 1}},
		"restarted alone": {Board: board, Round: 1, First: 1},
		"undo":            {Board: board, Moves: []dots.Line{0, -1}},
		"huge":            {Board: dots.Board{Rows: 1 << 30, Cols: 1 << 30}},
	} {
		t.Run(name, func(t *testing.T) {
			address, answer := listen(t)
			guest := startGuest(t, calm, address)
			host := answer()
			host.say(tableMessage(Table{Board: board, Moves: []dots.Line{0}}))
			guest.expectMoves(0)
			host.say(tableMessage(table))
			guest.expectText(Closed, sayBadTable)
		})
	}
}

func TestIdleCallersMakeWayForAGuest(t *testing.T) {
	host := startHost(t, calm, true)
	oldest := call(t, host.address())
	for range maxCallers {
		call(t, host.address())
	}
	oldest.expectText(typeBye, sayBusy)
	startGuest(t, calm, host.address()).expectMoves()
}

func TestAGuestThatDoesNotReadIsCutOff(t *testing.T) {
	host, guest := seatPuppet(t, calm)
	flood := []byte(strings.Repeat(`{"v":1,"type":"draw"}`+"\n", 1000))
	for err := error(nil); err == nil; {
		_, err = guest.Write(flood)
	}
	host.expect(Lost)
}

func TestKnocksAreRationed(t *testing.T) {
	host := startHost(t, calm, false)
	for range burst {
		caller := call(t, host.address())
		caller.say(message{Type: typeHello, Token: token, Name: "\x1b[2J"})
		host.expectText(Knocked, "\uFFFD[2J")
		must(t, caller.Close())
		host.expect(KnockWithdrawn)
	}
	startGuest(t, calm, host.address()).expectText(Closed, sayBusy)
}

func TestRestartRequestsAreRationed(t *testing.T) {
	host, guest := seatPuppet(t, calm)
	for i := range 2 * burst {
		guest.say(message{Type: typeRestart})
		if i < burst {
			host.expect(RestartAsked)
			host.AnswerRestart(false)
		}
		guest.expect(typeDecline)
	}
	host.Draw(0)
	host.expectMoves(0)
}
