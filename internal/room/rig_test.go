package room

import (
	"bufio"
	"cmp"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

const (
	testPatience = 20 * time.Second
	tick         = int(match.Tick)
)

func newHome(t testing.TB) store.Home {
	return store.Home{Config: t.TempDir(), Data: t.TempDir(), Cache: t.TempDir()}
}

// corridorCup has long rounds, which a test ends when it likes. Going straight on scores at once.
func corridorCup(t testing.TB, rounds int) Plan {
	const row = "#>@.@.@.@.@.@.@.@.@.@.@.@.@.@.@.@.@.@.@#"
	wall := strings.Repeat("#", len(row))
	level, err := levels.Parse("corridor", []byte("name: Corridor\n"+wall+"\n"+row+"\n#"+strings.Repeat(".", len(row)-2)+"#\n"+wall+"\n"))
	if err != nil {
		t.Fatal(err)
	}
	board := arcadegame.Campaign{Game: snakegame.ID, Levels: []*rules.Level{level}}
	return Plan{Event: Cup, Rounds: rounds, RoundTime: time.Minute, Playlist: Playlist{board}}
}

// straightOn is a try of some ticks.
func straightOn(ticks int) []int {
	return append([]int{newTry, int(arcade.Turn(rules.East))}, make([]int, ticks)...)
}

// rig is a room on loopback, and real guests that run on the test's goroutine while it waits.
type rig struct {
	*testing.T
	host   *Host
	guests []*Guest
	began  time.Time
}

func newRig(t *testing.T, inv Invitation) *rig {
	t.Parallel()
	return &rig{T: t, host: open(t, inv), began: time.Now()}
}

// open hosts a room on loopback.
func open(t testing.TB, inv Invitation) *Host {
	t.Helper()
	inv.Address, inv.Name = "127.0.0.1:0", "Teacher"
	if inv.Home.Data == "" {
		inv.Home = newHome(t)
	}
	h, err := Open(inv)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	return h
}

// onHost runs a function on the host's goroutine, and waits for it.
func (r *rig) onHost(do func(h *Host)) {
	done := make(chan struct{})
	r.host.enqueue(func() {
		do(r.host)
		close(done)
	})
	<-done
}

func (r *rig) state() (s State) {
	r.onHost(func(h *Host) { s = *h.stateMessage().State })
	return s
}

func (r *rig) seat(id int) Player {
	s := r.state()
	return *cmp.Or(s.Player(id), &Player{})
}

// counted is a player's best score in the round, as the host has it.
func (r *rig) counted(id int) (score int) {
	r.onHost(func(h *Host) { score = h.round.Entry(id).Best.Score })
	return score
}

func (r *rig) until(what string, done func() bool) {
	r.Helper()
	for deadline := time.Now().Add(testPatience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("waited in vain until %s", what)
		}
		for _, g := range r.guests {
			g.queue.Finish()
			g.Update(time.Since(r.began))
		}
	}
}

// skipTo cuts short each phase before one, and waits for the guests to hear of it.
func (r *rig) skipTo(phase Phase) {
	r.Helper()
	r.onHost(func(h *Host) {
		for range 10 {
			if h.State.Phase != phase {
				h.phaseEnds = time.Time{}
				h.advance(time.Now())
			}
		}
	})
	round := r.state().Round
	for _, g := range r.guests {
		r.until("a guest is in "+string(phase), func() bool { return g.Ended || (g.State.Phase == phase && g.State.Round == round) })
	}
}

func (r *rig) play(plan Plan) {
	r.Helper()
	if err := r.host.Start(plan); err != nil {
		r.Fatal(err)
	}
	r.skipTo(Playing)
}

// join waits until a guest is in, or has been refused.
func (r *rig) join(call Call) *Guest {
	r.Helper()
	g := r.call(call)
	r.until("a guest is answered", func() bool { return g.Joined || g.Ended })
	return g
}

