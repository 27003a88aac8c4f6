package lan

import (
	"bufio"
	"bytes"
	"net"
	"testing"

	"snakepit/internal/textfile"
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
		h, g := &host{player: unplugged(check)}, &guest{player: unplugged(check)}
		h.begin(Table{Board: board, First: guestSeat})
		for p, hear := range map[*player]func(arrival){&h.player: h.hear, &g.player: g.hear} {
			reader := bufio.NewReaderSize(bytes.NewReader(stream), maxMessage)
			for p.opponent != nil {
				m, err := readMessage(reader)
				if err != nil {
					p.link.cancel() // or the guest would dial
				}
				hear(arrival{p.opponent, m, err})
			}
		}
	})
}

// unplugged is a player with no goroutines and no socket.
func unplugged(notify func(Event)) player {
	conn, _ := net.Pipe()
	return player{
		link:     newLink(calm, notify),
		opponent: &peer{conn: conn, outbox: make(chan message, maxQueued), gone: make(chan struct{})},
	}
}
