//go:build linux

package main

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/store"
	"snakepit/internal/testrig/xrig"
)

// storeGhost gives a home a best score on the busiest level, which the game then shows as its ghost.
func storeGhost(home xrig.Home) error {
	setup := match.Solo(arcadegame.MainPack(snakegame.ID).From(busiestLevel).Alone(), match.Medium)
	setup.Seed = 1
	m, err := match.New(setup)
	if err == nil {
		err = runner.Simulate(context.Background(), m, runner.MaxSteps)
	}
	if err != nil {
		return err
	}
	m.Setup.Players = []match.Player{match.Human} // only a person's run ranks
	recording := replay.Of(m, "Bench", time.Now())
	if !records.VerdictOf(m, recording).Ranks() {
		return errors.New("the ghost's run does not rank, so there would be no ghost")
	}
	files := store.Home{Data: filepath.Join(home.Data(), "snakepit")}
	return records.WriteReplay(records.NewScorePath(files, recording), recording)
}
