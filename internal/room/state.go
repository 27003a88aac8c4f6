// Package room lets a whole lab play at once. One copy of the program hosts. It runs every
// command through the rules, and passes it on, so that each guest keeps the same boards as it does.
// The host's own screen is one more guest. docs/room-protocol.md describes the messages.
package room

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// How many a room holds.
const (
	MaxPlayers  = 40
	MaxWatchers = 8
	// MaxAtOneMachine people can share a screen in the Pit.
	MaxAtOneMachine = 4
)

// Phase is what a room is doing.
type Phase string

// The phases, in their order. Ready follows Results until the last round.
const (
	Lobby   Phase = "lobby"
	Ready   Phase = "ready" // the board is on show, and the countdown runs
	Playing Phase = "playing"
	TimeUp  Phase = "time-up" // the last commands are on their way
	Results Phase = "results"
	Podium  Phase = "podium"
)

// Event is a kind of competition.
type Event string

// The events.
const (
	Cup Event = "cup" // everyone plays the same board, each alone
	Pit Event = "pit" // everyone's snakes share an arena
)

func (e Event) exists() bool { return e == Cup || e == Pit }

// Player is a seat in the room. It is kept for someone who drops out.
type Player struct {
	ID       int    `json:"id"` // from 1
	Name     string `json:"name"`
	Computer bool   `json:"computer,omitempty"` // as the guest says; nothing checks it
	With     int    `json:"with,omitempty"`     // the seat whose machine this player shares
	Renamed  bool   `json:"renamed,omitempty"`  // by the host, so that they cannot change it back
	Away     bool   `json:"away,omitempty"`
	InRound  bool   `json:"in_round,omitempty"`  // a latecomer is not, until the next
	OutAfter int    `json:"out_after,omitempty"` // the round after which they were knocked out, or missed the final; 0 while still in

	SlowAssist bool `json:"slow_assist,omitempty"` // granted by the host, for the rounds of a Cup that are still to come
	Slow       bool `json:"slow,omitempty"`        // has it in this round
	Assisted   bool `json:"assisted,omitempty"`    // has had it in this event

	// Of the last round that was finished.
	Score  int `json:"score,omitempty"`
	Place  int `json:"place,omitempty"`
	Gained int `json:"gained,omitempty"`

	Points  int `json:"points,omitempty"`  // in this event
	Evening int `json:"evening,omitempty"` // in all events so far
}

// State is all that there is to know of a room but its boards. Once sent, it does not change.
type State struct {
	Host       string        `json:"host"`
	Phase      Phase         `json:"phase"`
	Event      Event         `json:"event,omitempty"`
	Round      int           `json:"round,omitempty"` // from 1
	Rounds     int           `json:"rounds,omitempty"`
	Knockout   bool          `json:"knockout,omitempty"`
	EndedEarly bool          `json:"ended_early,omitempty"` // by the host, so that this round is the last
	ExtraTime  time.Duration `json:"extra_time,omitempty"`  // the end of the round, which only those with Slow assist play
	Closed     bool          `json:"closed,omitempty"`      // the door
	Silent     bool          `json:"silent,omitempty"`      // guests make no sound
	Players    []Player      `json:"players"`
}

// Player finds a seat, or returns nil.
func (s *State) Player(id int) *Player {
	if i := slices.IndexFunc(s.Players, func(p Player) bool { return p.ID == id }); i >= 0 {
		return &s.Players[i]
	}
	return nil
}

// Present counts the players who are connected.
func (s *State) Present() (count int) {
	for _, p := range s.Players {
		if !p.Away {
			count++
		}
	}
	return count
}

// Unfinished reports whether an event was cut off between two rounds, as by a restart.
func (s *State) Unfinished() bool { return s.Phase == Lobby && s.Round > 0 && s.HasNextRound() }

// HasNextRound reports whether the event goes on after this round.
func (s *State) HasNextRound() bool { return s.Round < s.Rounds && !s.EndedEarly }

// IsFinal reports whether the round is a Pit's last, for which heats have chosen the players.
func (s *State) IsFinal() bool {
	return s.Event == Pit && s.Round == s.Rounds && slices.ContainsFunc(s.Players, func(p Player) bool { return p.OutAfter > 0 })
}

// Standing is a player's place in some order. Equals share one.
type Standing struct {
	Player
	Rank int
}

// Standings ranks those who have a part in the event. In a knockout, whoever lasted longer is ahead.
func (s *State) Standings() []Standing {
	lasted := func(p Player) int { return cmp.Or(p.OutAfter, math.MaxInt) }
	hadNoPart := func(p Player) bool { return s.Round > 0 && !p.InRound && p.Points == 0 && p.OutAfter == 0 }
	players := slices.DeleteFunc(slices.Clone(s.Players), hadNoPart)
	return rank(players, func(a, b Player) int {
		return cmp.Or(cmp.Compare(lasted(b), lasted(a)), cmp.Compare(b.Points, a.Points))
	})
}

// EveningStandings ranks the players by all the events so far.
func (s *State) EveningStandings() []Standing {
	return rank(s.Players, func(a, b Player) int { return cmp.Compare(b.Evening, a.Evening) })
}

func rank(players []Player, compare func(a, b Player) int) []Standing {
	var list []Standing
	for _, p := range players {
		list = append(list, Standing{Player: p})
	}
	return sortStandings(list, compare)
}

func sortStandings(list []Standing, compare func(a, b Player) int) []Standing {
	slices.SortStableFunc(list, func(a, b Standing) int { return compare(a.Player, b.Player) })
	for i := range list {
		list[i].Rank = i + 1
		if i > 0 && compare(list[i-1].Player, list[i].Player) == 0 {
			list[i].Rank = list[i-1].Rank
		}
	}
	return list
}

// Find is a player's own row, and that of whoever is just ahead. Either is nil if there is none.
func Find(standings []Standing, id int) (own, ahead *Standing) {
	at := slices.IndexFunc(standings, func(s Standing) bool { return s.ID == id })
	if at < 0 {
		return nil, nil
	}
	own = &standings[at]
	if own.Rank > 1 {
		ahead = &standings[own.Rank-2]
	}
	return own, ahead
}
