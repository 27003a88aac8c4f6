package tournament

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"snakepit/rules"
)

// Record is what is kept of a game.
type Record struct {
	Number int    `json:"-"`   // its place in the schedule, from 1; not stored, since a late entry changes it
	Key    string `json:"key"` // a digest of its seed and its players; a walkover has none
	Seed   uint64 `json:"seed"`
	Seats  []Seat `json:"seats"`
}

// Seat is how a game went for one entry.
type Seat struct {
	Name        string        `json:"name"`
	Fingerprint string        `json:"fingerprint,omitempty"`
	Outcome     rules.Outcome `json:"outcome"`
	Score       int           `json:"score"`
	Forfeited   bool          `json:"forfeited,omitempty"`
	Answers     int           `json:"answers,omitempty"`
	Thought     time.Duration `json:"thought,omitempty"`
	Longest     time.Duration `json:"longest,omitempty"`
	Cause       string        `json:"cause,omitempty"`
	Turn        string        `json:"turn,omitempty"`
	Stderr      string        `json:"stderr,omitempty"`
}

// Walkover reports whether the game was decided without being played.
func (r Record) Walkover() bool { return r.Key == "" }

func (t Tournament) key(f fixture) string {
	digest := sha256.New()
	fmt.Fprintln(digest, f.seed)
	for _, i := range f.entries {
		entry := t.Entries[i]
		fmt.Fprintf(digest, "%q %q %s %t\n", entry.Name, entry.Fingerprint, entry.Player, entry.Unfit == nil)
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:10])
}

// settled gives the record of a game that need not be played.
func (t Tournament) settled(f fixture) (Record, bool) {
	fit := 0
	for _, i := range f.entries {
		if t.Entries[i].Unfit == nil {
			fit++
		}
	}
	if fit == 0 || fit == 1 && !t.ByScore() {
		return t.walkover(f), true
	}
	record, found := t.Earlier[t.key(f)]
	if !found && f.single { // a late entry may have changed who has the first seat
		f.entries = slices.Clone(f.entries)
		slices.Reverse(f.entries)
		record, found = t.Earlier[t.key(f)]
	}
	record.Number = f.number
	return record, found
}

// walkover is the record of a game that lacks players. Whoever cannot play loses, even if that is everyone.
func (t Tournament) walkover(f fixture) Record {
	record := Record{Number: f.number, Seed: f.seed}
	for _, i := range f.entries {
		seat := Seat{Name: t.Entries[i].Name, Outcome: rules.Win}
		if t.Entries[i].Unfit != nil {
			seat = absent(seat.Name)
		}
		record.Seats = append(record.Seats, seat)
	}
	return record
}

func absent(name string) Seat { return Seat{Name: name, Outcome: rules.Lose, Forfeited: true} }

// Missing is the number of games that are still to be played.
func (t Tournament) Missing() (games int) {
	for f := range t.schedule() {
		if _, settled := t.settled(f); !settled {
			games++
		}
	}
	return games
}
