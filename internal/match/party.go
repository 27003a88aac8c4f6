package match

import (
	"errors"
	"slices"
	"sync"
	"time"

	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/party"
)

// After a round there is time to see its last moment again, and who took it.
const roundRest = 3400 * time.Millisecond

// PartyOptions is the options of Party.
type PartyOptions struct {
	Arenas    []*rules.Level
	Rounds    int   // to win
	Teams     []int // of each seat, from 0; nil if all play alone
	NoPickups bool
	// Outfits has each seat's look, as the view numbers them. They change nothing in play.
	Outfits []int
}

// Arenas are the built-in ones, which must not be changed.
var Arenas = sync.OnceValue(levels.Arenas)

// UsualParty is a match through all the built-in arenas.
func UsualParty() PartyOptions { return PartyOptions{Arenas: Arenas(), Rounds: party.DefaultRounds} }

// Kind names the rules.
func (PartyOptions) Kind() Kind { return Kind{Snake, Party, SecondEdition} }

// Table is one that nothing ranks in.
func (o PartyOptions) Table() Table { return Table{Kind: o.Kind()} }

func (o PartyOptions) start(m *Match) error {
	players, teams := m.Setup.Players, o.Teams
	if slices.ContainsFunc(players, func(p Player) bool { return p == Expert || p == Remote }) {
		return errors.New("each player in a party is human, easy, medium, hard, computer or exec:COMMAND")
	}
	for seat := 0; o.Teams == nil && seat < len(players); seat++ {
		teams = append(teams, seat)
	}
	if len(teams) != len(players) {
		return errors.New("each player in a party needs a team")
	}
	game, err := party.New(party.Options{Seed: m.Setup.Seed, Arenas: o.Arenas, Teams: teams, Rounds: o.Rounds, NoPickups: o.NoPickups})
	m.Game, m.Clocked, m.rules = game, partyRules{game}, partyRules{game}
	return err
}

// partyRules speaks for package party.
type partyRules struct{ game *party.Game }

func (p partyRules) apply(c Command) error { return p.game.Apply(party.Command(c)) }
func (partyRules) ranks() bool             { return false }
func (p partyRules) detail() string        { return Count(p.game.Round(), "round") }

func (p partyRules) fill(r *Result) {
	r.Time, r.Eaten, r.Rounds = milliseconds(p.game.Time()), p.game.Snakes()[0].Eaten, p.game.Round()
	for seat := range r.Seats {
		standing := p.game.StandingOf(seat)
		r.Seats[seat].Outcome, r.Seats[seat].Score = standing.Outcome, standing.Score
	}
}

func (p partyRules) Rest() time.Duration {
	if p.game.Phase() == party.RoundOver {
		return roundRest
	}
	return 0
}

func (p partyRules) Dash(seat int, held bool) (Command, bool) {
	return Command(party.Dash(seat, held)), held != p.game.Snakes()[seat].Held
}

func (partyRules) Pace() Pace                         { return Pace{Start: AfterCountdown} }
func (p partyRules) Interval() time.Duration          { return milliseconds(p.game.Beat()) }
func (p partyRules) Alive(seat int) bool              { return p.game.Snakes()[seat].Alive }
func (p partyRules) Heading(seat int) rules.Dir       { return p.game.Snakes()[seat].Heading }
func (p partyRules) StepIsDue(seat int) bool          { return p.game.StepIsDue(seat) }
func (partyRules) Turn(seat int, d rules.Dir) Command { return Command(party.Turn(seat, d)) }
