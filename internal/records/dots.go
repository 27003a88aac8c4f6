package records

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/rules"
	"snakepit/rules/dots"
)

// DotsGame is a finished game of Dots. All are kept, for review and for the record.
type DotsGame struct {
	Match *match.Match
	Date  time.Time
}

func gamesDir(home store.Home) string { return filepath.Join(home.Data, "games") }

// KeepGame stores a finished game of Dots, if a person played in it.
func (k *Keeper) KeepGame(m *match.Match, name string) {
	if !slices.Contains(m.Setup.Players, match.Human) {
		return
	}
	recording := replay.Of(m, name, time.Now())
	k.jobs.OnDisk(func() func() {
		err := WriteReplay(filepath.Join(gamesDir(k.home), fileNameFor(recording)), recording)
		return func() { k.reportOnce("cannot keep the game", err) }
	})
}

// FindGames calls found with the finished games of Dots.
func (k *Keeper) FindGames(found func([]DotsGame)) {
	k.jobs.OnDisk(func() func() {
		games, problems := LoadGames(k.home)
		return func() {
			k.reportOnce("a game is left out", errors.Join(problems...))
			found(games)
		}
	})
}

// LoadGames reads the finished games of Dots, newest first. One that is damaged is reported and left alone.
func LoadGames(home store.Home) (games []DotsGame, problems []error) {
	entries, _ := os.ReadDir(gamesDir(home)) // no folder, no games
	for _, entry := range slices.Backward(entries) {
		if !strings.HasSuffix(entry.Name(), replayExt) {
			continue
		}
		if r, m, err := rerunFile(filepath.Join(gamesDir(home), entry.Name())); err != nil {
			problems = append(problems, err)
		} else if r.Setup.Kind().Game == match.Dots && m.Standing().Over() {
			games = append(games, DotsGame{m, r.Date})
		}
	}
	slices.SortStableFunc(games, func(a, b DotsGame) int { return b.Date.Compare(a.Date) })
	return games, problems
}

// Pairing is a board and an opponent.
type Pairing struct {
	Rows     int          `json:"rows"`
	Cols     int          `json:"cols"`
	Seats    int          `json:"seats"`
	Opponent match.Player `json:"opponent"` // the strongest, if there are several
}

// DotsRecord is how a person has done in one pairing.
type DotsRecord struct {
	Pairing
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Ties   int `json:"ties"`
}

// Person is the seat of the one person at this machine. Where there were two, the game is neither's.
func (g DotsGame) Person() (seat int, alone bool) {
	players := g.Match.Setup.Players
	seat = slices.Index(players, match.Human)
	return seat, seat >= 0 && !slices.Contains(players[seat+1:], match.Human)
}

// RecordOf counts the games that one person played without help.
func RecordOf(games []DotsGame) (all []DotsRecord) {
	for _, g := range games {
		seat, alone := g.Person()
		if !alone || g.Match.Setup.Practice {
			continue
		}
		board := g.Match.Game.(*dots.Game).Board()
		pairing := Pairing{Rows: board.Rows, Cols: board.Cols, Seats: len(g.Match.Setup.Players)}
		for _, player := range g.Match.Setup.Players {
			if player == match.Computer {
				player = match.Expert
			}
			pairing.Opponent = max(pairing.Opponent, player)
		}
		i := slices.IndexFunc(all, func(r DotsRecord) bool { return r.Pairing == pairing })
		if i < 0 {
			i, all = len(all), append(all, DotsRecord{Pairing: pairing})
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
	slices.SortFunc(all, func(a, b DotsRecord) int {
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
