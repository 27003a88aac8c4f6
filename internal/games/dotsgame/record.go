package dotsgame

import (
	"cmp"
	"fmt"
	"slices"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/dots"
)

// Pairing is a board and an opponent.
type Pairing struct {
	Rows     int          `json:"rows"`
	Cols     int          `json:"cols"`
	Seats    int          `json:"seats"`
	Opponent match.Player `json:"opponent"` // the strongest, if there are several
}

// Record is how a person has done in one pairing.
type Record struct {
	Pairing
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Ties   int `json:"ties"`
}

// Person is the seat of the one person at this machine. Where there were two, the game is neither's.
func Person(m *match.Match) (seat int, alone bool) {
	players := m.Setup.Players
	seat = slices.Index(players, match.Human)
	return seat, seat >= 0 && !slices.Contains(players[seat+1:], match.Human)
}

// RecordOf counts the games that one person played without help.
func RecordOf(games []match.Finished) (all []Record) {
	for _, g := range games {
		seat, alone := Person(g.Match)
		if !alone || g.Setup.Practice {
			continue
		}
		board := g.Match.Game.(*dots.Game).Board()
		pairing := Pairing{Rows: board.Rows, Cols: board.Cols, Seats: len(g.Setup.Players)}
		for _, player := range g.Setup.Players {
			if player == match.Computer {
				player = match.Expert
			}
			pairing.Opponent = max(pairing.Opponent, player)
		}
		i := slices.IndexFunc(all, func(r Record) bool { return r.Pairing == pairing })
		if i < 0 {
			i = len(all)
			all = append(all, Record{Pairing: pairing})
		}
		switch g.Match.Result().Seats[seat].Outcome {
		case rules.Win:
			all[i].Wins++
		case rules.Lose:
			all[i].Losses++
		default:
			all[i].Ties++
		}
	}
	slices.SortFunc(all, func(a, b Record) int {
		return cmp.Or(a.Rows-b.Rows, a.Cols-b.Cols, a.Seats-b.Seats, cmp.Compare(a.Opponent, b.Opponent))
	})
	return all
}

// Label words the pairing, as in "5x5 expert".
func (p Pairing) Label() string {
	label := fmt.Sprintf("%dx%d %s", p.Rows, p.Cols, p.Opponent)
	if p.Seats > 2 {
		label += fmt.Sprintf(", %d seats", p.Seats)
	}
	return label
}
