//go:build linux

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/internal/store"
)

// attendWord makes this program a guest: attendWord ADDRESS NAME PLAYER.
const attendWord = "attend"

// watchWord stands for the player of a guest that only watches.
const watchWord = "watch"

// news is a line that a guest prints as a phase begins.
type news struct {
	Phase   room.Phase
	Round   int
	Diaries map[string]*diary `json:",omitempty"` // by name, with a round's results
	Pit     *heatLog          `json:",omitempty"` // with a Pit's podium
}

// diary is what one machine knows of one player's round.
type diary struct {
	Score int
	Tries [][]int64 // when it had each command of each try, in Unix nanoseconds

	live *match.Match
}

// follow notes the commands of a try, from now on and so far.
func (d *diary) follow(m *match.Match) {
	if m == nil || m == d.live {
		return
	}
	d.live = m
	begun := false
	note := func(match.Command) {
		if !begun {
			begun = true
			d.Tries = append(d.Tries, nil)
		}
		last := &d.Tries[len(d.Tries)-1]
		*last = append(*last, time.Now().UnixNano())
	}
	for _, run := range m.Log() {
		for range run.Count {
			note(run.Command)
		}
	}
	m.Listen(note)
}

// attend is `snakepit room join --no-window`, with diaries. A player keeps its own diary, with the
// score that it counted itself. A watcher keeps everyone's, with the scores that the host gave.
func attend(address, name, player string) error {
	if player == personWord {
		return attendPit(address, name)
	}
	call := room.Call{Address: address, Name: name, Code: code, Watch: player == watchWord, Home: store.UserHome(), Patience: 10 * time.Second}
	if !call.Watch {
		if err := call.Player.UnmarshalText([]byte(player)); err != nil {
			return err
		}
	}
	var told room.Phase
	var trouble room.Reason
	complain := func(err error) { fmt.Fprintf(os.Stderr, "%s: %v\n", name, err) }
	diaries := map[string]*diary{}
	write := func(name string, live *match.Match, score int) {
		if diaries[name] == nil {
			diaries[name] = &diary{}
		}
		diaries[name].Score = score
		diaries[name].follow(live)
	}
	_, err := room.Attend(context.Background(), call, func(g *room.Guest) {
		g.Report = complain
		if g.Trouble != trouble && g.Trouble != "" {
			complain(g.Trouble)
		}
		trouble = g.Trouble
		if g.Try != nil {
			write(name, g.Try.Match, g.Best.Score)
		} else if call.Watch && g.Round != nil {
			for _, p := range g.State.Players {
				write(p.Name, g.Round.Entry(p.ID).Live, p.Score)
			}
		}
		if g.State.Phase == told {
			return
		}
		told = g.State.Phase
		line := news{Phase: told, Round: g.State.Round}
		if told == room.Results {
			line.Diaries = diaries
		}
		_ = json.NewEncoder(os.Stdout).Encode(line) // a diary that is missing fails the comparison
		if told == room.Ready {
			clear(diaries)
		}
	})
	return err
}

// comparison sets the guests' diaries against the watcher's.
type comparison struct {
	agreed, scored int             // results that equal the host's; and of those, the ones that are not 0
	lags           []time.Duration // of each command that reached the watcher
	missing        int             // commands that did not
}

func (c *comparison) add(own, seen *diary) {
	if own == nil || seen == nil {
		return
	}
	if own.Score == seen.Score {
		c.agreed++
		c.scored += min(own.Score, 1)
	}
	for try, commands := range own.Tries {
		for i, given := range commands {
			if try < len(seen.Tries) && i < len(seen.Tries[try]) {
				c.lags = append(c.lags, time.Duration(seen.Tries[try][i]-given))
			} else {
				c.missing++
			}
		}
	}
}
