package command

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakepit/internal/match"
)

const mostRepeats = 99

// Repeated is one item of --players: an entrant, or several alike, as in medium*15 or exec*3:COMMAND.
type Repeated struct {
	Entrant match.Entrant
	Times   int
}

// UnmarshalText looks for the count before any colon, since a command may have stars of its own.
func (r *Repeated) UnmarshalText(text []byte) error {
	kind, _, _ := strings.Cut(string(text), ":")
	name, count, counted := strings.Cut(kind, "*")
	r.Times = 1
	if counted {
		var err error
		r.Times, err = strconv.Atoi(strings.TrimSpace(count))
		if err != nil || r.Times < 1 || r.Times > mostRepeats {
			return fmt.Errorf("in %q, the star needs a number from 1 to %d after it", kind, mostRepeats)
		}
	}
	return r.Entrant.UnmarshalText(append([]byte(name), text[len(kind):]...))
}

// Expand lists the entrants one by one.
func Expand(items []Repeated) (entrants []match.Entrant) {
	for _, item := range items {
		entrants = append(entrants, slices.Repeat([]match.Entrant{item.Entrant}, item.Times)...)
	}
	return entrants
}
