package match

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// Contest is one board that everyone plays, from a first day to a last.
type Contest struct {
	Name        string
	Options     Options // of a game for one
	Seed        uint64
	First, Last Day
	// Opens is the time of day on the first day, and Closes on the last. Zero means the whole of that day.
	Opens, Closes time.Duration
	// SlowAssist lists the accounts, by name or number, whose runs rank though they are slowed.
	SlowAssist []string
}

// ContestKey names a contest in a setup or a table. It is zero for any other game.
type ContestKey struct {
	Name string `json:"name"`
	// Board is a digest of the options and the seed, so that a contest that is changed starts a new table.
	Board string `json:"board"`
}

// Setup is a fresh attempt at the contest, by a person.
func (c Contest) Setup() Setup {
	setup := Solo(c.Options, Human)
	setup.Seed, setup.Attempt = c.Seed, RandomSeed()
	setup.Contest = ContestKey{c.Name, setup.board()}
	return setup
}

// Table is where the contest's runs compete.
func (c Contest) Table() Table { return c.Setup().Table() }

// RunsAt reports whether a run may begin at a time.
func (c Contest) RunsAt(t time.Time) bool { return c.HasOpened(t) && !c.HasClosed(t) }

// GrantsSlow reports whether an account's slowed runs rank.
func (c Contest) GrantsSlow(name, number string) bool {
	return slices.Contains(c.SlowAssist, name) || slices.Contains(c.SlowAssist, number)
}

// HasOpened reports whether the contest has opened by t, in t's own time zone.
func (c Contest) HasOpened(t time.Time) bool {
	return DayOf(t) > c.First || (DayOf(t) == c.First && ClockOf(t) >= c.Opens)
}

// HasClosed reports whether the contest has closed by t, in t's own time zone.
func (c Contest) HasClosed(t time.Time) bool {
	return DayOf(t) > c.Last || (DayOf(t) == c.Last && c.Closes != 0 && ClockOf(t) >= c.Closes)
}

// Period is the contest's days and times, as in "2026-09-07 14:00 to 2026-09-13".
func (c Contest) Period() string { return c.First.At(c.Opens) + " to " + c.Last.At(c.Closes) }

// Owns reports whether a table is the contest's. Names are compared by PlainName, since a text editor may re-encode them.
func (c Contest) Owns(table Table) bool {
	if PlainName(table.Contest.Name) != PlainName(c.Name) {
		return false
	}
	table.Contest.Name = c.Name
	return table == c.Table()
}

// PlainName has one encoding for each accent and for any run of spaces. It is for comparing: keys keep the name as written.
func PlainName(name string) string { return strings.Join(strings.Fields(norm.NFC.String(name)), " ") }

// IsContest reports whether the table is a contest's.
func (t Table) IsContest() bool { return t.Contest != ContestKey{} }

// IsContest reports whether the match is an attempt at a contest.
func (s Setup) IsContest() bool { return s.Contest != ContestKey{} }

// Table is where the match competes.
func (s Setup) Table() Table {
	table := s.Options.Table()
	table.Contest = s.Contest
	return table
}

// RunID tells one run from the others in its table.
func (s Setup) RunID() uint64 {
	if s.IsContest() {
		return s.Attempt
	}
	return s.Seed
}

// KeepsToContest is false for a contest's setup whose options or seed have been changed.
func (s Setup) KeepsToContest() bool { return !s.IsContest() || s.Contest.Board == s.board() }

// board is a digest of the options and the seed. Replays store it, so what goes into it must never change.
func (s Setup) board() string {
	kind := s.Kind()
	text := fmt.Appendf(nil, "%s %s %d %d", kind.Game, kind.Mode, kind.Edition, s.Seed)
	if options, vary := s.Options.(Fingerprinted); vary {
		text = fmt.Appendf(text, " %s", options.Fingerprint())
	}
	return fmt.Sprintf("%.16x", sha256.Sum256(text))
}