func (r *rig) call(call Call) *Guest {
	call.Address = cmp.Or(call.Address, r.host.Addresses()[0])
	if call.Home.Data == "" {
		call.Home = newHome(r)
	}
	g := Join(call, jobs.New(func() {}))
	r.guests = append(r.guests, g)
	r.Cleanup(func() {
		g.Close()
		g.queue.Settle()
	})
	return g
}

func (r *rig) joinBot(name string) *Guest {
	return r.join(Call{Name: name, Player: match.Entrant{Player: match.Medium}})
}

// mock is one end of a connection, which says whatever a test likes.
type mock struct {
	testing.TB
	socket net.Conn
	lines  *bufio.Reader
	id     int
	token  string
}

func (r *rig) dial() *mock {
	socket, err := net.Dial("tcp", r.host.Addresses()[0])
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = socket.Close() })
	return &mock{TB: r, socket: socket, lines: bufio.NewReader(socket)}
}

// knock says hello, and returns the reason for a refusal, or "".
func (r *rig) knock(hello message) (*mock, Reason) {
	m := r.dial()
	hello.Type, hello.Version = typeHello, cmp.Or(hello.Version, version)
	m.say(hello)
	answer := m.await(typeWelcome)
	m.id, m.token = answer.You, answer.Token
	if answer.Type == typeBye {
		_ = m.socket.Close()
	}
	return m, answer.Reason
}

// seatMock lets in a mock that keeps up its pings.
func (r *rig) seatMock(name string) *mock {
	m, why := r.knock(message{Name: name})
	if why != "" {
		r.Fatal(why)
	}
	go func() {
		for m.write(`{"type":"ping"}`+"\n") == nil {
			time.Sleep(timing.Heartbeat)
		}
	}()
	return m
}

func (r *rig) send(m *mock, commands []int) {
	var deal int
	r.onHost(func(h *Host) { deal = h.round.deal })
	m.say(message{Type: typePlay, Deal: deal, Try: 1, Commands: commands})
}

func (m *mock) write(text string) error {
	_, err := io.WriteString(m.socket, text)
	return err
}

func (m *mock) say(what message) {
	line, _ := encode(what)
	_ = m.write(string(line)) // a test finds out from the answer
}

// await reads up to a message of one type, or a goodbye.
func (m *mock) await(want messageType) message {
	m.Helper()
	_ = m.socket.SetReadDeadline(time.Now().Add(testPatience))
	for {
		line, err := m.lines.ReadBytes('\n')
		if err != nil {
			m.Fatalf("waiting for %s: %v", want, err)
		}
		if got, _ := decode(line); got.Type == want || got.Type == typeBye {
			return got
		}
	}
}

// serve answers each call to a new address on loopback.
func serve(t testing.TB, answer func(net.Conn)) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			socket, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				answer(socket)
				_ = socket.Close()
			}()
		}
	}()
	return listener.Addr().String()
}

// cable joins guests to a host until a test pulls it out. Then it carries nothing, and closes nothing.
type cable struct {
	address string
	mutex   sync.Mutex
	to      string // "" while it is out
	sockets []net.Conn
}

func newCable(t testing.TB, to *Host) *cable {
	c := &cable{to: to.Addresses()[0]}
	c.address = serve(t, func(guest net.Conn) {
		if c.target() == "" {
			return
		}
		host, err := net.Dial("tcp", c.target())
		if err != nil {
			return
		}
		c.mutex.Lock()
		c.sockets = append(c.sockets, guest, host)
		c.mutex.Unlock()
		go c.carry(guest, host)
		c.carry(host, guest)
	})
	t.Cleanup(func() { c.plugInto("") })
	return c
}

func (c *cable) target() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.to
}

func (c *cable) carry(to, from net.Conn) {
	buffer := make([]byte, 4096)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if c.target() != "" {
			_, _ = to.Write(buffer[:n])
		}
	}
}

func (c *cable) pull() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.to = ""
}

// plugInto cuts the connections that there are, and leads new ones to an address.
func (c *cable) plugInto(address string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, socket := range c.sockets {
		_ = socket.Close()
	}
	c.to, c.sockets = address, nil
}
