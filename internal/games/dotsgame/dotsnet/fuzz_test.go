package dotsnet

import (
	"io"
	"net"
	"testing"

	"snakepit/internal/store/textfile"
)

// FuzzMessages plays a stream to a seated host and to a guest. Whatever it
// holds, their players must see only legal games and printable text.
func FuzzMessages(f *testing.F) {
	f.Add([]byte(`{"v":1,"type":"draw","line":3}` + "\n" + `{"v":1,"type":"restart"}` + "\n"))
	f.Add([]byte(`{"v":1,"type":"table","rows":2,"cols":2,"names":["a","\u202e"],"moves":[4]}` + "\n"))
	f.Add([]byte(`{"v":1,"type":"bye","text":"\u001b[2J"}` + "\n"))
	f.Fuzz(func(t *testing.T, stream []byte) {
		check := func(e Event) {
			if text := e.Text + e.Table.Names[0] + e.Table.Names[1]; text != textfile.Printable(text) {
				t.Errorf("%q is not printable", text)
			}
			if _, err := e.Table.replay(); e.Kind == Synced && err != nil {
				t.Errorf("%+v: %v", e.Table, err)
			}
		}
		h, g := &host{player: piped(stream, check)}, &guest{player: piped(stream, check)}
		h.begin(Table{Board: board, First: guestSeat})
		for p, hear := range map[*player]func(arrival){&h.player: h.hear, &g.player: g.hear} {
			for p.opponent != nil {
				a := <-p.link.hub.Arrivals
				if a.Err != nil {
					p.link.cancel() // or the guest would dial
				}
				hear(a)
			}
		}
	})
}

// piped is a player with no socket, whose opponent says the stream and hangs up.
func piped(stream []byte, notify func(Event)) player {
	near, far := net.Pipe()
	go func() { _, _ = io.Copy(io.Discard, far) }()
	go func() {
		_, _ = far.Write(stream)
		_ = far.Close()
	}()
	link := newLink(usualTiming, notify)
	go link.hub.Serve(near, func() {})
	return player{link: link, opponent: (<-link.hub.Arrivals).From}
}
