package room

import (
	"bytes"
	"context"
	"io"
	"net"
	"reflect"
	"testing"
	"time"

	"snakepit/internal/jobs"
	"snakepit/internal/network"
)

// pipeTo opens a connection with no socket, whose far end reads everything and says nothing.
func pipeTo(t *testing.T) (opened arrival) {
	near, far := net.Pipe()
	t.Cleanup(func() { _ = far.Close() })
	go func() { _, _ = io.Copy(io.Discard, far) }()
	hub := network.NewHub(context.Background(), protocol(maxHostLine))
	go hub.Serve(near, func() {})
	return <-hub.Arrivals
}

// FuzzHost has a player say anything in a round, and then a caller. Whatever the host passes on must give a guest the same board.
func FuzzHost(f *testing.F) {
	f.Add([]byte(`{"type":"play","deal":1,"commands":[-1,2,0,0,0,0,6,0,7,-1,3,0]}` + "\n" + `{"type":"name","name":"\u001b"}`))
	f.Add([]byte(`{"type":"play","deal":1,"commands":[-1,1,0,0,0,0,8]}`))
	f.Add([]byte(`{"v":1,"type":"hello","code":"1234","name":"Ada","token":"T","resume":true}`))
	plan := corridorCup(f, 1)
	f.Fuzz(func(t *testing.T, data []byte) {
		h := &Host{Evening: newEvening(Invitation{}), door: newDoor(), ownCode: newToken(), guests: map[*conn]*member{}}
		h.code.Store(new("1234"))
		player, stranger := pipeTo(t), pipeTo(t)
		h.welcome(player.From, h.newSeat(message{}))
		h.start(plan)
		now := h.phaseEnds
		h.advance(now)
		h.round.deal = 1
		h.hear(stranger, now)
		for line := range bytes.Lines(data) {
			now = now.Add(time.Second)
			m, err := decode(line)
			h.hear(arrival{From: player.From, Message: m, Err: err}, now)
			h.hear(arrival{From: stranger.From, Message: m, Err: err}, now)
		}
		if entry := h.round.entries[1]; entry != nil {
			seen, _ := newRound(1, h.dealt.Setup)
			err := seen.applyFeed([][]int{append([]int{1}, entry.history()...)})
			if got := seen.Entry(1); err != nil || got.Best.compare(entry.Best) != 0 || !reflect.DeepEqual(got.Live.Log(), entry.Live.Log()) {
				t.Errorf("a guest has %+v, and the host %+v: %v", got, entry, err)
			}
		}
		if news, _ := encode(h.stateMessage()); !h.State.isValid() {
			t.Errorf("no guest would take %s", news)
		}
		for _, c := range h.callers {
			c.Cut()
		}
		for c := range h.guests {
			c.Cut()
		}
	})
}

// FuzzGuest has a host say anything. A screen can always draw what the guest then holds.
func FuzzGuest(f *testing.F) {
	for _, lines := range nonsense(f) {
		f.Add([]byte(lines[:min(len(lines), 4096)]))
	}
	f.Add([]byte(mockWelcome + "\n" + mockRound(f) + `
{"type":"state","left":9000,"state":{"phase":"playing","round":1,"rounds":1,"players":[{"id":1,"in_round":true}]}}
{"type":"feed","feed":[[1,-1,2,0,0,0,0]]}
{"type":"stop","try":1,"reason":"too-fast"}
{"type":"bye","reason":"busy"}`))
	home := newHome(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel() // so that it never dials
		g := &Guest{Call: Call{Home: home}, queue: jobs.New(func() {}), hub: network.NewHub(ctx, protocol(maxHostLine)), cancel: cancel}
		defer g.queue.Settle()
		defer g.Close()
		var now time.Duration
		for line := range bytes.Lines(data) {
			if g.Ended {
				break
			}
			now += 100 * time.Millisecond
			m, err := decode(line)
			g.hear(arrival{Message: m, Err: err}, now)
			g.Update(now)
			Find(g.State.Standings(), g.You)
			if g.Round != nil {
				Find(g.Round.Standings(nil, g.State.Players), g.You)
			} else if g.Joined && g.State.Phase != Lobby {
				t.Fatalf("it is in %s with no round", g.State.Phase)
			}
		}
	})
}
