package sdlview

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/tournament"
	"snakepit/internal/tournament/report"
	"snakepit/rules/dots"
)

func TestTheBoardReachesEveryRow(t *testing.T) {
	r := start(t, inAClass(t, weekOne), projecting(""))
	lab, table := r.options.Lab.(*classLab), r.options.Machine.Contests[0].Table()
	var rows []records.Score
	for i := range 33 {
		row := lab.tables[table][0]
		row.Name, row.Account, row.Points = fmt.Sprintf("Wilhelmina no.%02d", i+1), fmt.Sprint("wvanderberg", i), 320-10*i
		rows = append(rows, row)
	}
	lab.set(records.Tables{table: rows}, nil)
	for i, row := range rows {
		r.sitThrough(row.Name)
		if i%10 == 0 {
			r.expect(fmt.Sprintf("Page %d of 4", i/10+1))
			r.look(fmt.Sprint("board-page-", i/10+1))
		}
	}
	r.sitThrough("no.01 leads with 320")
	press := r.keyboard()
	press(right)
	press(right)
	press(right)
	r.expect("no.21")
	press(left)
	r.expect("no.11")

	// The page that is up goes, and nobody who is left has scored.
	lab.set(records.Tables{table: rows[32:]}, nil)
	r.sitThrough("no.33")
	r.expectNo("Page")
}

// writeForfeit records a game that its first seat, a program, forfeits.
func writeForfeit(t *testing.T, path string, setup match.Setup, name string, fault match.Fault) {
	t.Helper()
	entrants := setup.Entrants()
	entrants[0] = match.Entrant{Player: match.Program, Command: "python3 secret.py"}
	setup.Seat(entrants...)
	m, err := match.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	m.Blame(0, fault)
	if err := m.Apply(match.Forfeit(0), 0); err != nil {
		t.Fatal(err)
	}
	if err := records.WriteReplay(path, replay.Of(m, name, time.Now())); err != nil {
		t.Fatal(err)
	}
}

func TestTheBoardShowsAReport(t *testing.T) {
	dir := t.TempDir()
	pair := match.Setup{
		Options: dotsgame.On(dots.Board{Rows: 5, Cols: 5}, 0),
		Players: []match.Player{match.Easy, match.Easy}, Names: []string{"Barbara Liskov", "Edsger Dijkstra"},
	}
	three := pair
	three.Players, three.Names = []match.Player{match.Easy, match.Easy, match.Easy}, []string{"Ken", "Don", "Radia"}
	writeForfeit(t, dir+"/pair.replay", pair, "Barbara Liskov", match.Slow)
	writeForfeit(t, dir+"/solo.replay", match.Solo(arcadegame.Endless{}, match.Easy), "Ada Lovelace", match.Crashed)
	writeForfeit(t, dir+"/three.replay", three, "Ken", match.Silent)
	summary := report.Summary{
		Version: 1, Title: "Dots: 5 by 5", Partial: true, Played: 1200, Games: 4350,
		Best: []string{"pair.replay", "missing.replay", "solo.replay", "three.replay"},
	}
	for i := range 30 {
		name := fmt.Sprintf("no.%02d Wilhelmina van der Berg-Okonkwo", i+1)
		summary.Standings = append(summary.Standings, tournament.Standing{Rank: i + 1, Player: name, Mean: 1 - float64(i)/30})
	}
	publish := func() {
		data, err := json.Marshal(summary)
		if err != nil {
			t.Fatal(err)
		}
		putFile(t, dir+"/summary.json", string(data))
	}
	publish()
	r := start(t, projecting(""), func(o *launch.Options) { o.Board = &launch.Board{Report: dir} })
	for i := range summary.Standings {
		r.sitThrough(fmt.Sprintf("no.%02d Wilhelmina", i+1))
	}
	r.expect("Partial: 1200 of 4350 games", "3.3%")
	r.look("board-report")
	for i, game := range [][]string{
		{"Barbara Liskov is out", "slow", "Edsger Dijkstra"},
		{"Ada Lovelace is out", "stopped", "Ada Lovelace scores 0"},
		{"Ken is out", "no answer", "Radia"},
	} {
		r.sitThrough(game[0])
		r.expect(game...)
		r.expectNo("secret")
		r.look(fmt.Sprint("board-report-game-", i))
	}
	summary.Partial = false
	publish()
	r.sitThrough("Final standings")
	r.look("board-report-final")
	putFile(t, dir+"/summary.json", "{")
	r.sitThrough("this may be old")
	r.expect("Wilhelmina")
}
