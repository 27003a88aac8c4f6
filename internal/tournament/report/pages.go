package report

import (
	"fmt"
	"strings"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/tournament"
	"snakepit/internal/words"
	"snakepit/rules"
)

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
		Version: version, Title: r.terms.Title, Partial: results.Partial, ByScore: t.ByScore(),
		Played: len(results.Records), Games: t.Size(), Standings: results.Standings, Best: best(results),
	}}
	var names []string
	byName := map[string]*entrant{}
	for _, entry := range t.Entries {
		names = append(names, entry.Name)
		byName[entry.Name] = &entrant{Class: c}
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
		c.Entrants = append(c.Entrants, e)
		c.Forfeits += len(e.Forfeits)
	}
	return c
}

func (e *entrant) sumUp() {
	for _, g := range e.Games {
		e.Answers += g.Answers
		e.Thinking += g.Thought
		e.Longest = max(e.Longest, g.Longest)
		e.Wrote = e.Wrote || g.Stderr != ""
		if g.Forfeited {
			e.Forfeits = append(e.Forfeits, g)
		}
	}
	e.Thinking /= time.Duration(max(e.Answers, 1))
}

// Mark formats a mean, as a score or a percentage.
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

// Result is the outcome in a word.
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

// templateFuncs are the functions that pages.html calls.
func templateFuncs() map[string]any {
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
