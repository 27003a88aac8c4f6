package sdlview

import (
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/room"
)

const roomCode = "4071"

func cupOf(rounds int, each time.Duration) room.Plan {
	return room.Plan{Event: room.Cup, Rounds: rounds, RoundTime: each, Playlist: room.Playlist{arcadegame.MainPack(snakegame.ID).From(1).Alone()}}
}

// openRoom hosts on loopback, with no window.
func openRoom(t *testing.T) *room.Host {
	t.Helper()
	host, err := room.Open(room.Invitation{Address: "127.0.0.1:0", Name: "Teacher", Code: roomCode, Home: newHome(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(host.Close)
	return host
}

func joining(address string) func(*launch.Options) {
	return func(o *launch.Options) {
		o.JoinRoom = &room.Call{Address: address, Name: "Pat", Code: roomCode, Home: o.Home}
	}
}

// nearby stands in for the network's list of rooms.
type nearby struct {
	address  string
	searches atomic.Int32 // that are running
	began    atomic.Bool
}

func (n *nearby) option(o *launch.Options) {
	o.FindRooms = func(ctx context.Context, notify func([]room.Found, error)) {
		n.began.Store(true)
		n.searches.Add(1)
		defer n.searches.Add(-1)
		notify([]room.Found{{Host: "Teacher", Address: n.address, HasCode: true}}, nil)
		<-ctx.Done()
	}
}

func (n *nearby) searching() bool { return n.searches.Load() > 0 }
func (n *nearby) quiet() bool     { return !n.searching() }

// liveRig is a rig whose clock keeps up with the real one, as a room's host does.
type liveRig struct {
	*rig
	began time.Time
}

func startLive(t *testing.T, changes ...func(*launch.Options)) liveRig {
	t.Helper()
	return liveRig{start(t, changes...), time.Now()}
}

func (r liveRig) step() {
	time.Sleep(4 * time.Millisecond)
	r.now = max(r.now, time.Since(r.began))
	r.turn()
}

func (r liveRig) until(what string, happened func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !happened(); r.step() {
		if time.Now().After(deadline) {
			r.t.Fatalf("waited in vain for %s, on the screen that reads: %s", what, r.text())
		}
	}
}

// see waits for a text.
func (r liveRig) see(text string) {
	r.t.Helper()
	r.until(text, func() bool { return r.shows(text) })
}

func (r liveRig) guest() *room.Guest {
	r.t.Helper()
	screen, isRoom := r.st.Top().(interface{ Guest() *room.Guest })
	if !isRoom {
		r.t.Fatalf("no room is on the screen, which reads: %s", r.text())
	}
	return screen.Guest()
}

func (r liveRig) reach(phase room.Phase, round int) {
	r.t.Helper()
	state := &r.guest().State
	r.until(string(phase), func() bool { return state.Phase == phase && state.Round == round })
}

// seatOf is zero for someone who is not in the room.
func seatOf(state room.State, name string) room.Player {
	for _, p := range state.Players {
		if p.Name == name {
			return p
		}
	}
	return room.Player{}
}

// attendee is a computer that plays from another machine, with no window.
type attendee struct {
	leave context.CancelFunc
	done  chan struct{}
	guest *room.Guest // once it is done
	err   error
}

func computerCall(t *testing.T, address, name string) room.Call {
	return room.Call{Address: address, Name: name, Code: roomCode, Player: match.Entrant{Player: match.Medium}, Home: newHome(t)}
}

func attend(t *testing.T, call room.Call) *attendee {
	ctx, leave := context.WithCancel(t.Context())
	a := &attendee{leave: leave, done: make(chan struct{})}
	go func() {
		defer close(a.done)
		a.guest, a.err = room.Attend(ctx, call, func(*room.Guest) {})
	}()
	t.Cleanup(func() { <-a.done })
	return a
}

func (a *attendee) finished() bool {
	select {
	case <-a.done:
		return true
	default:
		return false
	}
}

// serve answers calls on loopback until the test ends, and returns the address.
func serve(t *testing.T, answer func(net.Conn)) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var calls sync.WaitGroup
	calls.Go(func() {
		for caller, err := listener.Accept(); err == nil; caller, err = listener.Accept() {
			context.AfterFunc(t.Context(), func() { _ = caller.Close() })
			calls.Go(func() { answer(caller) })
		}
	})
	t.Cleanup(func() {
		_ = listener.Close()
		calls.Wait()
	})
	return listener.Addr().String()
}

// cable leads to a host. While it is out, whatever is sent is lost, and neither end is told.
type cable struct {
	address string
	out     atomic.Bool
}

func newCable(t *testing.T, hostAddress string) *cable {
	c := &cable{}
	c.address = serve(t, func(guest net.Conn) {
		host, err := net.Dial("tcp", hostAddress)
		if err != nil {
			return
		}
		defer func() { _ = host.Close() }()
		go c.carry(guest, host)
		c.carry(host, guest)
	})
	return c
}

func (c *cable) carry(to io.Writer, from io.Reader) {
	buffer, broken := make([]byte, 4096), false
	for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
		broken = broken || c.out.Load()
		if !broken {
			_, _ = to.Write(buffer[:n]) // the reader at that end notices a failure
		}
	}
}
