package room

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"snakepit/internal/jobs"
	"snakepit/internal/match"
	"snakepit/internal/network"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
)

const (
	redialPause = 500 * time.Millisecond
	// answerWait is how long a host that has taken a first call has to let the guest in.
	answerWait = 8 * time.Second
	// usualPatience is how long a guest asks for its seat back: long enough to restart the host.
	usualPatience = 2 * time.Minute
)

// Call describes a guest, and the room that it asks to join.
type Call struct {
	Address string
	Name    string
	Code    string
	Watch   bool
	Player  match.Entrant // who plays here
	Permit  *match.Permit // for a Player that is a program
	// Games are those that this machine may play, or nil for all.
	Games []match.GameID
	// Home keeps the seat's secret, and the guest's own runs.
	Home     store.Home
	Patience time.Duration // with a host that is lost, or 0 for usualPatience

	with string // the token of the guest whose machine is shared
}

// Guest is one machine's place in a room. It belongs to the thread that drains its queue, and changes only in its methods.
type Guest struct {
	Call  Call
	State State
	You   int // the seat, or 0 for one who only watches
	// Joined is set once the host has said how the room stands.
	Joined bool
	// PhaseEnds is on the clock that Update is given.
	PhaseEnds time.Duration
	Round     *Round // nil in the lobby
	// Trouble is why the room cannot be reached now, or "". Once Ended, it stays so.
	Trouble Reason
	Ended   bool
	// Report, if set, is told of a run that could not be kept, a try that was stopped, and a round that is sat out.
	Report func(error)
	ownPlay
	// Snake is the guest's own in a round of the Pit, or nil.
	Snake *Snake
	// Mends counts the times that its boards were found to differ from the host's.
	Mends int

	queue   *jobs.Queue
	hub     *network.Hub[message]
	cancel  context.CancelFunc
	inbox   chan arrival
	conn    *conn // nil while there is no connection
	token   string
	mending bool          // the round has been asked for again, and feeds are ignored until it comes
	giveUp  time.Duration // when to stop waiting for a host that has yet to answer, or 0
}

// Join calls a host in the background. The queue is woken whenever Update has something to do.
func Join(call Call, queue *jobs.Queue) *Guest {
	call.Address = network.WithPort(call.Address, DefaultPort)
	ctx, cancel := context.WithCancel(context.Background())
	g := &Guest{Call: call, queue: queue, hub: network.NewHub(ctx, protocol(maxHostLine)), cancel: cancel, inbox: make(chan arrival, maxQueued)}
	queue.Spawn(func() { g.pump(ctx) })
	path := g.tokenPath()
	queue.OnDisk(func() func() {
		token, _ := textfile.Read(path, textfile.Limit{Kind: "a seat", Bytes: 64}) // with none, the seat is a new one
		return func() {
			g.token = string(token)
			g.hub.Dial(call.Address, 0)
		}
	})
	return g
}

// tokenPath is where the secret is kept that gets this player's seat back, even after the program has been restarted.
func (g *Guest) tokenPath() string {
	sum := sha256.Sum256([]byte(g.Call.Address + "\n" + g.Call.Name))
	return filepath.Join(g.Call.Home.Cache, "seats", fmt.Sprintf("%.12x", sum))
}

// pump moves what arrives to the inbox, and wakes the guest's thread.
func (g *Guest) pump(ctx context.Context) {
	for ctx.Err() == nil {
		select {
		case a := <-g.hub.Arrivals:
			if a.Message.Type == typePing {
				continue // so that a still screen stays asleep
			}
			select {
			case g.inbox <- a:
				g.queue.Wake()
			case <-ctx.Done():
				hangUp(a)
			}
		case <-ctx.Done():
		}
	}
	for len(g.inbox) > 0 {
		hangUp(<-g.inbox)
	}
}

func hangUp(a arrival) {
	if a.Opened {
		a.From.Cut()
	}
}

// Update hears the host, and runs this machine's own game. It returns when to call it again.
func (g *Guest) Update(now time.Duration) (wakeAt time.Duration) {
	// Only what has come already, so that a host that floods cannot hold the thread.
	for waiting := len(g.inbox); waiting > 0 && !g.Ended; waiting-- {
		g.hear(<-g.inbox, now)
	}
	switch {
	case g.Ended || g.giveUp == 0: // not waiting for the host
	case now < g.giveUp:
		return min(g.play(now), g.giveUp)
	case g.Joined:
		g.end(HostGone)
	default:
		g.end(Unreachable)
	}
	return g.play(now)
}

