package report

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/tournament"
	"snakepit/internal/words"
	"snakepit/rules"
)

const mostBest = 8

// class is what the pages are made from.
type class struct {
	Summary
	Terms    terms
	Entrants []*entrant // by rank
	Forfeits int        // in games that were played
	LeftOut  []error
}

// entrant is one row of the standings, and one folder.
type entrant struct {
	tournament.Standing
	Class    *class
	Folder   string
	Unfit    *tournament.Unfit
	Games    []game // that were played, so no walkovers
	Forfeits []game
	Against  []tournament.Standing // its tally with each entrant, by rank
	Answers  int
	Thinking time.Duration // the mean for an answer
	Longest  time.Duration
	Wrote    bool // to stderr
}

// game is one entrant's side of a game. Of the others it has only the names.
type game struct {
	tournament.Seat
	Number   int
	Seed     uint64
	Opponent string // if there was just one
	Replay   string // within the report
}

func (r *Report) classOf(t tournament.Tournament, results tournament.Results) *class {
	c := &class{Terms: r.terms, LeftOut: r.leftOut, Summary: Summary{
		version, r.terms.Title, results.Partial, t.ByScore(), len(results.Records), t.Size(), results.Standings, best(results),
	}}
	var names []string
	byName := map[string]*entrant{}
	for _, entry := range t.Entries {
		names, byName[entry.Name] = append(names, entry.Name), &entrant{Class: c}
		if entry.Unfit != nil {
			byName[entry.Name].Unfit = &tournament.Unfit{Seat: r.discreet(entry.Unfit.Seat), Trial: entry.Unfit.Trial}
		}
	}
	meetings := map[[2]string][]tournament.Seat{}
	for _, record := range results.Records {
		for i, seat := range record.Seats {
			g := game{Seat: r.discreet(seat), Number: record.Number, Seed: record.Seed, Replay: replayOf(record)}
			if len(record.Seats) == 2 {
				g.Opponent = record.Seats[1-i].Name
				pair := [2]string{seat.Name, g.Opponent}
				meetings[pair] = append(meetings[pair], seat)
			}
			if e := byName[seat.Name]; e != nil && e.Unfit == nil && !record.Walkover() {
				e.Games = append(e.Games, g)
			}
		}
	}
	folders := folderNames(names)
	for _, standing := range results.Standings {
		e := byName[standing.Player]
		e.Standing, e.Folder = standing, folders[standing.Player]
		e.sumUp()
		for _, other := range results.Standings {
			e.Against = append(e.Against, tournament.Tally(other.Player, meetings[[2]string{e.Player, other.Player}], false))
		}
		c.Entrants, c.Forfeits = append(c.Entrants, e), c.Forfeits+len(e.Forfeits)
	}
	return c
}

func (r *Report) discreet(seat tournament.Seat) tournament.Seat {
	seat.Cause, seat.Stderr = r.withoutPaths(seat.Cause), r.withoutPaths(seat.Stderr)
	return seat
}

// These go by a path's shape, as the games of an earlier run had other folders.
var (
	handInCopy    = regexp.MustCompile(`(\b[A-Z]:\\[^"\n:]*|/[^\s"':]*)snakepit-bots-\d+[/\\]\d+[/\\]?`)
	pythonLibrary = regexp.MustCompile(`File "[^"\n]*[/\\]((python3\.\d+|Lib)[/\\])`)
)

// withoutPaths leaves out where the teacher's machine keeps things.
func (r *Report) withoutPaths(text string) string {
	text = handInCopy.ReplaceAllString(text, "")
	text = pythonLibrary.ReplaceAllString(text, `File "$1`)
	return r.private.Replace(text)
}

func (e *entrant) sumUp() {
	for _, g := range e.Games {
		e.Answers += g.Answers
		e.Thinking += g.Thought
		e.Longest, e.Wrote = max(e.Longest, g.Longest), e.Wrote || g.Stderr != ""
		if g.Forfeited {
			e.Forfeits = append(e.Forfeits, g)
		}
	}
	e.Thinking /= time.Duration(max(e.Answers, 1))
}

// best lists the games of the highest ranked, with no forfeit and one for each pairing: the one of the highest lowest score.
// That is the closest game of two, and the best of one.
func best(results tournament.Results) []string {
	type candidate struct {
		replay, pairing string
		ranks, lowest   int
	}
	rank := map[string]int{}
	for _, standing := range results.Standings {
		rank[standing.Player] = standing.Rank
	}
	var candidates []candidate
	for _, record := range results.Records {
		c, forfeited := candidate{replay: replayOf(record), lowest: record.Seats[0].Score}, false
		var names []string
		for _, seat := range record.Seats {
			names, forfeited = append(names, seat.Name), forfeited || seat.Forfeited
			c.ranks, c.lowest = c.ranks+rank[seat.Name], min(c.lowest, seat.Score)
		}
		slices.Sort(names)
		c.pairing = strings.Join(names, "\n")
		if len(names) > 2 { // everyone is in every game, so one bot's forfeit spoils none
			c.pairing, forfeited = c.replay, false
		}
		if !forfeited && !record.Walkover() {
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(a.ranks-b.ranks, b.lowest-a.lowest) })
	paths, shown := []string{}, map[string]bool{}
	for _, c := range candidates {
		if !shown[c.pairing] && len(paths) < mostBest {
			paths, shown[c.pairing] = append(paths, c.replay), true
		}
	}
	return paths
}

// Mark words a mean.
func (c *class) Mark(mean float64) string {
	if c.ByScore {
		return fmt.Sprintf("%.1f", mean)
	}
	return fmt.Sprintf("%.1f%%", 100*mean)
}

// Bar is the length of the entrant's bar, out of 100.
func (e *entrant) Bar() int {
	if e.Class.ByScore {
		return int(100 * e.Mean / max(e.Class.Standings[0].Mean, 1))
	}
	return int(100 * e.Mean)
}

// File is the name of the replay in the entrant's folder.
func (g game) File() string { return fmt.Sprintf("forfeit-%d.json", g.Number) }

// Result words the outcome.
func (g game) Result() string {
	switch {
	case g.Forfeited:
		return "Forfeited"
	case g.Outcome == rules.Win:
		return "Won"
	case g.Outcome == rules.Lose:
		return "Lost"
	case g.Outcome == rules.Tie:
		return "Tied"
	}
	return "Unfinished"
}

func functions() map[string]any {
	return map[string]any{
		"count":  func(n int, thing string) *words.Phrase { return words.Count(n, "%d "+thing, "%d "+thing+"s") },
		"row":    func(index int) int { return index + 1 },
		"ms":     func(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) },
		"points": func(s tournament.Standing) float64 { return float64(s.Wins) + float64(s.Ties)/2 },
		"shade":  func(s tournament.Standing) int { return int(s.Mean*4 + 0.5) },
		"sentence": func(cause string) string {
			first := match.FirstCharacters(cause, 1)
			return strings.ToUpper(first) + strings.TrimSuffix(cause[len(first):], ".") + "."
		},
	}
}
