// Package replay stores a match as its setup and its commands, and checks one
// by playing it again. docs/formats.md describes the file.
package replay

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
	"snakepit/rules"
)

const (
	formatName    = "snakepit-replay"
	formatVersion = 2
	// An item of a JSON list can be three bytes in a file and dozens in memory. Counting commas first limits the items.
	maxCommas = 10_000
)

// ErrNewer is the cause for a file that a later release wrote.
var ErrNewer = errors.New(words.Mark("it is from a newer version of snakepit"))

// sizeLimit is the size of the largest replay.
func sizeLimit() textfile.Limit { return textfile.Limit{Kind: "a replay", Bytes: 16 << 20} }

// Replay is a recorded match.
type Replay struct {
	Setup  match.Setup
	Name   string
	Date   time.Time
	Result rules.Standing // what the file claims; Verify tells the truth
	Log    []match.Run
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Rules   int    `json:"rules"`
}

// file is what every replay has. Its kind's own options follow, in the same object.
type file struct {
	header
	Name     string           `json:"name"`
	Date     time.Time        `json:"date"`
	Game     match.GameID     `json:"game"`
	Mode     match.Mode       `json:"mode"`
	Seed     uint64           `json:"seed"`
	Players  []match.Entrant  `json:"players"`
	Names    []string         `json:"names,omitempty"`
	Faults   []match.Fault    `json:"faults,omitempty"`
	Practice bool             `json:"practice,omitempty"`
	Contest  match.ContestKey `json:"contest,omitzero"`
	Attempt  uint64           `json:"attempt,omitempty"`
	Began    time.Time        `json:"began,omitzero"`
	Slowed   bool             `json:"slow_assist,omitempty"`
	Result   rules.Standing   `json:"result"`
	Commands string           `json:"commands"`
}

// Of records a match as it stands.
func Of(m *match.Match, name string, date time.Time) *Replay {
	setup := m.Setup
	setup.Faults = m.Faults()
	return &Replay{Setup: setup, Name: name, Date: date.UTC().Truncate(time.Second), Result: m.Standing(), Log: slices.Clone(m.Log())}
}

// Version is the format version in which a table's runs are written. The first edition's games stay in version 1,
// so that the first release can read them. Contests do not, since that release would rank them as ordinary runs.
func Version(table match.Table) int {
	if table.Edition == match.FirstEdition && !table.IsContest() {
		return 1
	}
	return formatVersion
}

// Encode writes the replay's file.
func (r *Replay) Encode() ([]byte, error) {
	s, kind := r.Setup, r.Setup.Kind()
	f := file{
		header: header{Format: formatName, Version: Version(s.Table()), Rules: int(kind.Edition)},
		Name:   r.Name, Date: r.Date, Game: kind.Game, Mode: kind.Mode, Seed: s.Seed,
		Players: s.Entrants(), Names: s.Names, Faults: s.Faults, Practice: s.Practice,
		Contest: s.Contest, Attempt: s.Attempt, Began: s.Began, Slowed: s.Slowed,
		Result: r.Result, Commands: formatLog(r.Log),
	}
	if s.Commands != nil { // version 1 has no students' programs
		f.Version = formatVersion
	}
	shared, sharedErr := json.Marshal(f)
	own, ownErr := json.Marshal(s.Options)
	if err := cmp.Or(sharedErr, ownErr); err != nil {
		return nil, err
	}
	data := append(match.JoinObjects(shared, own), '\n')
	return data, sizeLimit().Check(int64(len(data)))
}

// Load reads a replay file.
func Load(path string) (*Replay, error) {
	data, err := textfile.Read(path, sizeLimit())
	if err != nil {
		return nil, err
	}
	r, err := Decode(data)
	if err != nil {
		return nil, words.Say("%s: %s", path, err)
	}
	return r, nil
}

// Decode reads a replay's bytes. It does not play it.
func Decode(data []byte) (*Replay, error) {
	if err := sizeLimit().Check(int64(len(data))); err != nil {
		return nil, err
	}
	text := []byte(textfile.Decode(data))
	if err := textfile.CheckText(string(text[:min(len(text), 64)])); err != nil {
		return nil, err
	}
	var f file
	err := errors.New("it has too many fields")
	if bytes.Count(text, []byte(",")) <= maxCommas {
		err = json.Unmarshal(text, &f)
	}
	if err != nil {
		// A newer file may not fit our types, and should be called newer, not damaged.
		_ = json.Unmarshal(text, &f.header)
	}
	switch {
	case f.Format == formatName && (f.Version > formatVersion || f.Rules > int(match.LatestEdition)):
		return nil, ErrNewer
	case err != nil:
		return nil, words.Say("not a whole replay: %s", withLine(text, err))
	case f.Format != formatName || f.Version < 1 || f.Rules < 1:
		return nil, words.Say("not a snakepit replay")
	}
	r := &Replay{Name: match.CleanName(f.Name), Date: f.Date, Result: f.Result}
	if r.Setup, err = f.setup(text); err != nil {
		return nil, err
	}
	if r.Log, err = parseLog(f.Commands); err != nil {
		return nil, err
	}
	return r, nil
}

func (f file) setup(text []byte) (match.Setup, error) {
	setup := match.Setup{Seed: f.Seed, Faults: f.Faults, Practice: f.Practice, Attempt: f.Attempt, Began: f.Began, Slowed: f.Slowed}
	setup.Contest = match.ContestKey{Name: textfile.Printable(f.Contest.Name), Board: f.Contest.Board}
	setup.Seat(f.Players...)
	for _, name := range f.Names {
		setup.Names = append(setup.Names, match.CleanName(name))
	}
	traits, err := games.Find(match.Kind{Game: f.Game, Mode: f.Mode, Edition: match.Edition(f.Rules)})
	if err != nil {
		return setup, err
	}
	setup.Options, err = traits.Read(text)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped {
		err = words.Say("not a whole replay: %s", withLine(text, err))
	}
	return setup, err
}

// withLine adds the line's number to an error from package json.
func withLine(text []byte, err error) error {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.TrimPrefix(mistyped.Field, "header.") // which is our type's name, and not in the file
		offset, err = mistyped.Offset, fmt.Errorf("%q cannot be a %s", field, mistyped.Value)
	} else {
		return err
	}
	return fmt.Errorf("line %d: %w", 1+strings.Count(string(text[:offset]), "\n"), err)
}

// Rerun plays the replay and returns the match as it really ends.
func (r *Replay) Rerun() (*match.Match, error) {
	cursor, err := r.Cursor()
	if err != nil {
		return nil, err
	}
	if err := cursor.Finish(context.Background()); err != nil {
		return cursor.Match, err
	}
	cursor.Match.SetLog(r.Log)
	return cursor.Match, nil
}

// Verify is Rerun, and an error too if the file claims another result.
func (r *Replay) Verify() (*match.Match, error) {
	m, err := r.Rerun()
	if err != nil {
		return nil, err
	}
	if truth := m.Standing(); truth != r.Result {
		return nil, fmt.Errorf("it claims %s, but plays out as %s", describe(r.Result), describe(truth))
	}
	return m, nil
}

func describe(s rules.Standing) string {
	return fmt.Sprintf("%q with %d points in %s", s.Outcome, s.Score, words.Count(s.Steps, "%d step", "%d steps"))
}