func (g *Guest) hear(a arrival, now time.Duration) {
	why, isBreach := errors.AsType[Reason](a.Err)
	switch {
	case a.Opened && a.Err == nil:
		g.conn = a.From
		g.giveUp = cmp.Or(g.giveUp, now+answerWait)
		g.conn.Send(message{
			Version: version, Type: typeHello, Name: g.Call.Name, Code: g.Call.Code, Token: g.token,
			Resume: g.Joined, Watch: g.Call.Watch, Computer: g.Call.Player.Player.IsComputer(), With: g.Call.with,
		})
	case a.From != g.conn: // a late message from a connection that was cut
	case isBreach:
		g.end(why)
	case a.Err != nil, a.Message.Reason == Busy && g.Joined:
		g.lose(now)
	case a.Message.Type == typeBye:
		g.end(cmp.Or(a.Message.Reason, Left))
	default:
		if err := g.hearHost(a.Message, now); err != nil {
			g.end(Junk)
		}
	}
}

func (g *Guest) hearHost(m message, now time.Duration) error {
	switch {
	case m.Type == typeWelcome:
		g.You = m.You
		if m.Token != "" && m.Token != g.token {
			g.token = m.Token
			g.saveToken()
		}
	case m.Type == typeState && m.State != nil:
		return g.hearState(m, now)
	case m.Type == typeRound:
		round, err := readRound(m)
		if err != nil {
			return err
		}
		g.Round, g.mending = round, false
		g.enterRound()
	case m.Type == typeFeed && g.Round != nil && !g.mending:
		return g.hearFeed(m)
	case m.Type == typeClock && g.Snake != nil && m.Deal == g.deal:
		g.Snake.clock.note(match.Milliseconds(int(m.Came - m.Sent)))
	case m.Type == typeStop && m.Try == g.tries && g.Try != nil:
		g.Stopped = m.Reason
		g.report(m.Reason)
		g.Stop()
	}
	return nil
}

func (g *Guest) hearState(m message, now time.Duration) error {
	if m.State.Phase != Lobby && g.Round == nil {
		return Junk
	}
	// The phase's end is set once, and again after a lost connection. Otherwise each delayed message would move it.
	if m.State.Phase != g.State.Phase || g.Trouble != "" {
		left := min(max(m.Left, 0), 2*LongestRound.Milliseconds())
		g.PhaseEnds = now + time.Duration(left)*time.Millisecond
	}
	g.State, g.Joined = *m.State, true
	g.Trouble, g.giveUp = "", 0
	if g.State.Phase == Lobby {
		g.Stop() // a host that was restarted has left its round unfinished
		g.Round, g.Snake = nil, nil
	}
	return nil
}

// hearFeed plays the host's commands. If a heat then differs from the host's, it keeps the evidence and asks for the round again.
func (g *Guest) hearFeed(m message) error {
	err := g.Round.applyFeed(m.Feed)
	if g.Round.Heats == nil {
		return err
	}
	if err == nil && (m.Sums == nil || slices.Equal(m.Sums, g.Round.sums())) {
		return nil
	}
	g.mending = true
	g.Mends++
	for i, heat := range g.Round.Heats {
		g.keep(replay.Of(heat.Match, g.Call.Name, time.Now()), fmt.Sprintf("mismatch-heat%d", i+1))
	}
	g.conn.Send(message{Type: typeMend, Deal: g.Round.deal})
	return nil
}

// Companion is the call of one more person at this machine, who needs no code.
func (g *Guest) Companion(name string) Call {
	call := g.Call
	call.Name, call.Player, call.with = name, match.Entrant{}, g.token
	return call
}

// saveToken writes the seat's secret. A watcher's is not written, or it would replace that of a seat under the same name.
func (g *Guest) saveToken() {
	if g.token == "" || g.Call.Watch {
		return
	}
	path, token := g.tokenPath(), g.token
	g.queue.OnDisk(func() func() {
		_ = store.WritePrivate(path, []byte(token)) // without it, only a restart loses the seat
		return nil
	})
}

// lose calls the host again after the connection has failed. The guest's own try goes on, though the host hears no more of it.
func (g *Guest) lose(now time.Duration) {
	g.conn.Cut()
	g.conn = nil
	switch {
	case !g.Joined:
		g.end(Unreachable)
		return
	case g.Trouble == "":
		g.Trouble = HostLost
		g.giveUp = now + cmp.Or(g.Call.Patience, usualPatience)
		g.keepBest()
	}
	g.hub.Dial(g.Call.Address, redialPause)
}

func (g *Guest) end(why Reason) {
	if g.Ended {
		return
	}
	g.Trouble, g.Ended = why, true
	g.Stop()
	g.keepBest()
	g.conn.Dismiss(bye(Left))
	g.conn = nil
	g.cancel()
}

func (g *Guest) report(err error) {
	if err != nil && g.Report != nil {
		g.Report(err)
	}
}

// Me is this machine's player, or nil.
func (g *Guest) Me() *Player { return g.State.Player(g.You) }

// Rename asks for another name. It saves the seat's secret under that name too, for after a restart.
func (g *Guest) Rename(name string) {
	g.conn.Send(message{Type: typeName, Name: name})
	g.Call.Name = name
	g.saveToken()
}

// Close leaves the room, and keeps the guest's own run. The seat stays, to come back to.
func (g *Guest) Close() { g.end(Left) }
