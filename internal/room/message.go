package room

import (
	"encoding/json"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/network"
)

// version rises with any change that an older program would misread.
const version = 1

// DefaultPort is the TCP port of an address that names none.
const DefaultPort = 7438

// Limits on what the host reads from each guest, and a guest from the host.
const (
	maxGuestLine = 2 << 10
	maxHostLine  = 64 << 10
	maxSetup     = maxHostLine - 1<<10
	maxQueued    = 512  // unsent messages
	maxFeed      = 8000 // numbers in one message

	messageBurst, messageRefill = 300, 15 * time.Millisecond
)

// Each end pings the other, and takes a long silence for a lost connection.
var timing = network.Timing{Heartbeat: time.Second, Silence: 4 * time.Second, Linger: 500 * time.Millisecond}

type messageType string

const (
	typeHello   messageType = "hello"   // guest: asks for a seat, or for it back
	typePlay    messageType = "play"    // guest: its own commands
	typeName    messageType = "name"    // guest: has another name
	typeClock   messageType = "clock"   // guest: asks the time in a Pit; host: tells it
	typeMend    messageType = "mend"    // guest: its boards differ from the host's
	typeWelcome messageType = "welcome" // host: gives the seat
	typeState   messageType = "state"   // host: the room has changed
	typeRound   messageType = "round"   // host: the board of a new round
	typeFeed    messageType = "feed"    // host: everyone's commands
	typeStop    messageType = "stop"    // host: a try counts no further
	typePing    messageType = "ping"    // either: is still there
	typeBye     messageType = "bye"     // either: ends the call, and says why
)

// newTry stands among a player's commands for a fresh start.
const newTry = -1

// message is one line on the wire. Each type uses a few of the fields.
type message struct {
	Version int         `json:"v,omitempty"` // in hello, welcome and bye
	Type    messageType `json:"type"`

	Name     string `json:"name,omitempty"`
	Code     string `json:"code,omitempty"`
	Token    string `json:"token,omitempty"`
	Resume   bool   `json:"resume,omitempty"` // the token's seat is this guest's, even if the host has yet to miss it
	Watch    bool   `json:"watch,omitempty"`
	Computer bool   `json:"computer,omitempty"`
	With     string `json:"with,omitempty"` // the token of the seat whose machine is shared
	You      int    `json:"you,omitempty"`

	State    *State          `json:"state,omitempty"`
	Left     int64           `json:"left,omitempty"`  // milliseconds until the phase ends
	Deal     int             `json:"deal,omitempty"`  // tells one round from any other
	Setup    json.RawMessage `json:"setup,omitempty"` // a replay with no commands
	Heats    []dealtHeat     `json:"heats,omitempty"` // in a Pit, in place of a setup
	Beat     int             `json:"beat,omitempty"`  // before which the commands are meant to count
	Sums     []uint32        `json:"sums,omitempty"`  // of each heat's state, after the feed
	Sent     int64           `json:"sent,omitempty"`  // milliseconds on the guest's clock
	Came     int64           `json:"came,omitempty"`  // and on the Pit's, when that arrived
	Commands []int           `json:"commands,omitempty"`
	Feed     [][]int         `json:"feed,omitempty"` // each is a board's number, and then its commands
	Try      int             `json:"try,omitempty"`
	Reason   Reason          `json:"reason,omitempty"`
}

type (
	conn    = network.Conn[message]
	arrival = network.Arrival[message]
)

func protocol(maxLine int) network.Protocol[message] {
	return network.Protocol[message]{
		Timing: timing, Encode: encode, Decode: decode, Ping: message{Type: typePing},
		MaxQueued: maxQueued, MaxLine: maxLine, Oversized: Junk,
	}
}

func bye(why Reason) message { return message{Version: version, Type: typeBye, Reason: why} }

func encode(m message) ([]byte, error) {
	line, err := json.Marshal(m)
	return append(line, '\n'), err
}

// decode reads a line, and makes its text safe to show.
func decode(line []byte) (message, error) {
	var m message
	// Unmarshal reads on past a field of the wrong type, so the version is known even if the rest does not fit.
	err := json.Unmarshal(line, &m)
	switch {
	case m.Version != 0 && m.Version != version:
		return message{}, OtherVersion
	case err != nil || (m.State != nil && !m.State.isValid()):
		return message{}, Junk
	}
	m.Name = match.CleanName(m.Name)
	if m.State != nil {
		m.State.cleanNames()
	}
	return m, nil
}

// isValid reports whether a host could have made the state, so that no screen need doubt it.
func (s *State) isValid() bool {
	if len(s.Players) > maxSeats || s.Round < 0 || s.Round > s.Rounds || s.Rounds > MaxRounds || s.ExtraTime < 0 || s.ExtraTime > LongestRound {
		return false
	}
	for i, p := range s.Players {
		isRepeat := s.Player(p.ID) != &s.Players[i]
		if p.ID < 1 || isRepeat || min(p.OutAfter, p.Score, p.Place, p.Gained, p.Points, p.Evening) < 0 {
			return false
		}
	}
	isPhase := slices.Contains([]Phase{Lobby, Ready, Playing, TimeUp, Results, Podium}, s.Phase)
	return isPhase && (s.Event == "" || s.Event.exists())
}

func (s *State) cleanNames() {
	s.Host = match.CleanName(s.Host)
	for i := range s.Players {
		s.Players[i].Name = match.CleanName(s.Players[i].Name)
	}
}
