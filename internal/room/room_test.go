package room

import (
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
)

func TestComputersPlayACupAndEveryoneAgrees(t *testing.T) {
	t.Parallel()
	replays := t.TempDir()
	plan := Plan{Event: Cup, Rounds: 1, RoundTime: 3 * time.Second, Playlist: Playlist{arcadegame.MainPack(snakegame.ID).From(1).Alone()}}
	h := open(t, Invitation{Code: "1234", Plan: plan, StartAt: 3, Replays: replays})
	var guests sync.WaitGroup
	ends := make([]*Guest, 3)
	for i, player := range []match.Player{match.Easy, match.Medium, match.Medium} {
		call := Call{Address: h.Addresses()[0], Code: "1234", Name: "Bot", Player: match.Entrant{Player: player}, Home: newHome(t)}
		guests.Go(func() {
			var err error
			if ends[i], err = Attend(t.Context(), call, func(*Guest) {}); err != nil {
				t.Error(err)
			}
		})
	}
	guests.Wait()
	h.Close()
	for _, g := range ends {
		if me := g.Me(); me == nil || me.Score == 0 || me.Score != g.Best.Score || me.Points == 0 {
			t.Fatalf("a guest scored %d, and the host has %+v", g.Best.Score, me)
		}
		if !reflect.DeepEqual(g.Round.Standings(nil, g.State.Players), ends[0].Round.Standings(nil, g.State.Players)) {
			t.Error("two guests differ on the round")
		}
	}
	files, _ := filepath.Glob(replays + "/*.replay")
	for _, file := range files {
		if run, err := replay.Load(file); err != nil {
			t.Error(err)
		} else if _, err := run.Verify(); err != nil {
			t.Error(err)
		}
	}
	if len(files) != 3 {
		t.Errorf("the runs are %q", files)
	}
}
