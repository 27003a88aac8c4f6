package cli_test

import (
	"strings"
	"testing"
	"time"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules/dots"
)

func TestAnalyseAnswersAsALevel(t *testing.T) {
	freshHome(t)
	// Two boxes are on offer, and whoever takes them must open a chain of five.
	write(t, "p.jsonl", `{"rows":2,"cols":5,"lines":["h0,0","h0,1","h0,2","h0,3","h0,4","h1,0","h1,1","h1,2","h1,3","h1,4",`+
		`"h2,0","h2,1","h2,2","h2,3","h2,4","v0,0","v0,1","v0,2","v0,3"]}`)
	for level, want := range map[string]string{
		"medium": `{"move":"v0,4","value":0,"exact":false}`,
		"hard":   `{"move":"v0,5","value":3,"exact":true}`,
		"expert": `{"move":"v0,5","value":3,"exact":true}`,
	} {
		if got := run(t, 0, "analyse p.jsonl --level "+level).stdout; got != want+"\n" {
			t.Errorf("%s: got %s", level, got)
		}
	}
	wantIn(t, run(t, 2, "analyse p.jsonl --level human").stderr, "easy", "expert")
}

func writeDotsReplay(t *testing.T, name string, seats int, lines string) {
	t.Helper()
	board := dots.Board{Rows: 1, Cols: 2}
	m, err := match.New(match.Setup{Options: dotsgame.On(board, 0), Players: make([]match.Player, seats)})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range strings.Fields(lines) {
		line, _ := board.Parse(text)
		if err := m.Apply(match.Command(dots.Draw(line)), 0); err != nil {
			t.Fatal(err)
		}
	}
	data, err := replay.Of(m, "", time.Unix(0, 0)).Encode()
	if err != nil {
		t.Fatal(err)
	}
	write(t, name, string(data))
}

func TestAnalyseReviewsAReplay(t *testing.T) {
	freshHome(t)
	writeDotsReplay(t, "game", 2, "v0,1 h0,0 h0,1 h1,0 h1,1 v0,0 v0,2")
	r := run(t, 0, "analyse game")
	wantIn(t, r.stderr, "Judged 1 of 7 lines", "Judged 7 of 7 lines")
	rows := strings.Split(strings.TrimSpace(r.stdout), "\n")
	// The fifth line passes over a box, and offers the other as well.
	if len(rows) != 7 || rows[0] != `{"seat":0,"line":"v0,1","best":"v0,1","loss":0,"exact":true}` ||
		rows[4] != `{"seat":0,"line":"h1,1","best":"v0,0","loss":2,"exact":true}` {
		t.Errorf("got %q", rows)
	}
	wantIn(t, run(t, 2, "analyse game --level easy").stderr, "--level is for positions")

	writeDotsReplay(t, "three", 3, "v0,1")
	wantIn(t, run(t, 1, "analyse three").stderr, "three: only a game between two seats")
	write(t, "cut", `{"format":"snakepit-replay","version":1`)
	wantIn(t, run(t, 1, "analyse cut").stderr, "cut: not a whole replay")
	run(t, 0, "simulate spampede --level 1 --single --seed 1 --record other")
	wantIn(t, run(t, 1, "analyse other").stderr, "other: it is not a replay of Dots")
}
